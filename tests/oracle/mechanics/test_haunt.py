from tests.oracle.stock import KILL
from tests.oracle.table import (
    cases,
    cast,
    check_everywhere,
    has,
    respond,
    then,
)

SPELL = "You gain 1 life.\nHaunt\nWhen the creature ~ haunts dies, you gain 5 life."


@cases(
    (
        has("Haunt\nWhen ~ enters or the creature it haunts dies, you gain 2 life."),
        cast(KILL, "Hero", "Ogre"),
        "Hero in exile",
        then(KILL, "Ogre"),
        "Ogre in graveyard; A at 22",
    ),
    (
        cast(SPELL, "Ogre"),
        "Spell in exile; A at 21",
        then(KILL, "Bird"),
        "Bird in graveyard",
        respond(KILL, "Ogre"),
        "Ogre in graveyard; A at 26",
    ),
)
def test_haunt(case):
    check_everywhere(case)
