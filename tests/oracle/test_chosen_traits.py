"""Colours, types, abilities and numbers that are chosen as an effect happens."""

from tests.oracle.stock import HERO, SHOCK
from tests.oracle.table import (
    aimed,
    aura,
    cases,
    cast,
    check,
    check_everywhere,
    enters,
    has,
    refused,
    respond,
)

_WARDED = (
    "Choose a color. Creatures you control gain protection from the chosen color until end of turn."
)
_RETYPED = (
    "Choose a land type and a basic land type. "
    "Each land of the first chosen type becomes the second chosen type until end of turn."
)


@cases(
    (
        cast(_WARDED, "Red"),
        "Bear has protection from red; Knight has protection from red",
        respond("~ deals 2 damage to each creature.", cost="{R/P}"),
        "B at 18; Ogre 2 damage; Golem 2 damage; Bird in graveyard",
    ),
    (
        cast(
            "Choose a land type. Target creature gains landwalk of the chosen type until end of "
            "turn.",
            "Bear",
            "Swamp",
        ),
        "Bear has swampwalk",
    ),
    (
        cast(
            "Target creature becomes the color or colors of your choice.",
            "Bear",
            "Red",
            "Blue",
            "No more",
        ),
        "Bear is UR",
    ),
    (
        enters(
            "As ~ enters, choose a number between 0 and 7.\n~'s power is equal to the last "
            "chosen number and its toughness is equal to 7 minus that number.",
            5,
        ),
        f"{HERO}, 5/2",
    ),
)
def test_what_was_chosen_lasts(case):
    check_everywhere(case)


@cases(
    (
        cast(
            "Target creature gains protection from the card type of your choice until end of turn.",
            "Bear",
            "Instant",
        ),
        "Bear has protection from instants",
        has(SHOCK, "Instant", zone="hand"),
        refused(aimed("Hero", "Bear")),
    ),
    (
        cast("Target creature gains flanking or flying until end of turn.", "Bear", "Flanking"),
        "Bear has flanking",
    ),
    (
        cast(
            "Choose flying or rampage 3. Target creature gains that ability until end of turn.",
            "Bear",
            "Flying",
        ),
        "Bear has flying",
    ),
    (
        cast("Target creature loses first strike or flying until end of turn.", "Bird", "Flying"),
        "Bird lacks flying",
    ),
    (
        cast("Target land becomes a Plains or an Island until end of turn.", "Bog", "An Island"),
        "Bog is Land Island",
    ),
    (
        cast(
            "Target creature becomes the creature type of your choice in addition to its other "
            "types.",
            "Bear",
            "Elf",
        ),
        "Bear is Creature Bear Elf",
    ),
    (
        cast(
            "Choose a creature type other than Wall. Target creature becomes that type until end"
            " of turn.",
            "Bear",
            "Elf",
        ),
        "Bear is Creature Elf",
    ),
    (cast("Destroy all enchantments of the color of your choice.", "Black"), "Charm in graveyard"),
    (
        cast(
            "Creatures of the creature type of your choice get +0/+4 until end of turn.", "Warrior"
        ),
        "Ogre 4/8",
    ),
    (
        cast(
            "Choose a creature type. Tap all creatures you control that aren't of the chosen type.",
            "Bear",
        ),
        "Knight tapped",
    ),
    (cast(_RETYPED, "Swamp", "Forest"), "Bog is Land Forest"),
    (cast(_RETYPED, "Island", "Forest"), ""),
    (
        enters(
            "As ~ enters, choose two basic land types.\nLands of the first chosen type are the "
            "second chosen type.",
            "Swamp",
            "Island",
        ),
        f"{HERO}; Bog is Land Island",
    ),
    (
        aura("Enchanted land is snow.", "Bog", on="land"),
        "Aura under A, on Bog; Bog is Land Snow Swamp",
    ),
    (
        cast("Target land gains all basic land types until end of turn.", "Bog"),
        "Bog is Land Forest Island Mountain Plains Swamp",
    ),
    (
        cast(
            "Target permanent becomes blue in addition to its other colors until end of turn.",
            "Bear",
        ),
        "Bear is UG",
    ),
    (
        cast(
            "Target artifact becomes a 2/2 creature with vigilance and all creature types until "
            "end of turn.",
            "Relic",
        ),
        "Relic 2/2, is Creature, has vigilance, has changeling",
    ),
    (
        cast(
            "Choose a number between 0 and 10. Destroy all creatures with power greater than or "
            "equal to the chosen number.",
            3,
        ),
        "Knight in graveyard; Ogre in graveyard",
    ),
    (
        cast(
            "Choose odd or even. Tap each creature with mana value of the chosen quality.", "Even"
        ),
        "Bear tapped; Ogre tapped",
    ),
)
def test_choices(case):
    check(case)
