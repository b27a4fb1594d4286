from tests.oracle.stock import KILL
from tests.oracle.table import (
    cases,
    cast,
    check_everywhere,
    enters,
    has,
)


@cases(
    (enters("When ~ enters, it endures 2."), "Hero under A, 2 +1/+1, 4/4"),
    (enters("When ~ enters, it endures 3.", "spirit"), "Hero under A; A gets 3/3 Spirit"),
    (enters("When ~ enters, it endures 0."), "Hero under A"),
    (has("When ~ dies, it endures 1."), cast(KILL, "Hero"), "Hero in graveyard; A gets 1/1 Spirit"),
)
def test_endure(case):
    check_everywhere(case)
