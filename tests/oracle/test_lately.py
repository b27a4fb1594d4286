"""What has just happened, longer lists, and what other players are told to do."""

from tests.oracle.stock import HERO, KILL, LAND, NOTHING
from tests.oracle.table import (
    END,
    NEXT_TURN,
    RESOLVE_TOP,
    aura,
    cases,
    cast,
    check,
    enters,
    has,
    holds,
    refused,
    respond,
    then,
    use,
)

_RING = has("Discard the last card you drew this turn: You gain 1 life.")
_FETCH = (
    "Search your library for an artifact card, reveal it, then shuffle and put that card on top. "
    "If you control a {}, put that card onto the battlefield tapped instead."
)
_BLESSING = "Put a +1/+1 counter on target creature or that creature gains first strike or trample."


@cases(
    (
        cast(KILL, "Bear"),
        then(
            "You gain 1 life for each creature that left the battlefield under your control this"
            " turn."
        ),
        "Bear in graveyard; A at 21",
    ),
    (
        cast(KILL, "Ogre"),
        then(
            "You gain 1 life for each creature that left the battlefield under your control this"
            " turn."
        ),
        "Ogre in graveyard",
    ),
    (
        enters(""),
        cast("You gain 1 life for each creature that entered under your control this turn."),
        f"{HERO}; A at 21",
    ),
    (cast("You gain 2 life plus 3 life for each creature you control."), "A at 28"),
    (
        cast("If it isn't your main phase, you gain 1 life."),
        "",
        END,
        then("If it isn't your main phase, you gain 1 life."),
        "A at 21",
    ),
    (
        has(
            "{0}: You gain 1 life if this is the first time this ability has resolved this turn."
            " If it's the second time, you lose 5 life."
        ),
        use(),
        "A at 21",
        use(),
        "A at 16",
        use(),
        "",
    ),
    (
        cast(
            "You lose life equal to the number of lands you control if it's not your turn. "
            "Otherwise, each opponent loses that much life."
        ),
        "B at 15; C at 15",
    ),
    (has("{0}: If ~ isn't saddled, you gain 1 life."), use(), "A at 21"),
    (enters("When ~ enters, sacrifice it unless it escaped."), "Hero in graveyard"),
    (
        has("Whenever a permanent enters under your control transformed, you gain 1 life."),
        enters("", name="Plain"),
        "Plain under A",
    ),
    (
        has(
            "Whenever you discover, discover again for the same value. This ability triggers "
            "only once each turn."
        ),
        cast("Discover 1.", False, False),
        "Third in hand; Fourth in hand",
    ),
    (
        has("Whenever you gain life, put a +1/+1 counter on ~ for each 1 life you gained."),
        cast("You gain 2 life."),
        "A at 22; Hero 4/4, 2 +1/+1",
    ),
    (
        has("Whenever you lose life, you gain 2 life for each 1 life you lost."),
        cast("You lose 2 life."),
        "A at 22",
    ),
    (
        cast("Each player loses 1 life. You gain 2 life for each 1 life lost this way."),
        "A at 25; B at 19; C at 19",
    ),
    (
        _RING,
        refused(use()),
        cast("Draw two cards."),
        use(),
        "First in hand; Second in graveyard; A at 21",
        refused(use()),
    ),
    (cast(_FETCH.format("Bear"), "Fourth"), "Fourth under A, tapped"),
    (cast(_FETCH.format("Dragon"), "Fourth"), "", then("Draw a card."), "Fourth in hand"),
    (
        has("{0}: Until end of turn, ~ becomes a copy of target creature."),
        use("Ogre"),
        "Hero named Ogre, 4/4, is R, is Creature Ogre Warrior",
        NEXT_TURN,
        "Hero named Hero, 2/2, is colorless, is Creature Beast",
    ),
)
def test_what_has_just_happened(case):
    check(case)


@cases(
    (
        cast(
            "Tap target artifact, target creature, target enchantment, and target land.",
            "Relic",
            "Ogre",
            "Charm",
            "Bog",
        ),
        "Relic tapped; Ogre tapped; Charm tapped; Bog tapped",
    ),
    (
        cast("Tap each creature that's a Bear, a Warrior, or a Berserker."),
        "Bear tapped; Ogre tapped",
    ),
    (
        cast("Tap all permanents your opponents control except for creatures and lands."),
        "Charm tapped; Sage tapped",
    ),
    (
        cast("Tap all creatures your opponents control that are one or more colors."),
        "Ogre tapped; Bird tapped",
    ),
    (
        aura("You control enchanted artifact creature.", "Golem"),
        "Aura under A, on Golem; Golem under A",
    ),
    (has("{3}, {T} or {U}, {T}: You gain 1 life."), use(index=1), f"Hero tapped; A at 21; {LAND}"),
    (
        has(
            "Remove a +1/+1 counter or a charge counter from a permanent you control: You gain 1"
            " life."
        ),
        refused(use()),
        cast("Put a charge counter on target artifact.", "Relic"),
        use(),
        "A at 21",
    ),
    (cast(_BLESSING, "Bear", "Trample"), "Bear has trample"),
    (cast(_BLESSING, "Bear", "Put a +1/+1 counter on target creature"), "Bear 3/3, 1 +1/+1"),
    (cast("Repeat the following process three times. Target player loses 1 life.", "B"), "B at 17"),
    (
        cast(
            "Put a stun counter on target creature. Then, proliferate, then proliferate again.",
            "Ogre",
            "Ogre",
            "Ogre",
        ),
        "Ogre 3 stun",
    ),
    (
        enters(
            "When ~ enters, choose up to X —\n• You gain 1 life.\n• You gain 5 life.",
            "You gain 5 life.",
            cost="{X}",
            x=1,
        ),
        f"{HERO}; A at 25; {LAND}",
    ),
    (
        has("", "Artifact — Equipment"),
        cast(
            "Choose target creature you control and target Equipment. Tap that Equipment. Attach"
            " it to the chosen creature.",
            "Knight",
        ),
        "Hero tapped, on Knight",
    ),
    (
        cast("Tap all creatures. Target player untaps all creatures they control.", "B"),
        "Bear tapped; Knight tapped; Golem tapped",
    ),
    (cast("Target player taps an untapped creature they control.", "B", "B:Bird"), "Bird tapped"),
    (
        cast(
            "Target player taps an untapped creature they control for each artifact on the "
            "battlefield.",
            "B",
        ),
        "Bird tapped; Ogre tapped",
    ),
    (
        aura(
            "{0}: Enchanted creature's controller may attach ~ to a creature of their choice.",
            "Ogre",
        ),
        use("B:yes", "B:Bear", name="Aura"),
        "Aura under A, on Bear",
    ),
    (
        has("Whenever a player casts a spell, that player may put a +1/+1 counter on ~."),
        respond(NOTHING, "B:yes"),
        "Hero 3/3, 1 +1/+1",
    ),
    (cast("Double target player's life total.", "B"), "B at 40"),
)
def test_lists_and_other_players(case):
    check(case)


_QUEST = has(
    "{0}: Put a quest counter on ~. When you do, if it has two or more quest counters on it, "
    "tap target creature. It gains trample until end of turn."
)


@cases(
    (
        _QUEST,
        use(wait=True),
        RESOLVE_TOP,
        holds(lambda g: not g.game.state.stack),
        "Hero 1 quest",
        use("Ogre"),
        "Hero 2 quest; Ogre tapped, has trample",
    ),
    (cast("Tap each Bear, Bat, Bird, Snake, and Golem."), "Bear tapped; Bird tapped; Golem tapped"),
    (
        cast(
            "Tap all Bears. You gain 1 life for each tapped artifact, creature, and land you "
            "control."
        ),
        "Bear tapped; A at 21",
    ),
    (
        cast("Target player loses 2 life.", "B"),
        then("Each opponent loses life equal to the life they lost this turn."),
        "B at 16",
    ),
    (
        cast("Target player gets two poison counters.", "B"),
        then(
            "Target player loses all poison counters. ~ deals that much damage to that player.", "B"
        ),
        "B at 18",
    ),
    (
        has("Whenever another creature enters under your team's control, you gain 1 life."),
        enters("", name="Pal"),
        "Pal under A; A at 21",
    ),
)
def test_counting_what_was_done(case):
    check(case)
