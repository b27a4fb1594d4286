from tests.oracle.table import (
    cases,
    cast,
    check_everywhere,
)


@cases(
    (cast("Fateseal 1. Target player draws a card.", "B", "B", "Rat"), "Pit in hand"),
)
def test_fateseal(case):
    check_everywhere(case)
