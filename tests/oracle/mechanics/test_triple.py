from tests.oracle.table import (
    cases,
    cast,
    check_everywhere,
)


@cases(
    (
        cast("Triple target creature's power and toughness until end of turn.", "Knight"),
        "Knight 9/9",
    ),
)
def test_triple(case):
    check_everywhere(case)
