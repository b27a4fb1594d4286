"""Words that stand for earlier ones, or for some of several."""

from tests.oracle.stock import GAIN, LAND, SOLDIER
from tests.oracle.table import cases, cast, check, check_everywhere, has, then, use

_MIMIC = (
    "{0}: Choose another target creature. If that creature has haste and ~ doesn't, "
    "put a haste counter on ~. Do the same for flying and trample."
)
_TIERED = (
    "Tiered\nUntil end of turn, target creature gains flying and has the chosen base power and "
    "toughness.\n• Small — {0} — 3/2.\n• Large — {1} — 5/2."
)
_RAISE = (
    "Choose up to two. Return those cards from your graveyard to your hand.\n"
    "• Target creature card.\n• Target sorcery card.\n• Target land card."
)
_CHAIN = (
    "~ deals 3 damage to any target. Then that player or that permanent's controller may pay "
    "1 life. If the player does, they may copy this spell and may choose a new target for that "
    "copy."
)


@cases(
    (cast("You gain 1 life. Repeat this process once."), "A at 22"),
    (cast("You gain 1 life. Then repeat this process X more times.", cost="{X}", x=0), "A at 21"),
    (
        cast(
            "You lose 1 life. You may repeat this process any number of times.", True, True, False
        ),
        "A at 17",
    ),
    (cast("You gain 2 life. If you have 25 or less life, repeat this process."), "A at 26"),
    (has(_MIMIC), use("Bird"), "Hero has flying, 1 flying", use("Bird"), ""),
    (
        has(
            "~ has trample as long as you control another creature with trample. The same is "
            "true for flying and haste."
        ),
        cast("Gain control of target creature.", "Bird"),
        "Bird under A; Hero has flying",
    ),
    (
        cast(f"If it's not your turn, create a {SOLDIER}. Otherwise, create two of those tokens."),
        "A gets 1/1 Soldier x2",
    ),
    (
        cast(
            "For each of two target creatures, create a token that's a copy of that creature.",
            "Ogre",
            "Bear",
        ),
        "A gets 4/4 Ogre; A gets 2/2 Bear",
    ),
    (cast(_TIERED, "+ {0}", "Ogre"), "Ogre 3/2, has flying"),
    (cast(_TIERED, 1, "Ogre"), "Ogre 5/2, has flying; A taps a land"),
    (
        cast(
            _RAISE,
            *(
                f"Return target {it} card from your graveyard to your hand."
                for it in ("creature", "sorcery")
            ),
        ),
        "Ghost in hand; Echo in hand",
    ),
    (
        cast(
            "Choose one. Create a creature token with those characteristics.\n• 2/2 white Fox "
            "with vigilance.\n• 1/2 blue Bird.",
            "Create a 1/2 blue Bird creature token.",
        ),
        "A gets 1/2 Bird",
    ),
    (
        cast(
            "Choose one. Until end of turn, target creature has that base power and toughness, "
            "becomes that creature type, "
            "and gains that ability.\n• 1/3 Turtle with hexproof.\n• 1/5 Spider with reach.",
            "Until end of turn, target creature has base power and toughness 1/5, becomes a "
            "Spider, and gains reach.",
            "Bear",
        ),
        "Bear 1/5, is Creature Spider, has reach",
    ),
    (
        cast(_CHAIN, "Ogre", "B:yes", "B:yes", "B:yes", "B:Knight", False),
        "Ogre 3 damage; B at 19; Knight in graveyard",
    ),
    (cast(_CHAIN, "C", "C:no"), "C at 17"),
    (
        cast("Target opponent sacrifices half the creatures they control, rounded up.", "C"),
        "Golem in graveyard",
    ),
    (
        cast(
            "Each player sacrifices half the creatures they control of their choice, rounded down.",
            "Bear",
            "B:Bird",
        ),
        "Bear in graveyard; Bird in graveyard",
    ),
    (
        cast("Target opponent discards half the cards in their hand, rounded up.", "B", "B:Cave"),
        "Cave in graveyard",
    ),
    (cast("Create half X Food tokens, rounded up.", cost="{X}", x=1), f"A gets Food; {LAND}"),
    (
        cast(
            "You lose 10 life. If your life total is less than or equal to half your starting "
            "life total, you gain 1 life."
        ),
        "A at 11",
    ),
    (
        cast(
            "You lose 10 life. If your life total is less than half your starting life total, "
            "you gain 1 life."
        ),
        "A at 10",
    ),
    (
        cast(
            "Tap two target creatures. Put a stun counter on each of those creatures you don't "
            "control.",
            "Bear",
            "Ogre",
        ),
        "Bear tapped; Ogre tapped, 1 stun",
    ),
    (
        cast("Tap two target creatures. Destroy any of them that are Birds.", "Bird", "Ogre"),
        "Bird in graveyard; Ogre tapped",
    ),
    (
        cast("Create a token that's a copy of target creature.", "Bear"),
        "A gets 2/2 Bear",
        then(
            "Tap each creature you control that doesn't have the same name as another permanent "
            "you control."
        ),
        "Knight tapped",
    ),
    (
        cast(
            "Distribute three stun counters among any number of creatures your opponents control.",
            "Ogre",
            "Golem",
            2,
        ),
        "Ogre 2 stun; Golem 1 stun",
    ),
)
def test_standing_for_other_words(case):
    check(case)


_NAMESAKES = (
    "Target player discards all nonland cards with the same name as another card in their hand."
)


@cases(
    (cast(_NAMESAKES, "B"), ""),
    (
        cast("Create a token that's a copy of target creature.", "Bear"),
        "A gets 2/2 Bear",
        then(
            "Put a stun counter on each nontoken creature with the same name as another creature."
        ),
        "Bear 1 stun",
    ),
    (
        cast(
            "Reveal cards from the top of your library until you reveal two nonland cards, then "
            "put those cards into your graveyard."
        ),
        "First in graveyard; Second in graveyard; Third in graveyard",
    ),
)
def test_another_and_those(case):
    check(case)


def test_a_hand_that_is_played_revealed_breaks_no_invariant():
    check_everywhere((has("Play with your hand revealed."), cast(GAIN), "A at 21"))
