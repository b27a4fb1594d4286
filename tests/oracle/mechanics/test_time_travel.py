from tests.oracle.table import (
    cases,
    cast,
    check_everywhere,
    enters,
)


@cases(
    (enters("Vanishing 3"), cast("Time travel.", "Hero"), "Hero under A, 2 time"),
)
def test_time_travel(case):
    check_everywhere(case)
