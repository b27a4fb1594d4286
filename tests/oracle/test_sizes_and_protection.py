"""Sizes and protection that depend on something else, and a static ability's later sentences."""

from tests.oracle.stock import HERO, KILL, LAND, SHOCK
from tests.oracle.table import (
    NEXT_TURN,
    aimed,
    aura,
    cases,
    cast,
    check,
    enters,
    has,
    refused,
    respond,
    then,
    use,
)

_UMBRA = (
    "As long as another player controls enchanted creature, it can't attack. Otherwise, ~ has "
    "umbra armor."
)
_MAUL = (
    "Enchanted creature gets +1/+1. As long as it's white, it gets an additional +2/+2. It has "
    "trample as long as you control a Goblin."
)
_ALONE = "As long as you control exactly one creature, that creature gets +3/+1."
_TWIN = (
    'If there are exactly two permanents named ~ on the battlefield, the "legend rule" doesn\'t '
    "apply to them."
)
_BOLT = has(SHOCK, "Instant", zone="hand", name="Bolt", cost="{R/P}")


@cases(
    (
        has(
            "{0}: Change ~'s base power and toughness to target creature's power and toughness "
            "until end of turn."
        ),
        use("Golem"),
        "Hero 1/5",
    ),
    (has("{0}: Change ~'s base power to target creature's power."), use("Ogre"), "Hero 4/2"),
    (
        cast(
            "Until end of turn, double target creature's power and it gains first strike.", "Ogre"
        ),
        "Ogre 8/4, has first strike",
        NEXT_TURN,
        "Ogre 4/4, lacks first strike",
    ),
    (
        cast(
            "Target artifact becomes an artifact creature and has base power and base toughness "
            "each equal to its mana value.",
            "Relic",
        ),
        "Relic 2/2, is Artifact Creature",
    ),
    (
        enters("~ gets +1/+1 for each Bear you control and +1/+0 for each artifact you control."),
        f"{HERO}, 4/3",
    ),
    (
        aura(
            "Enchanted creature gets +X/+Y, where X is half the number of lands you control, "
            "rounded down, and Y is half the number of lands you control, rounded up.",
            "Bear",
        ),
        "Aura under A, on Bear; Bear 4/5",
    ),
    (
        cast(
            "As an additional cost to cast this spell, you may sacrifice any number of "
            "creatures.\nTarget creature gets +1/+0 until end of turn. "
            "For each creature sacrificed this way, that creature gets an additional +3/+0 until"
            " end of turn.",
            True,
            "Ogre",
            "Bear",
            "Knight",
        ),
        "Ogre 11/4; Bear in graveyard; Knight in graveyard",
    ),
    (
        has(
            "{0}: You gain X life, where X is the difference between ~'s power and toughness.",
            size="1/4",
        ),
        use(),
        "A at 23",
    ),
    (
        has(
            "{0}: You gain X life, where X is the number of times this ability has resolved this"
            " turn."
        ),
        use(),
        use(),
        "A at 23",
    ),
    (
        enters(
            "Each creature gets +1/+1 for each other creature on the battlefield that shares at "
            "least one creature type with it.",
            line="Creature — Bear",
        ),
        f"{HERO}, 3/3; Bear 3/3",
    ),
    (
        cast(
            "Exile target creature card from your graveyard. Create a black Zombie creature "
            "token. Its power is equal to that card's power and its toughness is equal to that "
            "card's toughness.",
            "Ghost",
        ),
        "Ghost in exile; A gets 3/1 Zombie",
    ),
    (
        cast(
            "Create a green Fungus creature token with base power and toughness each equal to "
            "the number of lands you control."
        ),
        "A gets 5/5 Fungus",
    ),
    (aura(_UMBRA, "Bear"), cast(KILL, "Bear"), "Aura in graveyard"),
    (aura(_UMBRA, "Ogre"), cast(KILL, "Ogre"), "Aura in graveyard; Ogre in graveyard"),
    (aura(_MAUL, "Bear"), "Aura under A, on Bear; Bear 3/3"),
    (
        has("", "Creature — Goblin"),
        aura(_MAUL, "Knight"),
        "Aura under A, on Knight; Knight 6/6, has trample",
    ),
    (has(_ALONE, "Enchantment"), cast(KILL, "Bear"), "Bear in graveyard; Knight 6/4"),
    (
        has(_TWIN, "Legendary Creature — Human"),
        cast("Create a token that's a copy of target creature.", "Hero"),
        "A gets 2/2 Hero",
    ),
)
def test_sizes_and_later_sentences(case):
    check(case)


@cases(
    (has("Protection from mana value 1 or greater"), _BOLT, refused(aimed("Bolt", "Hero"))),
    (has("Protection from mana value 1 or greater"), cast(SHOCK, "Hero"), "Hero in graveyard"),
    (
        has("Protection from each of your opponents"),
        respond("~ deals 1 damage to each Beast."),
        "",
        cast(SHOCK, "Hero"),
        "Hero in graveyard",
    ),
    (
        has("You have protection from each of your opponents."),
        respond("~ deals 1 damage to each player."),
        "B at 19; C at 19",
    ),
    (
        cast("You gain protection from everything until your next turn."),
        then("~ deals 1 damage to each player."),
        "B at 19; C at 19",
    ),
    (
        cast(
            "Creatures you control gain protection from the colors of target permanent until end"
            " of turn.",
            "Sage",
        ),
        "Bear has protection from blue, has protection from black; Knight has protection from "
        "blue, has protection from black",
    ),
    (
        cast(
            "Target creature gains protection from the color of its controller's choice until "
            "end of turn.",
            "Ogre",
            "B:Green",
        ),
        "Ogre has protection from green",
    ),
    (
        has("~ has protection from the colors of permanents you control.", by="B"),
        _BOLT,
        refused(aimed("Bolt", "Hero")),
    ),
    (
        has("~ has protection from the colors of permanents you control."),
        _BOLT,
        aimed("Bolt", "Hero"),
        f"Hero in graveyard; Bolt in graveyard; {LAND}",
    ),
    (
        has("Hexproof from each of its colors", by="B", cost="{R}"),
        _BOLT,
        refused(aimed("Bolt", "Hero")),
    ),
    (
        has("You, artifacts you control, and other creatures you control have hexproof.", by="B"),
        _BOLT,
        refused(aimed("Bolt", "B")),
        refused(aimed("Bolt", "Ogre")),
    ),
)
def test_protection(case):
    check(case)
