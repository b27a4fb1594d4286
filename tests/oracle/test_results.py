"""Words about what an earlier instruction did, and about each of several players."""

from tests.oracle.table import (
    MANUAL,
    NEXT_TURN,
    aimed,
    attack,
    aura,
    cases,
    cast,
    check,
    check_everywhere,
    enters,
    has,
    refused,
    then,
    use,
)
from tests.support.made_up import creature, instant
from tests.support.scenario import Scenario, Seat

DIG = (
    "Mill two cards. You may put {} card from among them into your hand. If you didn't put a card "
    "into your hand this way, you gain 2 life."
)
LOOT = "Discard a card. When you discard a nonland card this way, ~ deals 3 damage to any target."


@cases(
    (cast(DIG.format("a land")), "First in graveyard; Second in hand"),
    (cast(DIG.format("a land"), False), "First in graveyard; Second in graveyard; A at 22"),
    (cast(DIG.format("an artifact")), "First in graveyard; Second in graveyard; A at 22"),
    (
        cast(
            "Mill two cards. You may put a land card milled this way into your hand. If you put a "
            "land card into your hand this way, you gain 1 life."
        ),
        "First in graveyard; Second in hand; A at 21",
    ),
    (
        cast(
            "Look at the top card of your library. If it's a land card, you may reveal it and put "
            "it into your hand. If you don't put the card into your hand, you may put it into your "
            "graveyard."
        ),
        "First in graveyard",
    ),
    (cast(LOOT, "Cub", "B"), "Cub in graveyard; B at 17"),
    (has("", "Land", zone="hand"), cast(LOOT, "Hero"), "Hero in graveyard"),
    (
        cast("Draw two cards, then discard one of them.", "Second"),
        "First in hand; Second in graveyard",
    ),
    (
        cast(
            "You may sacrifice an artifact. When you do, choose one —\n• You gain 3 life.\n"
            "• Destroy target enchantment.",
            1,
        ),
        "Relic in graveyard; Charm in graveyard",
    ),
    (
        has("Whenever you gain life, you may mill a card. Do this only once each turn."),
        cast("You gain 1 life.", False),
        "A at 21",
        then("You gain 1 life. You gain 1 life."),
        "A at 23; First in graveyard",
    ),
    (MANUAL, cast("You gain 1 life. Do this only once each turn.")),
)
def test_this_way(case):
    check_everywhere(case)


@cases(
    (
        cast("Each opponent sacrifices an enchantment. Each opponent who can't loses 3 life."),
        "Charm in graveyard; C at 17",
    ),
    (
        cast(
            "Each player sacrifices a planeswalker. For each opponent who can't, you gain 4 life."
        ),
        "Sage in graveyard; A at 24",
    ),
    (
        cast(
            "Each opponent may discard a card. ~ deals 3 damage to each opponent who didn't.",
            "C:no",
        ),
        "Imp in graveyard; C at 17",
    ),
    (
        cast(
            "Any player may have ~ deal 5 damage to them. If no one does, you gain 9 life.",
            "A:no",
            "B:no",
        ),
        "C at 15",
    ),
    (
        cast(
            "Any opponent may have ~ deal 5 damage to them. If no one does, you gain 9 life.",
            "B:no",
            "C:no",
        ),
        "A at 29",
    ),
    (
        cast("Destroy target creature unless its controller has ~ deal 4 damage to them.", "Ogre"),
        "B at 16",
    ),
    (cast("Each opponent who controls an artifact loses 2 life."), "C at 18"),
    (cast("You gain 1 life for each player who controls an artifact."), "A at 22"),
    (
        cast(
            "For each opponent, tap up to one target creature that player controls.",
            "Bird",
            "Golem",
        ),
        "Bird tapped; Golem tapped",
    ),
    (
        has(
            "For each opponent, tap up to one target creature that player controls.",
            "Instant",
            zone="hand",
        ),
        refused(aimed("Hero", "Bird", "Ogre")),
        "",
    ),
    (
        cast("Target player discards two cards unless they discard a land card.", "B"),
        "Cave in graveyard",
    ),
    (cast("Choose an opponent. That player loses 2 life.", "C"), "C at 18"),
    (cast("Choose target opponent. That player loses 2 life.", "C"), "C at 18"),
    (
        enters("As ~ enters, choose an opponent.\n{0}: The chosen player loses 1 life.", "C"),
        use(),
        "Hero under A; C at 19",
    ),
    (has("{0}: The chosen player loses 1 life."), use(), ""),
    (MANUAL, cast("Each opponent who can't loses 3 life.")),
)
def test_each_player(case):
    check_everywhere(case)


EXCESS = (
    "~ deals 5 damage to target creature. You gain life equal to the excess damage dealt this way."
)


@cases(
    (cast(EXCESS, "Bird"), "Bird in graveyard; A at 24"),
    (cast(EXCESS, "Golem"), "Golem in graveyard"),
    (
        cast("~ deals 3 damage to any target.", "Ogre"),
        then(EXCESS, "Ogre"),
        "Ogre in graveyard; A at 24",
    ),
    (  # CR 120.4a: with deathtouch, all but 1 is excess
        has("Deathtouch", size="3/3"),
        cast(
            "Target creature you control deals damage equal to its power to target creature an "
            "opponent controls. If excess damage was dealt this way, you gain 1 life.",
            "Hero",
            "Golem",
        ),
        "Golem in graveyard; A at 21",
    ),
    (
        cast(
            "Up to two target creatures you control each deal damage equal to their power to "
            "target creature an opponent controls.",
            "Bear",
            "Knight",
            "Golem",
        ),
        "Golem in graveyard",
    ),
)
def test_how_much_damage(case):
    check_everywhere(case)


MARKED = cast("Put two +1/+1 counters and a charge counter on target creature.", "Bear")


@cases(
    (MARKED, then("Remove a counter from target creature.", "Bear", "charge"), "Bear 4/4, 2 +1/+1"),
    (
        MARKED,
        then("Remove up to two counters from target permanent.", "Bear", 1, 1),
        "Bear 3/3, 1 +1/+1",
    ),
    (
        MARKED,
        then(
            "Move any number of +1/+1 counters from target creature onto another target creature.",
            "Bear",
            "Knight",
            2,
        ),
        "Bear 1 charge; Knight 5/5, 2 +1/+1",
    ),
    (
        has(
            "{0}: Put a bore counter on ~. Then if there are two or more bore counters on it, "
            "remove those counters and you gain 3 life."
        ),
        use(),
        "Hero 1 bore",
        use(),
        "Hero 0 bore; A at 23",
    ),
    (
        MARKED,
        then("You gain life equal to the number of counters among creatures you control."),
        "Bear 4/4, 2 +1/+1, 1 charge; A at 23",
    ),
    (
        enters("~ enters with a +1/+1 counter on him and with haste."),
        "Hero under A, 3/3, 1 +1/+1, has haste",
    ),
)
def test_counters(case):
    check_everywhere(case)


@cases(
    (
        cast(
            "Exile cards from the top of your library until you exile an instant card. You gain "
            "life equal to that card's mana value."
        ),
        "First in exile; Second in exile; Third in exile; A at 21",
    ),
    (
        cast("Discard your hand, then exile that many cards from the top of your library."),
        "Cub in graveyard; Trick in graveyard; First in exile; Second in exile",
    ),
    (
        cast(
            "Search your library for an instant card and an artifact card, put them into your "
            "hand, then shuffle."
        ),
        "Third in hand; Fourth in hand",
    ),
    (
        cast(
            "Search target player's library for a creature card and exile it. Then that player "
            "shuffles.",
            "B",
        ),
        "Rat in exile",
    ),
    (
        cast(
            "The owner of target creature puts it into their library second from the top or on "
            "the bottom.",
            "Bird",
            "B:top",
        ),
        then("Target player mills two cards.", "B"),
        "Bird in graveyard; Rat in graveyard",
    ),
    (
        cast(
            "Target player reveals a card at random from their hand, then loses life equal to "
            "that card's mana value.",
            "C",
        ),
        "C at 17",
    ),
)
def test_libraries(case):
    check(case)


def test_every_copy_is_taken_from_one_players_zones():
    twin = creature("Twin")
    text = (
        "Exile target creature. Search its controller's graveyard, hand, and library for all cards "
        "with the same name as that creature and exile them. Then that player shuffles."
    )
    g = Scenario(
        "chieftains",
        A=Seat(hand=[instant("Purge", text), twin]),
        B=Seat(hand=[twin], battlefield=[twin, twin], library=[twin, creature("Other")]),
        C=Seat(),
    )
    g.A.cast("Purge", ["Twin"])
    g.A.will("Twin", "Twin")  # finding those in hidden zones is a choice (CR 701.23b)
    g.resolve()
    assert (g.A.hand, g.B.exile, g.B.battlefield) == (["Twin"], ["Twin"] * 3, ["Twin"])


@cases(
    (
        cast("Create a Food token or a Treasure token.", 1),
        "A gets Treasure",
    ),
    (
        cast(
            "Target creature gets +1/+1 until end of turn. It also gets +2/+0 until end of turn "
            "if you control a Knight.",
            "Bear",
        ),
        "Bear 5/3",
    ),
    (
        cast(
            "Creatures you control get +1/+1 until end of turn. If you control a Knight, those "
            "creatures get +2/+0 until end of turn instead."
        ),
        "Bear 4/2; Knight 5/3",
    ),
    (
        enters(
            "As ~ enters, it becomes your choice of a 3/3 creature or a 1/6 creature with "
            "defender.",
            1,
        ),
        "Hero under A, 1/6, has defender",
    ),
    (
        has("Creatures you control can't become untapped."),
        cast("Tap all creatures you control. Untap all creatures."),
        "Bear tapped; Knight tapped; Hero tapped",
    ),
    (
        cast("Destroy each creature with greater toughness than target creature.", "Knight"),
        "Ogre in graveyard; Golem in graveyard",
    ),
    (cast("You gain 2 life for each differently named creature you control."), "A at 24"),
    (
        cast("Discard a card.", "Cub"),
        then("You gain 1 life for each card you've discarded this turn."),
        "Cub in graveyard; A at 21",
    ),
    (
        cast("Destroy target planeswalker. You gain 1 life for each of its colors."),
        "Sage in graveyard; A at 22",
    ),
    (
        cast(
            'Create Rex, a legendary 2/2 green Dog creature token with "When Rex enters, put a '
            '+1/+1 counter on Rex."'
        ),
        "A gets 3/3 Rex 1 +1/+1",
    ),
    (cast("Destroy all double-faced creatures."), ""),
)
def test_small_parts(case):
    check(case)


BITE = (
    "Choose target creature you control and target creature an opponent controls. Put a +1/+1 "
    "counter on the creature you control. Tap the creature an opponent controls."
)
DOUBLE = (
    "~ deals 2 damage to any target. If you control {}, it deals twice that much damage instead."
)
EITHER = "You may discard a card. If you do or if you control {}, you gain 3 life."


@cases(
    (cast(BITE, "Bear", "Ogre"), "Bear 3/3, 1 +1/+1; Ogre tapped"),
    (cast(DOUBLE.format("a Knight"), "B"), "B at 16"),
    (cast(DOUBLE.format("an Ogre"), "B"), "B at 18"),
    (cast(EITHER.format("a Knight"), False), "A at 23"),
    (cast(EITHER.format("an Ogre"), False), ""),
    (cast(EITHER.format("a Knight")), "Cub in graveyard; A at 23"),
    (
        cast(
            "Tap target creature. If an opponent controls that creature, you gain 1 life.", "Ogre"
        ),
        "Ogre tapped; A at 21",
    ),
    (
        cast(
            "Tap target creature. If an opponent controls that creature, you gain 1 life.", "Bear"
        ),
        "Bear tapped",
    ),
    (cast("If you control creatures named Bear and Knight, you gain 1 life."), "A at 21"),
    (cast("If you control creatures named Bear and Ogre, you gain 1 life."), ""),
    (
        cast("Tap target creature. If it's a Bear you control, you gain 1 life.", "Bear"),
        "Bear tapped; A at 21",
    ),
    (
        aura(
            "Enchanted creature is a Citizen with base power and toughness 1/1. It has defender "
            "and loses all other abilities.",
            "Bird",
        ),
        "Aura under A, on Bird; Bird is Creature Citizen, has defender, lacks flying",
    ),
    (
        attack(Bear="B"),
        cast("Target creature you control that's attacking alone gets +1/+0 until end of turn."),
        "Bear 3/2, tapped",
    ),
    (has("Your maximum hand size is reduced by six."), NEXT_TURN, "Cub in graveyard"),
    (has("Your maximum hand size is two."), NEXT_TURN, ""),
    (
        cast(
            "Until end of turn, target creature's base power becomes equal to the number of lands "
            "you control.",
            "Bear",
        ),
        "Bear 5/2",
    ),
    (
        cast(
            "Target creature gains protection from artifacts or from the color of your choice "
            "until end of turn.",
            "Bear",
            "artifacts",
        ),
        "Bear has protection from artifacts",
    ),
    (
        has("Whenever you scry, you gain 1 life for each card looked at while scrying this way."),
        cast("Scry 2."),
        "A at 22",
    ),
    (
        cast(
            "~ deals 1 damage to target creature. If a permanent dealt damage by ~ would die this "
            "turn, exile it instead.",
            "Bird",
        ),
        "Bird in exile",
    ),
    (
        has("", "Land — Urza's Mine"),
        cast("If you control an Urza's Mine, you gain 1 life."),
        "A at 21",
    ),
    (
        cast("Mill a card. If you control a Knight, you may instead mill two cards."),
        "First in graveyard; Second in graveyard",
    ),
)
def test_looking_back(case):
    check(case)
