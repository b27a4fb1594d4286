"""Familiar parts, in combinations that a new set is likely to print."""

from tests.oracle.table import (
    NEXT_TURN,
    OWN_TURN,
    RESOLVE,
    attack,
    cases,
    cast,
    check,
    check_everywhere,
    enters,
    has,
    play,
    refused,
    respond,
    then,
    use,
)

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


ALSO = "Tap target creature. If it's a Bird, also create a Food token."
TWO = "Create a 4/4 green Beast creature token. If you control {}, create two instead."
INSTEAD_AND = (
    "You gain 1 life. If you control {}, you gain 3 life instead and each opponent loses 1 life."
)
EVASIVE = "Tap target creature. If it has flying or reach, " + GAIN
THEIR_LOSS = "If a creature an opponent controlled died this turn, " + GAIN
MOST = "If you control the most {} or are tied for the most, " + GAIN


@cases(
    (cast(ALSO, "Bird"), "Bird tapped; A gets Food"),
    (cast(ALSO, "Ogre"), "Ogre tapped"),
    (cast(TWO.format("a Bear")), "A gets 4/4 Beast x2"),
    (cast(TWO.format("an Elf")), "A gets 4/4 Beast"),
    (cast(INSTEAD_AND.format("a Bear")), "A at 23; B at 19; C at 19"),
    (cast(INSTEAD_AND.format("an Elf")), "A at 21"),
    (cast(EVASIVE, "Bird"), "Bird tapped; A at 21"),
    (cast(EVASIVE, "Ogre"), "Ogre tapped"),
    (cast("If a creature an opponent controls has flying, " + GAIN), "A at 21"),
    (cast("If a creature you control has flying, " + GAIN), ""),
    (cast("If your library has four or fewer cards in it, " + GAIN), "A at 21"),
    (cast("If your library has three or fewer cards in it, " + GAIN), ""),
    (cast("Destroy target creature.", "Ogre"), then(THEIR_LOSS), "Ogre in graveyard; A at 21"),
    (cast("Destroy target creature.", "Bear"), then(THEIR_LOSS), "Bear in graveyard"),
    (cast(MOST.format("creatures")), "A at 21"),
    (cast(MOST.format("enchantments")), ""),
    (
        has("Whenever a creature dies, if it didn't have flying, " + GAIN),
        cast("Destroy all creatures your opponents control."),
        "Ogre in graveyard; Bird in graveyard; Golem in graveyard; A at 22",
    ),
)
def test_conditions(case):
    check(case)


HEARSE = (
    "{0}: Exile target card from a graveyard.\n~'s power and toughness are each "
    "equal to the number of cards exiled with it."
)
KEEPER = (
    "{0}: Exile target card from a graveyard.\nWhen ~ dies, put the cards exiled "
    "with it into their owner's hand."
)
WALKERS = "Whenever you attack a player or planeswalker with one or more creatures, " + GAIN


@cases(
    (
        cast("Each player creates a Food token. You create an additional Food token."),
        "A gets Food x2; B gets Food; C gets Food",
    ),
    (
        cast("Create a 1/1 white Soldier creature token."),
        then("Populate X times.", cost="{X}", x=2),
        "A gets 1/1 Soldier x3; A taps a land x2",
    ),
    (
        has("Whenever an opponent discards a card, exile that card from their graveyard."),
        cast("Target player discards a card.", "C"),
        "Elk in exile",
    ),
    (
        cast(
            "Exile all creatures you control. Return those cards to the battlefield with a "
            "+1/+1 counter on each of them."
        ),
        "Bear 3/3, 1 +1/+1; Knight 4/4, 1 +1/+1",
    ),
    (
        has("Creatures you control get +0/+1.\n" + HEARSE),
        use("Ghost"),
        use("Zombie"),
        "Ghost in exile; Zombie in exile; Hero 2/3",
    ),
    (
        has(KEEPER),
        use("Zombie"),
        cast("Destroy target creature.", "Hero"),
        "Hero in graveyard; Zombie in hand",
    ),
    (
        has(WALKERS),
        attack(Bear="B", Knight="B", Hero="Sage"),
        "Bear tapped; Knight tapped; Hero tapped; A at 22",
    ),
    (
        has(
            "Whenever an opponent attacks a planeswalker you control with one or more creatures, "
            + GAIN,
            by="C",
        ),
        attack(Bear="C", Knight="Sage"),
        "Bear tapped; Knight tapped; C at 21",
    ),
    (
        cast("You gain X life, where X is the greatest power and/or toughness among creatures."),
        "A at 25",
    ),
    (
        has("{0}: ~ and target creature both gain flying until end of turn."),
        use("Bear"),
        "Hero has flying; Bear has flying",
    ),
    (
        cast(
            "Choose first strike, vigilance, or lifelink. Creatures you control gain that "
            "ability until end of turn.",
            "vigilance",
        ),
        "Bear has vigilance; Knight has vigilance",
    ),
    (
        cast("Move a counter from target planeswalker to target creature.", "Sage", "Bear"),
        "Sage 3 loyalty; Bear 1 loyalty",
    ),
    (
        has("Whenever ~ becomes the target of a spell you control, it explores."),
        cast("Untap target creature.", "Hero", False),
        "Hero 3/3, 1 +1/+1",
    ),
    (
        has("Whenever ~ becomes the target of a spell you control, it connives."),
        cast("Untap target creature.", "Hero", "Cub"),
        "Hero 3/3, 1 +1/+1; First in hand; Cub in graveyard",
    ),
    (
        cast(NOTHING, wait=True),
        refused(respond("Counter target spell that wasn't cast.")),
        RESOLVE,
        "",
    ),
)
def test_effects(case):
    check(case)


FIRST = (
    'The first instant spell you cast each turn has "When you cast this spell, you gain 1 life."'
)
TWO_WAYS = (
    "~ gets +1/+1 as long as you control a Bear and has trample as long as you control an Elf."
)
FIXER = (
    '{0}, Exile ~ from your hand: Target land gains "{T}: You gain 1 life" until ~ is cast from '
    "exile. You may cast ~ for as long as it remains exiled."
)
HUSH = "As long as you control {}, your opponents can't cast spells during your turn."


@cases(
    (has(FIRST), enters("", name="Pup"), cast(NOTHING), "Pup under A; A at 21", then(NOTHING), ""),
    (
        has("The first instant spell you cast each turn has cascade."),
        cast(NOTHING, True, cost="{2}"),
        "Third in graveyard; A at 23",
    ),
    (
        enters(TWO_WAYS),
        "Hero under A, 3/3",
        enters("", line="Creature — Elf", name="Elf"),
        "Elf under A; Hero has trample",
    ),
    (has(HUSH.format("a Bear")), cast(NOTHING, wait=True), refused(respond(NOTHING)), RESOLVE, ""),
    (
        has(FIXER, zone="hand"),
        has("", "Land", name="Field"),
        use("Field"),
        "Hero in exile",
        use(name="Field"),
        cast(NOTHING),
        "A at 21",
        play("Hero"),
        refused(use(name="Field")),
        "Hero under A",
        OWN_TURN,
        refused(use(name="Field")),
    ),
)
def test_lasting(case):
    check_everywhere(case)


@cases(
    (
        cast(
            "Destroy up to one target artifact and up to one target enchantment. You gain 2"
            " life for each permanent destroyed this way.",
            "Relic",
            "Charm",
        ),
        "Relic in graveyard; Charm in graveyard; A at 24",
    ),
    (
        cast("Return target creature to its owner's hand. If it was attacking, " + GAIN, "Bear"),
        "Bear in hand",
    ),
    (
        attack(Bear="B"),
        cast("Return target creature to its owner's hand. If it was attacking, " + GAIN, "Bear"),
        "Bear in hand; A at 21",
    ),
    (
        has("When you discard ~, return it to the battlefield tapped.", zone="hand"),
        cast("Discard a card.", "Hero"),
        "Hero under A, tapped",
    ),
    (
        cast(
            "Look at the top two cards of target player's library. Put one of them on top "
            "of that player's library and the rest into that player's graveyard.",
            "B",
            "Rat",
        ),
        "Pit in graveyard",
    ),
)
def test_what_has_moved(case):
    check(case)
