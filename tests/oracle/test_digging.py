"""Searching, revealing, drawing and discarding, and what was done "this way"."""

from bot.engine.events import events_for
from tests.oracle.table import (
    END,
    ORDINARY,
    OWN_UPKEEP,
    cases,
    cast,
    check,
    check_everywhere,
    enters,
    has,
    holds,
    land,
    respond,
    then,
    until,
    use,
)
from tests.support.made_up import card, creature

KINSHIP = (
    "{0}: You may look at the top card of your library. If it shares a creature type with ~, you "
    "may reveal it. If you do, you gain 4 life."
)
NO_GRAVES = has(
    "If a card would be put into a graveyard from anywhere, exile it instead.",
    "Enchantment",
    name="Peace",
    by="C",
)


def library_is(*names):
    return holds(lambda g: [g.name_of(c) for c in g.game.player(0).library] == list(names))


@cases(
    (has(KINSHIP, "Creature — Elf"), use(True, True), "A at 24"),
    (has(KINSHIP), use(True, True), ""),
    (
        cast(
            "Search your library for a land card with a basic land type, put it into your hand, "
            "then shuffled.",
            "Island",
        ),
        "A Island in hand",
    ),
    (
        has(creature("Hero", "1/1", cost="{W}")),
        cast(
            "Search your library for a card that shares a color with a creature you control, put "
            "it into your hand, then shuffle.",
            "Third",
        ),
        "Third in hand",
    ),
    (
        cast(
            "Search your graveyard, hand, and/or library for a card named Cub and/or a card named "
            "First and put them onto the battlefield. If you search your library this way, "
            "shuffle.",
            "Cub",
            "First",
        ),
        "Cub under A; First under A",
    ),
    (
        cast(
            "Search your graveyard and/or library for a creature card and put it onto the "
            "battlefield. If you search your library this way, you lose 1 life.",
            "Ghost",
        ),
        "Ghost under A",
    ),
    (
        cast(
            "Search your library for an artifact card, an instant card, or a Goblin card, put it "
            "into your hand, then shuffle.",
            "Third",
        ),
        "Third in hand",
    ),
    (
        cast(
            "Search your library for a land card of each basic land type, put those cards into "
            "your hand, then shuffle.",
            "Plains",
            "Island",
            "Swamp",
            "Mountain",
            "Forest",
        ),
        "A Forest in hand; A Island in hand; A Mountain in hand; A Plains in hand; A Swamp in hand",
    ),
    (
        cast(
            "Search your library for a creature card, put it onto the battlefield under target "
            "player's control, then shuffle.",
            "B",
            "First",
        ),
        "First under B",
    ),
    (
        cast(
            "Search your library for a card, then shuffle and put that card third from the top.",
            "First",
        ),
        holds(lambda g: g.name_of(g.game.player(0).library[2]) == "First"),
    ),
    (
        cast(
            "Reveal cards from the top of your library until you reveal two nonland cards. Put "
            "those cards into your hand and all other cards revealed this way into your graveyard."
        ),
        "First in hand; Second in graveyard; Third in hand",
    ),
    (
        cast(
            "Exile cards from the top of your library until you exile two permanent cards. Put "
            "those permanent cards onto the battlefield."
        ),
        "First under A; Second under A",
    ),
    (
        cast(
            "Choose land or nonland. Reveal cards from the top of your library until you reveal a "
            "card of the chosen kind. Put that card into your hand and the rest into your "
            "graveyard.",
            "Nonland",
        ),
        "First in hand",
    ),
    (  # what is revealed is not among "the rest"
        cast(
            "Look at the top three cards of your library. You may reveal up to two creature "
            "and/or land cards from among them, then put the rest on the bottom of your library "
            "in a random order. Put all land cards revealed this way onto the battlefield tapped "
            "and put all creature cards revealed this way into your hand.",
            True,
            "First",
            "Second",
        ),
        "First in hand; Second under A, tapped",
        library_is("Fourth", "Third"),
        holds(lambda g: sum(e.origin == e.dest == "library" for e in g.game.state.history) == 1),
    ),
    (
        cast(
            "Put two cards from your hand both on top of your library or both on the bottom of "
            "your library.",
            "On the bottom",
        ),
        library_is("First", "Second", "Third", "Fourth", "Cub", "Trick"),
    ),
    (
        cast(
            "Put target card from a graveyard on the top or bottom of its owner's library.",
            "Ghost",
            "On top",
        ),
        library_is("Ghost", "First", "Second", "Third", "Fourth"),
    ),
    (
        has(creature("Giant", "5/5", cost="{5}"), zone="graveyard"),
        cast(
            "Return up to two target creature cards from your graveyard to your hand. If you "
            "control a Bear, you may put one of those cards with mana value 4 or less onto the "
            "battlefield instead of putting it into your hand.",
            "Ghost",
            "Giant",
            True,
        ),
        "Ghost under A; Giant in hand",
    ),
    *(
        (
            cast(
                "Search your library for a creature card, reveal it, put it into your hand, then "
                "shuffle. You may put that card onto the battlefield instead of putting it into "
                f"your hand if you control a {kind}.",
                "First",
                True,
            ),
            f"First {where}",
        )
        for kind, where in (("Bear", "under A"), ("Goblin", "in hand"))
    ),
    (
        cast(
            "Look at the top card of your library. You may reveal a creature card from among the "
            "top two cards of your library. If that card has mana value 2 or less, you may put it "
            "onto the battlefield. If you didn't put the revealed card onto the battlefield this "
            "way, put it into your hand.",
            True,
        ),
        "First in hand",
    ),
    (
        has(
            "Whenever you manifest dread, put a card you put into your graveyard this way into "
            "your hand."
        ),
        cast("Manifest dread.", "First"),
        holds(lambda g: "Second" in [g.name_of(c) for c in g.game.player(0).hand]),
    ),
)
def test_libraries(case):
    check(case)


@cases(
    (
        cast("Target player reveals their hand and discards all nonland cards.", "B"),
        "Imp in graveyard",
    ),
    (
        cast(
            "Choose a nonland card name. Target player reveals their hand and discards all cards "
            "with that name.",
            "A",
            "Cub",
        ),
        "Cub in graveyard",
    ),
    (
        cast(
            "As an additional cost to cast this spell, sacrifice a creature.\n"
            "Target player reveals their hand and discards all cards of each of the sacrificed "
            "creature's colors.",
            "A",
            "Bear",
        ),
        "Bear in graveyard; Cub in graveyard",
    ),
    (cast("Choose one card in your hand and discard the rest.", "Cub"), "Trick in graveyard"),
    (
        cast(
            "Target opponent reveals their hand. You gain 1 life for each Imp and black card in "
            "it.",
            "B",
        ),
        "A at 21",
    ),
    (
        cast(
            "Target opponent discards three cards. If fewer than three cards were discarded this "
            "way, you gain life equal to the difference.",
            "C",
        ),
        "A at 22; Elk in graveyard",
    ),
    (
        enters(
            "When ~ enters, if you have fewer than seven cards in hand, you gain life equal to "
            "the difference."
        ),
        "A at 25; Hero under A",
    ),
    (
        cast("Return target permanent to its owner's hand, then that player loses 1 life.", "Ogre"),
        "B at 19; Ogre in hand",
    ),
    (
        has("Whenever a permanent is returned to a player's hand, that player loses 1 life."),
        cast("Return target permanent to its owner's hand.", "Golem"),
        "C at 19; Golem in hand",
    ),
    (
        cast(
            "Target opponent reveals their hand. You may choose a nonland card from it. If you "
            "do, they discard it. Otherwise, they lose 2 life.",
            "B",
            False,
        ),
        "B at 18",
    ),
    (
        cast(
            "Target opponent reveals their hand. You choose a creature card from it, then choose "
            "a creature card from their graveyard. Exile the chosen cards.",
            "B",
        ),
        "Imp in exile; Zombie in exile",
    ),
    (
        cast(
            "Target opponent loses 3 life unless they sacrifice a creature or discards a card.",
            "C",
            "C:yes",
            "C:Discards a card",
        ),
        "Elk in graveyard",
    ),
    (
        has(
            "Whenever you discard a card, return the discarded card from your graveyard to your "
            "hand. You gain 1 life."
        ),
        cast("Discard a card.", "Cub"),
        "A at 21",
    ),
    (
        cast(
            "Any number of target opponents each discard a card. For each of those opponents who "
            "didn't discard a card with mana value 3 or greater, you gain 1 life.",
            "B",
            "C",
            "B:Imp",
        ),
        "A at 21; Elk in graveyard; Imp in graveyard",
    ),
    (
        cast(
            "Each player may discard a card. Each player who discarded a card this way gains 2 "
            "life.",
            False,
            "B:no",
            "C:yes",
        ),
        "C at 22; Elk in graveyard",
    ),
    (
        cast(
            "Target player discards two cards. Put up to one land card discarded this way onto "
            "the battlefield tapped under your control.",
            "B",
            "Cave",
        ),
        "Cave under A, tapped; Imp in graveyard",
    ),
    (
        cast(
            "You gain 1 life if you control the creature with the greatest power or tied for the "
            "greatest power."
        ),
        "",
    ),
    (
        has("", size="4/1"),
        cast(
            "You gain 1 life if you control the creature with the greatest power or tied for the "
            "greatest power."
        ),
        "A at 21",
    ),
)
def test_hands(case):
    check(case)


def hand_size(seat, size):
    return holds(lambda g: len(g.game.player(seat).hand) == size)


@cases(
    (cast("Draw up to three cards.", 2), "First in hand; Second in hand"),
    (
        cast("Discard your hand, then draw that many cards minus one."),
        "Cub in graveyard; First in hand; Trick in graveyard",
    ),
    (
        cast("Shuffle the cards from your hand into your library, then draw that many cards."),
        hand_size(0, 2),
    ),
    (
        has(creature("Newt", "1/1"), by="C", zone="library"),
        cast(
            "Each player discards their hand, then draws cards equal to the greatest number of "
            "cards a player discarded this way."
        ),
        hand_size(2, 2),
    ),
    (
        cast(
            "Target player discards two cards, then draws as many cards as they discarded this "
            "way.",
            "C",
        ),
        "Elk in graveyard; Owl in hand",
    ),
)
def test_drawing(case):
    check(case, ORDINARY)


BURIED = "You gain 1 life for each card put into a graveyard this way."
EITHER = (
    "Destroy target permanent. If a permanent you controlled or a token was destroyed this way, "
    "you gain 1 life."
)


@cases(
    (cast(f"Mill two cards. {BURIED}"), "A at 22; First in graveyard; Second in graveyard"),
    (
        NO_GRAVES,
        cast(f"Mill two cards. {BURIED}"),
        "First in exile; Second in exile; Spell in exile",
    ),
    (cast(f"Destroy all artifacts. {BURIED}"), "A at 22; Golem in graveyard; Relic in graveyard"),
    (
        NO_GRAVES,
        cast(f"Destroy all artifacts. {BURIED}"),
        "Golem in exile; Relic in exile; Spell in exile",
    ),
    (
        cast(
            "Destroy all artifacts. Return a creature card put into a graveyard this way to the "
            "battlefield under your control."
        ),
        "Golem under A; Relic in graveyard",
    ),
    (cast(EITHER, "Relic"), "A at 21; Relic in graveyard"),
    (cast(EITHER, "Charm"), "Charm in graveyard"),
    (  # its controller, and not its owner
        cast("Gain control of target creature.", "Golem"),
        then(
            "Exile all artifacts. For each permanent exiled this way, its controller gains 1 life."
        ),
        "A at 22; Golem in exile; Relic in exile",
    ),
    (
        cast(
            "Exile two target cards from target player's graveyard. For each card exiled this "
            "way, that player loses 1 life.",
            "A",
            "Ghost",
            "Echo",
        ),
        "A at 18; Echo in exile; Ghost in exile",
    ),
    *(
        (
            cast(
                "Mill a card. You may put a permanent card from among the cards milled this way "
                f"into your hand. If you control a Goblin or returned {kind} card to your hand "
                "this way, you gain 1 life.",
                True,
            ),
            f"{life}First in hand",
        )
        for kind, life in (("an Elf", "A at 21; "), ("a Goblin", ""))
    ),
)
def test_this_way(case):
    check(case)


@cases(
    (
        cast("Target player gains 2 life at the beginning of the next end step.", "B"),
        "",
        END,
        "B at 22",
    ),
    (
        cast(
            "Target creature gets +1/+0 until end of turn. When it dies under your control this "
            "turn, you gain 2 life.",
            "Ogre",
        ),
        then("Destroy target creature.", "Ogre"),
        "Ogre in graveyard",
    ),
    (
        cast(
            "Target creature gets +1/+0 until end of turn. When it dies under your control this "
            "turn, you gain 2 life.",
            "Bear",
        ),
        then("Destroy target creature.", "Bear"),
        "A at 22; Bear in graveyard",
    ),
    (
        cast("You gain 9 life.", wait=True),
        respond(
            "Counter target spell. Its controller may gain 2 life at the beginning of the next "
            "turn's upkeep.",
            "Spell",
        ),
        OWN_UPKEEP,
        until("main1", True),
        "A at 22",
    ),
)
def test_put_off(case):
    check_everywhere(case)


GLIMPSE = (
    "Exile the top two cards of your library. You may play those cards this turn. At the "
    "beginning of the next end step, if any of those cards remain exiled, put them into your "
    "graveyard, then create a 0/1 colorless Spawn creature token for each card put into your "
    "graveyard this way. "
)
GLIMPSE += 'Those tokens have "Sacrifice this creature: You gain 1 life."'
WRONG = (
    "Destroy target creature. If a creature card is put into a graveyard this way, return it to "
    "the battlefield under your control. Sacrifice it at the beginning of your next end step."
)
LOOK = "Look at the top three cards of your library. "


@cases(
    (
        cast(GLIMPSE),
        land("Second"),
        END,
        "A gets 0/1 Spawn; First in graveyard; Second under A",
        use(name="Spawn"),
        "A at 21",
    ),
    (cast(WRONG, "Ogre"), "Ogre under A", END, "Ogre in graveyard"),
    (has("Indestructible"), cast(WRONG, "Hero"), END, ""),
    (  # the last sentence is under no condition
        has(card("Dirt", "", "Land"), zone="library"),
        cast(
            "Reveal the top card of your library. If a creature card is revealed this way, you "
            "may have creatures you control become copies of that card until end of turn. You may "
            "put that card on the bottom of your library.",
            True,
        ),
        library_is("First", "Second", "Third", "Fourth", "Dirt"),
    ),
    (
        cast(
            f"{LOOK}Put one of those cards into your hand and the rest on the bottom of your "
            "library in any order. Put each of those cards into your hand instead if you control "
            "a Bear."
        ),
        "First in hand; Second in hand; Third in hand",
    ),
    *(
        (
            cast(
                f"{LOOK}You may reveal a creature or land card from among them and put it into "
                "your hand. If you control a Bear, you may instead reveal two creature and/or "
                "land cards from among them and put them into your hand. Put the rest into your "
                "graveyard.",
                *answers,
            ),
            result,
        )
        for answers, result in (
            ((True,), "First in hand; Second in hand; Third in graveyard"),
            ((False, True, "Second"), "First in graveyard; Second in hand; Third in graveyard"),
        )
    ),
    (
        cast(
            "Search your library for a Demon card, reveal it, put it into your hand, then "
            "shuffle. If you control a Bear, instead search your library for any card, put it "
            "into your hand, then shuffle.",
            "Third",
        ),
        "Third in hand",
    ),
    (
        enters(
            "When ~ enters, destroy all artifacts. For each permanent put into a graveyard this "
            "way, its controller creates a 3/3 green Elephant creature token."
        ),
        "A gets 3/3 Elephant; C gets 3/3 Elephant; Golem in graveyard; Hero under A; Relic in "
        "graveyard",
    ),
    (
        cast(
            "Create a 1/1 green Wolf creature token. "
            'It has "This creature gets +1/+1 for each card named ~ in each graveyard."'
        ),
        "A gets 2/2 Wolf",
    ),
)
def test_sentences_that_go_together(case):
    check(case)


BOOKWORM = (
    "You lose 1 life unless a permanent entered the battlefield face down under your control this "
    "turn or you turned a permanent face up this turn."
)


def face_down(count):
    return holds(lambda g: sum(obj.face_down for obj in g.game.state.objects.values()) == count)


@cases(
    (cast(BOOKWORM), "A at 19"),
    (
        then("Manifest the top card of your library."),
        cast(BOOKWORM),
        holds(lambda g: g.A.life == 20),
    ),
    (
        has("Disguise {1}", name="Spy"),
        has("Disguise {1}", name="Mole"),
        cast(
            "Exile any number of face-up creatures you control with disguise in a face-down pile, "
            "shuffle that pile, then cloak them.",
            "Spy",
            "Mole",
        ),
        face_down(2),
        holds(
            lambda g: (
                not {"Spy", "Mole"}
                & {e.name for e in events_for(g.game.events, 1) if e.origin == "exile"}
            )
        ),
    ),
    (
        cast("Target player discards two cards.", "B"),
        then(
            "Choose target opponent. You gain life equal to the number of cards that player "
            "discarded this turn.",
            "B",
        ),
        "A at 22; Cave in graveyard; Imp in graveyard",
    ),
    (
        has(
            "Whenever a creature with power equal to its toughness enters under your control, you "
            "gain 1 life."
        ),
        enters("", name="Even"),
        enters("", name="Odd", size="1/2"),
        "A at 21; Even under A; Odd under A",
    ),
    (
        cast(
            "Return target creature card and all other cards with the same name as that card from "
            "your graveyard to your hand.",
            "Ghost",
        ),
        "Ghost in hand",
    ),
    (
        cast("Look at a card at random in target player's hand.", "C"),
        holds(
            lambda g: [e.name for e in events_for(g.game.events, 0) if e.kind == "look"] == ["Elk"]
        ),
        holds(lambda g: not any(e.name == "Elk" for e in events_for(g.game.events, 1))),
    ),
)
def test_what_is_hidden_or_remembered(case):
    check(case)
