"""Text-changing effects (CR 612)."""

from tests.oracle.stock import HERO
from tests.oracle.table import (
    RESOLVE,
    cases,
    cast,
    check_everywhere,
    has,
    holds,
    respond,
    then,
    use,
)

_COLOR = (
    "Change the text of target spell or permanent by replacing all instances of one color word "
    "with another."
)
_LAND = (
    "Change the text of target permanent by replacing all instances of one basic land type with "
    "another."
)
_LORD = has("Green creatures get +1/+1.", "Enchantment")


@cases(
    (
        _LORD,
        cast(_COLOR, "Hero", "Green", "Red"),
        "Bear 2/2; Ogre 5/5",
        then(_COLOR, "Hero", "Red", "White"),
        "Ogre 4/4; Knight 4/4",
    ),
    (_LORD, cast(_COLOR, "Hero", "Blue", "Red"), ""),
    (
        _LORD,
        cast(_COLOR, "Hero", "Green", "Red"),
        "Bear 2/2; Ogre 5/5",
        then(
            "Exile target permanent, then return it to the battlefield under its owner's control.",
            "Hero",
        ),
        "Bear 3/3; Ogre 4/4",
    ),
    (
        cast("Tap all red creatures.", wait=True),
        respond(_COLOR, "Spell", "Red", "Blue"),
        "Bird tapped",
    ),
    (
        cast("When ~ enters, tap all red creatures.", line="Enchantment", name="Hero", wait=True),
        respond(_COLOR, "Hero", "Red", "Blue"),
        f"{HERO}; Bird tapped",
    ),
    (
        has("Islandwalk"),
        cast(_LAND, "Hero", "Island", "Swamp"),
        "Hero has swampwalk, lacks islandwalk",
    ),
    (cast(_LAND, "Bog", "Swamp", "Island"), "Bog is Land Island"),
    (
        has("{0}: You gain 1 life for each Swamp on the battlefield."),
        cast(_LAND, "Hero", "Swamp", "Plains"),
        use(wait=True),
        RESOLVE,
        "A at 21",
    ),
    (
        has("Protection from red"),
        cast(_COLOR, "Hero", "Red", "Blue"),
        "Hero lacks protection from red, has protection from blue",
        then("Create a token that's a copy of target creature.", "Hero"),
        "A gets 2/2 Hero",
        holds(
            lambda g: (
                g.game.traits(g.game.state.battlefield[-1]).keywords == ("protection from red",)
            )
        ),
    ),
)
def test_changing_text(case):
    check_everywhere(case)
