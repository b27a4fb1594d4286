"""Familiar parts, in combinations that a new set is likely to print."""

from tests.oracle.table import NEXT_TURN, attack, cases, cast, check, has, then

GAIN = "you gain 1 life."
PUMP = (
    "Creatures you control get +1/+1 until end of turn. If you control {}, they get"
    " +2/+2 until end of turn instead."
)
FOREMOST = "Whenever ~ attacks a player, if no opponent has more life than that player, " + GAIN
AS_WELL = "Tap target creature. If it's a Bird, put a +1/+1 counter on it as well."
IS_YOU = "Target player loses 2 life. If that player is you, you gain 5 life."
AMBUSH = "Whenever you cast your first spell during each opponent's turn, " + GAIN
NOTHING = "Untap all lands."


@cases(
    (
        has("Whenever you mill one or more creature cards, " + GAIN),
        cast("Mill two cards."),
        "First in graveyard; Second in graveyard; A at 21",
    ),
    (
        has("Whenever an opponent mills a nonland card, " + GAIN),
        cast("Each player mills two cards."),
        "First in graveyard; Second in graveyard; Rat in graveyard; Pit in graveyard; "
        "Owl in graveyard; A at 22",
    ),
    (
        has("Whenever a nonland permanent you control is put into exile, " + GAIN),
        cast("Exile all artifacts."),
        "Relic in exile; Golem in exile; A at 21",
    ),
    (
        has(
            "Whenever you discard one or more cards, ~ gets +1/+0 until end of turn for "
            "each card discarded this way."
        ),
        cast("Discard your hand."),
        "Cub in graveyard; Trick in graveyard; Hero 4/2",
    ),
    (has(AMBUSH), cast(NOTHING), ""),
    (has(AMBUSH), NEXT_TURN, cast(NOTHING), then(NOTHING), "A at 21"),
    (has(FOREMOST), attack(Hero="B"), "Hero tapped; A at 21"),
    (
        has(FOREMOST),
        cast("Target player gains 1 life.", "C"),
        attack(Hero="B"),
        "Hero tapped; C at 21",
    ),
)
def test_triggers(case):
    check(case)


@cases(
    (cast("If you milled a creature card this turn, " + GAIN), ""),
    (
        cast("Mill a card."),
        then("If you milled a creature card this turn, " + GAIN),
        "First in graveyard; A at 21",
    ),
    (cast("If you've scried or surveilled this turn, " + GAIN), ""),
    (cast("Scry 1."), then("If you've scried or surveilled this turn, " + GAIN), "A at 21"),
    (cast("Scry 1."), then("If you've scried this turn, " + GAIN), "A at 21"),
    (
        attack(Bear="B", Knight="B"),
        cast("You gain 1 life for each opponent you attacked this turn."),
        "Bear tapped; Knight tapped; A at 21",
    ),
    (
        cast(
            "Destroy all creatures. You gain 1 life for each creature you controlled that "
            "was destroyed this way."
        ),
        "Bear in graveyard; Knight in graveyard; Ogre in graveyard; Bird in graveyard; "
        "Golem in graveyard; A at 22",
    ),
    (
        cast(
            "Remove all counters from target planeswalker. You gain 1 life for each counter"
            " removed this way."
        ),
        "Sage in graveyard; A at 24",
    ),
    (cast(IS_YOU, "A"), "A at 23"),
    (cast(IS_YOU, "B"), "B at 18"),
)
def test_what_has_happened(case):
    check(case)


@cases(
    (
        cast("Tap each creature with total power and toughness 4 or less."),
        "Bear tapped; Bird tapped",
    ),
    (
        has("Whenever ~ attacks, tap each creature with power less than ~'s."),
        attack(Hero="B"),
        "Hero tapped; Bird tapped; Golem tapped",
    ),
    (
        cast("Put a +1/+1 counter on target creature.", "Bear"),
        then("Tap all creatures you control without +1/+1 counters on them."),
        "Bear 3/3, 1 +1/+1; Knight tapped",
    ),
    (
        cast("Target player gains 1 life.", "C"),
        then("Each opponent with more life than you loses 3 life."),
        "C at 18",
    ),
    (
        cast("Target player loses 1 life.", "C"),
        then("Each player with less life than you loses 3 life."),
        "C at 16",
    ),
)
def test_descriptions(case):
    check(case)


@cases(
    (cast(PUMP.format("a Bear")), "Bear 4/4; Knight 5/5"),
    (cast(PUMP.format("an Elf")), "Bear 3/3; Knight 4/4"),
    (cast(AS_WELL, "Bird"), "Bird tapped, 2/2, 1 +1/+1"),
    (cast(AS_WELL, "Ogre"), "Ogre tapped"),
    (
        cast("You gain 1 life. If you control a Bear, each opponent also loses 1 life."),
        "A at 21; B at 19; C at 19",
    ),
    (
        cast("Each opponent loses 1 life. If you control a Bear, you also gain 1 life."),
        "A at 21; B at 19; C at 19",
    ),
    (
        cast("Target creature's base power and toughness become 4/4 until end of turn.", "Bear"),
        "Bear 4/4",
        NEXT_TURN,
        "Bear 2/2",
    ),
)
def test_sentences(case):
    check(case)
