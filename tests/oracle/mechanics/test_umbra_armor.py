from tests.oracle.stock import SHOCK
from tests.oracle.table import (
    aura,
    cases,
    cast,
    check_everywhere,
)


@cases(
    (aura("Totem armor", "Bear"), cast(SHOCK, "Bear"), "Aura in graveyard"),
    (aura("Umbra armor", "Bear"), cast("Destroy all Bears and all Auras."), "Aura in graveyard"),
    (
        aura("Umbra armor", "Bear"),
        cast("Exile target creature.", "Bear"),
        "Aura in graveyard; Bear in exile",
    ),
)
def test_umbra_armor(case):
    check_everywhere(case)
