from tests.oracle.stock import GAIN, PUMP
from tests.oracle.table import (
    cases,
    cast,
    check_everywhere,
    has,
    then,
    use,
)

THIEF = has("{0}: If you've committed a crime this turn, you gain 1 life.")


@cases(
    (
        THIEF,
        cast(PUMP, "Bear"),
        use(),
        "Bear 5/5",
        then("Exile target card from a graveyard.", "Zombie"),
        use(),
        "Zombie in exile; A at 21",
    ),
    (
        has(f"Whenever you commit a crime, {GAIN.lower()}"),
        cast("Tap two target creatures.", "Ogre", "Golem"),
        "Ogre tapped; Golem tapped; A at 21",
    ),
)
def test_crime(case):
    check_everywhere(case)
