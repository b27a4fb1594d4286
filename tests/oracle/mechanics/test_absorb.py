from tests.oracle.stock import SHOCK
from tests.oracle.table import (
    cases,
    cast,
    check_everywhere,
    has,
)


@cases(
    (has("Absorb 1"), cast(SHOCK, "Hero"), "Hero 1 damage"),
)
def test_absorb(case):
    check_everywhere(case)
