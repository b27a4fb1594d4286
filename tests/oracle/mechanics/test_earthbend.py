from tests.oracle.stock import GAIN, KILL
from tests.oracle.table import (
    cases,
    cast,
    check_everywhere,
    has,
    then,
)

FIELD = has("", "Land", name="Field")
BEND = cast("Earthbend 2.", "Field")
BENT = "Field 2 +1/+1, 2/2, has haste, is Creature Land"


@cases(
    (FIELD, BEND, BENT, then(KILL, "Field"), "Field tapped, 0 +1/+1, lacks haste, is Land"),
    (
        FIELD,
        BEND,
        BENT,
        then("Exile target creature.", "Field"),
        "Field tapped, 0 +1/+1, lacks haste, is Land",
    ),
    (
        FIELD,
        BEND,
        BENT,
        then("Return target creature to its owner's hand.", "Field"),
        "Field in hand",
    ),
    (FIELD, has(f"Whenever you earthbend, {GAIN.lower()}"), BEND, f"{BENT}; A at 21"),
)
def test_earthbend(case):
    check_everywhere(case)
