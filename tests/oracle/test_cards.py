"""Moving cards: draw, discard, mill, search, return, exile, reveal."""

import pytest

from tests.oracle.stock import HERO, KILL, LAND
from tests.oracle.table import (
    END,
    FIGHT,
    MANUAL,
    RESOLVE_TOP,
    Step,
    attack,
    cases,
    cast,
    check,
    enters,
    has,
    play,
    respond,
    table,
    then,
    use,
)

BOTH_HANDS = "Cub in graveyard; Trick in graveyard; Imp in graveyard; Cave in graveyard"


@cases(
    (cast("Draw a card."), "First in hand"),
    (cast("Draw two cards.", "pack"), "First in hand; Second in hand"),
    (cast("Draw two cards.", "piles", "Island", "Swamp"), "A Island in hand; A Swamp in hand"),
    (cast("Target player draws three cards.", "B"), "Rat in hand; Pit in hand"),
    (cast("Each player draws a card."), "First in hand; Rat in hand; Owl in hand"),
    (cast("Each opponent draws a card."), "Rat in hand; Owl in hand"),
    (cast("Draw a card for each creature you control."), "First in hand; Second in hand"),
    (cast("Draw cards equal to target creature's power.", "Bird"), "First in hand"),
    (cast("You and target opponent each draw a card.", "C"), "First in hand; Owl in hand"),
    (cast("Draw a card, then discard a card.", "First"), "First in graveyard"),
    (
        cast("Discard a card, then draw a card.", "First", "Trick"),
        "Trick in graveyard; First in hand",
    ),
    (cast("Target player discards a card.", "B", "B:Cave"), "Cave in graveyard"),
    (cast("Target player discards two cards.", "C"), "Elk in graveyard"),
    (cast("Target player discards a card at random.", "C"), "Elk in graveyard"),
    (cast("Each opponent discards a card.", "B:Cave"), "Cave in graveyard; Elk in graveyard"),
    (cast("Each player discards their hand."), f"{BOTH_HANDS}; Elk in graveyard"),
    (
        cast("Discard your hand, then draw that many cards."),
        "Cub in graveyard; Trick in graveyard; First in hand; Second in hand",
    ),
    (
        cast("Discard up to two cards, then draw that many cards.", "Cub"),
        "Cub in graveyard; First in hand",
    ),
    (
        cast(
            "Target opponent reveals their hand. You choose a nonland card from it. "
            "That player discards that card.",
            "B",
            "Cave",
        ),
        "Imp in graveyard",
    ),
    (
        cast(
            "Target opponent reveals their hand. You choose a card from it. "
            "That player discards that card.",
            "B",
            "Cave",
            "B:Imp",
        ),
        "Cave in graveyard",
    ),
    (
        cast(
            "Target opponent reveals their hand. "
            "You choose a creature card from it and exile that card.",
            "C",
        ),
        "Elk in exile",
    ),
    (cast("Mill two cards."), "First in graveyard; Second in graveyard"),
    (cast("Target player mills three cards.", "B"), "Rat in graveyard; Pit in graveyard"),
    (cast("Each opponent mills a card."), "Rat in graveyard; Owl in graveyard"),
    (cast("Target player mills half their library, rounded down.", "B"), "Rat in graveyard"),
    (cast("Target player mills half their library, rounded up.", "C"), "Owl in graveyard"),
    (
        cast("Mill three cards. You gain 2 life for each creature card milled this way."),
        "First in graveyard; Second in graveyard; Third in graveyard; A at 22",
    ),
    (
        cast("Mill two cards. You may put a land card from among them into your hand.", "Second"),
        "First in graveyard; Second in hand",
    ),
    (cast("Scry 1, then draw a card.", "bottom"), "Second in hand"),
    (cast("Scry 2, then draw a card.", "top", "top", "Second"), "Second in hand"),
    (cast("Surveil 2.", "top", "graveyard"), "Second in graveyard"),
    (
        cast("Draw a card. If you control an artifact, draw an additional card."),
        "First in hand; Second in hand",
    ),
    (cast("You may have target player mill a card.", "B"), "Rat in graveyard"),
    (
        cast("Draw a card. If you control a Bear, instead draw two cards."),
        "First in hand; Second in hand",
    ),
    (
        cast(
            "Draw X cards, where X is the number of creatures you control, then discard X cards.",
            "First",
            "Second",
        ),
        "First in graveyard; Second in graveyard",
    ),
)
def test_drawing_discarding_and_milling(case):
    check(case)


@cases(
    (cast("Return target creature to its owner's hand.", "Ogre"), "Ogre in hand"),
    (
        cast("Return all creatures to their owners' hands."),
        "Bear in hand; Knight in hand; Ogre in hand; Bird in hand; Golem in hand",
    ),
    (
        cast("Return a creature you control to its owner's hand.", "Ogre", "Knight"),
        "Knight in hand",
    ),
    (cast("Return target creature card from your graveyard to your hand."), "Ghost in hand"),
    (
        cast("Return up to two target cards from your graveyard to your hand.", "Ghost", "Echo"),
        "Ghost in hand; Echo in hand",
    ),
    (
        cast("Return target creature card from your graveyard to the battlefield tapped."),
        "Ghost under A, tapped",
    ),
    (
        cast(
            "Return target creature card from your graveyard to the battlefield with two +1/+1 "
            "counters on it."
        ),
        "Ghost under A, 2 +1/+1, 5/3",
    ),
    (
        cast(
            "Put target creature card from a graveyard onto the battlefield under your control.",
            "Zombie",
        ),
        "Zombie under A",
        then("Destroy target creature.", "Zombie"),
        "Zombie in graveyard",
    ),
    (
        cast("Put all creature cards from all graveyards onto the battlefield under your control."),
        "Zombie under A; Ghost under A",
    ),
    (
        cast("Each player returns all creature cards from their graveyard to the battlefield."),
        "Zombie under B; Ghost under A",
    ),
    (
        cast("Each player returns a creature card from their graveyard to their hand."),
        "Zombie in hand; Ghost in hand",
    ),
    (
        cast(
            "Return target creature card from your graveyard to the battlefield. "
            "It gains haste until end of turn."
        ),
        "Ghost under A, has haste",
    ),
    (
        cast(
            "Return target creature card from your graveyard to your hand. "
            "You gain life equal to that card's mana value."
        ),
        "Ghost in hand; A at 22",
    ),
    (cast("You may put a creature card from your hand onto the battlefield."), "Cub under A"),
    (cast("Exile target creature.", "Ogre"), "Ogre in exile"),
    (cast("Exile target card from a graveyard.", "Zombie"), "Zombie in exile"),
    (cast("Exile target player's graveyard.", "B"), "Zombie in exile"),
    (cast("Exile all graveyards."), "Zombie in exile; Ghost in exile; Echo in exile"),
    (cast("Exile the top two cards of your library."), "First in exile; Second in exile"),
    (
        cast("Exile the top card of each player's library."),
        "First in exile; Rat in exile; Owl in exile",
    ),
    (cast("Target opponent exiles a card from their hand.", "B", "Imp", "B:Cave"), "Cave in exile"),
    (cast("Target opponent exiles a creature they control.", "B", "B:Bird"), "Bird in exile"),
    (
        cast("Tap target creature.", "Ogre"),
        then(
            "Exile target creature, then return it to the battlefield under its owner's control.",
            "Ogre",
        ),
        "",
    ),
    (
        cast(
            "Exile target creature, then return that card to the battlefield under your control.",
            "Ogre",
        ),
        "Ogre under A",
    ),
    (
        cast("Put target creature on top of its owner's library.", "Ogre"),
        "Ogre in library",
        then("Target player draws a card.", "B"),
        "Ogre in hand",
    ),
    (
        cast("Put target creature on the bottom of its owner's library.", "Ogre"),
        then("Target player draws two cards.", "B"),
        "Ogre in library; Rat in hand; Pit in hand",
    ),
    (
        cast("Put target creature into its owner's library second from the top.", "Ogre"),
        then("Target player draws two cards.", "B"),
        "Ogre in hand; Rat in hand",
    ),
    (
        cast(
            "The owner of target creature puts it on their choice of the top or bottom of their "
            "library.",
            "Ogre",
            "B:bottom",
        ),
        then("Target player draws a card.", "B"),
        "Ogre in library; Rat in hand",
    ),
    (
        cast("The owner of target creature shuffles it into their library.", "Ogre"),
        "Ogre in library",
    ),
    (cast("Target player shuffles their graveyard into their library.", "B"), "Zombie in library"),
    (cast("Shuffle ~ into its owner's library."), "Spell in library"),
    (cast("You gain 1 life. Exile ~."), "Spell in exile; A at 21"),
    (
        cast("Each player shuffles their hand and graveyard into their library."),
        "Cub in library; Trick in library; Ghost in library; Echo in library; Imp in library; "
        "Cave in library; Zombie in library; Elk in library",
    ),
    (
        cast(
            "Draw a card, then put two cards from your hand on top of your library in any order.",
            "Cub",
            "Trick",
            "Trick",
        ),
        then("Mill a card."),
        "First in hand; Cub in library; Trick in graveyard",
    ),
    (has("{0}: Put ~ from your hand onto the battlefield.", zone="hand"), use(), HERO),
    (
        cast("Exile target creature with two time counters on it.", "Ogre"),
        then("You gain 1 life for each card in exile with a time counter on it."),
        "Ogre in exile; A at 21",
    ),
    (
        cast(
            "Return target creature card from your graveyard to the battlefield. "
            "If it would leave the battlefield, exile it instead of putting it anywhere else.",
            "Ghost",
        ),
        "Ghost under A",
        then("Return target creature to its owner's hand.", "Ghost"),
        "Ghost in exile",
    ),
    (cast("Exile all creature cards from graveyards."), "Ghost in exile; Zombie in exile"),
    (
        cast("Mill a card."),
        then("Return all cards in your graveyard that were put there this turn to your hand."),
        "First in hand",
    ),
    (
        has("{0}: Exile ~, then return it from exile to the battlefield tapped."),
        use(),
        "Hero tapped",
    ),
    (
        cast(
            "Exile target creature. "
            "At the beginning of the next end step, return that card from exile to the "
            "battlefield.",
            "Ogre",
        ),
        "Ogre in exile",
        END,
        "Ogre under A",  # CR 110.2a
    ),
    (
        cast(
            "Target creature's owner puts it on the top or bottom of their library.",
            "Ogre",
            "B:top",
        ),
        then("Target player mills a card.", "B"),
        "Ogre in graveyard",
    ),
    (
        has(
            "Enchant creature\n{0}: Return ~ from your graveyard to the battlefield attached to "
            "target creature.",
            "Enchantment — Aura",
            zone="graveyard",
        ),
        use("Ogre"),
        f"{HERO}, on Ogre",
    ),
    (cast("Return to your hand all creature cards in your graveyard."), "Ghost in hand"),
    (
        has(
            "Whenever ~ deals combat damage to a player, look at that many cards from the top of "
            "your library. Put one of them into your hand and the rest into your graveyard."
        ),
        attack("Second", Hero="B"),
        FIGHT,
        "Hero tapped; B at 18; Second in hand; First in graveyard",
    ),
    (
        has(
            "Whenever ~ attacks, put a creature card from your hand onto the battlefield tapped "
            "and attacking."
        ),
        attack("C", Hero="B"),
        FIGHT,
        "Hero tapped; Cub under A, tapped; B at 18; C at 19",
    ),
    (
        cast(
            "Look at the top two cards of target player's library. "
            "Put one of them into that player's graveyard and the other on top of that player's "
            "library.",
            "B",
            "Pit",
        ),
        "Pit in graveyard",
    ),
    (cast("Return a creature card at random from your graveyard to your hand."), "Ghost in hand"),
    (
        cast("Sacrifice an artifact, a creature, and a land.", "Knight", "Forest"),
        "Relic in graveyard; Knight in graveyard; A Forest in graveyard",
    ),
    (
        cast(
            "Reveal the top three cards of your library. "
            "You may put a creature card and/or a land card from among them into your hand."
        ),
        "First in hand; Second in hand",
    ),
    (
        cast(
            "Look at the top three cards of your library. "
            "Put any number of them into your graveyard.",
            "First",
            "Third",
        ),
        "First in graveyard; Third in graveyard",
    ),
    (
        cast("Exile target creature."),
        then("Put target card from exile into its owner's graveyard."),
        "Bear in graveyard",
    ),
    (
        cast("Exile all creature cards from target player's hand and graveyard.", "B"),
        "Imp in exile; Zombie in exile",
    ),
    (
        has(
            "{0}: Exile target creature.\n"
            "{0}: Return all cards exiled with ~ to the battlefield under your control."
        ),
        use("Ogre"),
        cast("Exile target creature.", "Bird"),
        use(index=1),
        "Ogre under A; Bird in exile",
    ),
    (
        has(
            "{0}: Exile target creature.\n"
            "You may cast creature spells from among cards exiled with ~."
        ),
        use("Bird"),
        play("Bird"),
        f"Bird under A; {LAND}",
    ),
    (
        cast(KILL, "Bear"),
        then(
            "Return to your hand all creature cards in your graveyard that were put there from "
            "the battlefield this turn."
        ),
        "Bear in hand",
    ),
    (
        has("Cycling {2}", zone="graveyard"),
        cast("Return all cards with cycling from your graveyard to your hand."),
        "Hero in hand",
    ),
)
def test_moving(case):
    check(case)


JAILER = "When ~ enters, exile target creature an opponent controls until ~ leaves the battlefield."
OLD_JAILER = (
    "When ~ enters, exile another target creature.\n"
    "When ~ leaves the battlefield, return the exiled card to the battlefield under its owner's "
    "control."
)


@cases(
    (
        enters(JAILER, "Ogre"),
        "Hero under A; Ogre in exile",
        cast("Destroy target creature.", "Hero"),
        "Hero in graveyard; Ogre under B",
    ),
    # CR 610.3b
    (
        enters(JAILER, "Ogre", wait=True),
        RESOLVE_TOP,
        respond("Destroy target creature.", "Hero"),
        "Hero in graveyard",
    ),
    (
        enters(OLD_JAILER, "Ogre"),
        "Hero under A; Ogre in exile",
        cast("Exile target creature.", "Hero"),
        "Hero in exile; Ogre under B",
    ),
    (
        enters(OLD_JAILER, "Ogre", wait=True),
        RESOLVE_TOP,
        respond("Destroy target creature.", "Hero"),
        "Hero in graveyard; Ogre in exile",
    ),
    (
        enters(
            "When ~ enters, target opponent reveals their hand. "
            "You choose a nonland card from it. Exile that card until ~ leaves the battlefield.",
            "B",
        ),
        "Hero under A; Imp in exile",
        cast("Destroy target creature.", "Hero"),
        "Hero in graveyard; Imp in hand",
    ),
    # CR 800.4a: its owner leaves the game, and so it leaves the battlefield.
    (
        enters(JAILER, "Ogre"),
        "Hero under A; Ogre in exile",
        Step("", lambda g, seat: seat.concede()),
        "A out; Ogre under B",
    ),
)
def test_linked_exile(case):
    check(case)


@cases(
    (
        cast(
            "Search your library for a creature card, reveal it, put it into your hand, then "
            "shuffle."
        ),
        "First in hand",
    ),
    (
        cast(
            "Search your library for a basic land card, put it onto the battlefield tapped, "
            "then shuffle.",
            "Swamp",
        ),
        "A Swamp in play; A taps a land",
    ),
    (
        cast(
            "Search your library for up to two Forest cards, put them onto the battlefield, then "
            "shuffle."
        ),
        "A Forest in play x2",
    ),
    (
        cast(
            "Search your library for up to two basic land cards, reveal those cards, put one "
            "onto the battlefield tapped and the other into your hand, then shuffle.",
            "Island",
            "Swamp",
            "Swamp",
        ),
        "A Swamp in play; A taps a land; A Island in hand",
    ),
    (
        cast("Search your library for a card, then shuffle and put that card on top.", "Fourth"),
        then("Draw a card."),
        "Fourth in hand",
    ),
    (
        cast(
            "Search your library for an artifact card with mana value 1 or less, put it onto the "
            "battlefield, then shuffle."
        ),
        "Fourth under A",
    ),
    (
        cast(
            "Search your library for an instant card or an artifact card, reveal it, put it "
            "into your hand, then shuffle.",
            "Fourth",
        ),
        "Fourth in hand",
    ),
    (
        cast(
            "Search your library for a card named Third, put it into your graveyard, then shuffle."
        ),
        "Third in graveyard",
    ),
    (cast("Search your library for an enchantment card, put it into your hand, then shuffle."), ""),
    (
        cast(
            "Search your library and/or graveyard for a card named Ghost, reveal it, and put it "
            "into your hand. If you search your library this way, shuffle.",
            "Ghost",
        ),
        "Ghost in hand",
    ),
    (
        cast(
            "Destroy target creature. "
            "Its controller may search their library for a basic land card, put it onto the "
            "battlefield, then shuffle.",
            "Ogre",
            "B:Island",
        ),
        "Ogre in graveyard; B Island in play",
    ),
    (
        cast(
            "Each player searches their library for a creature card, puts it onto the "
            "battlefield, then shuffles."
        ),
        "First under A; Rat under B; Owl under C",
    ),
    (
        cast(
            "Look at the top three cards of your library. "
            "Put one of them into your hand and the rest into your graveyard.",
            "Second",
        ),
        "Second in hand; First in graveyard; Third in graveyard",
    ),
    (
        cast(
            "Look at the top two cards of your library. "
            "Put one into your hand and the other on the bottom of your library.",
            "Second",
        ),
        then("Draw a card."),
        "Second in hand; Third in hand",
    ),
    (
        cast(
            "Look at the top three cards of your library. "
            "You may reveal a creature card from among them and put it into your hand. "
            "Put the rest on the bottom of your library in a random order."
        ),
        then("Draw a card."),
        "First in hand; Fourth in hand",
    ),
    (
        cast(
            "Look at the top three cards of your library. "
            "You may reveal a creature card from among them and put it into your hand. "
            "Put the rest into your graveyard.",
            False,
        ),
        "First in graveyard; Second in graveyard; Third in graveyard",
    ),
    (
        cast(
            "Reveal the top three cards of your library. "
            "Put all land cards revealed this way into your hand and the rest into your "
            "graveyard."
        ),
        "Second in hand; First in graveyard; Third in graveyard",
    ),
    (
        cast(
            "Look at the top two cards of your library, then put them back in any order.", "Second"
        ),
        then("Draw a card."),
        "Second in hand",
    ),
    (
        cast(
            "Reveal the top card of your library. "
            "If it's a creature card, put it into your hand. Otherwise, you gain 1 life."
        ),
        "First in hand",
    ),
    (
        cast(
            "Reveal the top card of your library. "
            "If it's a land card, put it onto the battlefield. "
            "Otherwise, put it into your graveyard."
        ),
        "First in graveyard",
    ),
    (
        cast(
            "Reveal the top card of your library and put that card into your hand. "
            "You lose life equal to its mana value."
        ),
        "First in hand; A at 16",
    ),
    (
        cast(
            "Look at the top card of target player's library. "
            "You may put that card into their graveyard.",
            "B",
        ),
        "Rat in graveyard",
    ),
    (
        cast(
            "Reveal cards from the top of your library until you reveal an instant card. "
            "Put that card into your hand and the rest into your graveyard."
        ),
        "Third in hand; First in graveyard; Second in graveyard",
    ),
    (
        cast(
            "Reveal cards from the top of your library until you reveal an enchantment card. "
            "Put that card into your hand and the rest into your graveyard."
        ),
        "Third in graveyard; First in graveyard; Second in graveyard; Fourth in graveyard",
    ),
    (
        cast(
            "Look at the top card of target player's library. "
            "Put that card on the bottom of that library.",
            "B",
        ),
        then("Target player mills a card.", "B"),
        "Pit in graveyard",
    ),
)
def test_looking_and_searching(case):
    check(case)


@cases(
    (
        cast("Each player discards their hand, then draws that many cards."),
        f"{BOTH_HANDS}; Elk in graveyard; First in hand; Second in hand; Rat in hand; "
        "Pit in hand; Owl in hand",
    ),
    (
        MANUAL,
        cast(
            "Each player mills a card. "
            "Each player loses life equal to the mana value of the milled card."
        ),
        "First in graveyard; Rat in graveyard; Owl in graveyard; A at 16; B at 19; C at 19",
    ),
    (
        cast(
            "Each player reveals the top card of their library, then loses life equal to that "
            "card's mana value."
        ),
        "A at 16; B at 19; C at 19",
    ),
    (
        cast("Each opponent sacrifices a creature, then loses life equal to its power.", "B:Ogre"),
        "Ogre in graveyard; Golem in graveyard; B at 16; C at 19",
    ),
    (
        cast("Each player draws a card, then discards a card.", "First", "B:Rat", "C:Owl"),
        "First in graveyard; Rat in graveyard; Owl in graveyard",
    ),
    (
        cast("Each player may put a creature card from their hand onto the battlefield.", "B:no"),
        "Cub under A; Elk under C",
    ),
    (
        MANUAL,
        cast(
            "Each player may discard a card. If they do, they draw a card.", "Cub", "B:no", "C:no"
        ),
        "Cub in graveyard; First in hand",
    ),
    (
        cast(
            "Each opponent discards a card. You gain 2 life for each land card discarded this way.",
            "B:Cave",
        ),
        "Cave in graveyard; Elk in graveyard; A at 22",
    ),
    (
        cast("Each player draws a card. You gain 1 life for each card drawn this way."),
        "First in hand; Rat in hand; Owl in hand; A at 23",
    ),
    (
        cast(
            "Each player exiles the top card of their library. "
            "You gain 1 life for each card exiled this way."
        ),
        "First in exile; Rat in exile; Owl in exile; A at 23",
    ),
    (
        cast("Each opponent loses life equal to the number of cards in their hand."),
        "B at 18; C at 19",
    ),
    (
        MANUAL,
        cast(
            "Each player loses X life and mills X cards, where X is the number of artifacts they "
            "control."
        ),
        "A at 19; C at 19; First in graveyard; Owl in graveyard",
    ),
    (cast("Two target players each draw a card.", "B", "C"), "Rat in hand; Owl in hand"),
    (
        cast("Any number of target players each discard a card.", "B", "C", "B:Cave"),
        "Cave in graveyard; Elk in graveyard",
    ),
    (
        cast(
            "Two target players each lose life equal to the number of cards in their hand.",
            "B",
            "C",
        ),
        "B at 18; C at 19",
    ),
    (
        cast("Each player sacrifices an artifact or discards a card.", 0, "B:Cave", "C:0"),
        "Relic in graveyard; Cave in graveyard; Golem in graveyard",
    ),
    # CR 101.4: they enter together, and so each sees the other.
    (
        has("Whenever another creature enters, you gain 1 life.", zone="graveyard", by="C"),
        cast("Each player returns all creature cards from their graveyard to the battlefield."),
        "Hero under C; Ghost under A; Zombie under B; C at 22",
    ),
)
def test_each_player_has_their_own_share(case):
    check(case)


def test_the_rest_leaves_out_a_card_that_stayed_in_the_library():
    text = (
        "Look at the top three cards of your library. Put one of those cards on top of your "
        "library and the rest on the bottom of your library in a random order."
    )
    spell = cast(text, "Second")
    g = table(spell)
    spell(g)
    assert g.A.library[:2] == ["Second", "Fourth"]


@pytest.mark.parametrize(
    ("place", "above"), [("third", 2), ("fourth", 3), ("fifth", 4), ("sixth", 5), ("seventh", 6)]
)
def test_a_place_in_the_library(place, above):
    padding = [has("", name=f"Pad {letter}", zone="library") for letter in "XYZ"]
    tuck = cast(f"Put target creature into its owner's library {place} from the top.", "Bear")
    g = table(*padding, tuck)
    tuck(g)
    assert g.A.library.index("Bear") == above
