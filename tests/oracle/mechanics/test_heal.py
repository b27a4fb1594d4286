from tests.oracle.stock import SHOCK
from tests.oracle.table import (
    cases,
    cast,
    check_everywhere,
    then,
)


@cases(
    (cast(SHOCK, "Ogre"), then("Heal all damage dealt to target creature.", "Ogre"), ""),
)
def test_heal(case):
    check_everywhere(case)
