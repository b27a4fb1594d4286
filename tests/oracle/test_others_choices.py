"""Cards that an opponent picks, that are picked for each player, or that others describe."""

from tests.oracle.table import (
    END,
    NEXT_TURN,
    ORDINARY,
    OWN_TURN,
    aimed,
    cases,
    cast,
    check,
    check_everywhere,
    has,
    holds,
    refused,
    use,
)
from tests.support.made_up import card, creature

PILES = (
    "Target opponent looks at the top three cards of your library and separates them into a "
    "face-down pile and a face-up pile. Put one pile into your hand and the other into your "
    "graveyard."
)
NAMING = (
    "Target player chooses a card name, then reveals the top card of their library. If that card "
    "has the chosen name, that player puts it into their hand. If it doesn't, the player puts it "
    "into their graveyard."
)
THROW = (
    "As an additional cost to cast this spell, sacrifice a creature or sacrifice a Knight "
    "creature.\n"
    "If the Knight creature was sacrificed, you gain 1 life."
)


def library_is(seat, *names):
    return holds(lambda g: [g.name_of(c) for c in g.game.player(seat).library] == list(names))


def buried(name, cost="{1}", kind="Spirit"):
    return has(creature(name, "1/1", cost=cost, kind=kind), zone="graveyard")


@cases(
    (
        cast("An opponent chooses a creature you control and exiles it.", "C", "C:Knight"),
        "Knight in exile",
    ),
    (
        cast(
            "Return a nonland card of an opponent's choice from your graveyard to your hand.",
            "B",
            "B:Echo",
        ),
        "Echo in hand",
    ),
    (
        buried("Wisp"),
        cast(
            "Choose up to two target creature cards in your graveyard. An opponent chooses one of "
            "them. Return that card to your hand. Return the other to the battlefield. It gains "
            "haste.",
            "Ghost",
            "Wisp",
            "B",
            "B:Ghost",
        ),
        "Ghost in hand; Wisp under A, has haste",
    ),
    (cast("Exile a creature card from each graveyard."), "Ghost in exile; Zombie in exile"),
    (
        cast(
            "Choose one card in each graveyard. Their owners shuffle those cards into their "
            "libraries.",
            "Echo",
        ),
        "Echo in library; Zombie in library",
    ),
    (
        cast(
            "For each opponent, destroy up to one creature that player controls.", "Bird", "Golem"
        ),
        "Bird in graveyard; Golem in graveyard",
    ),
    (
        has(
            "Whenever a player casts an instant spell, each of that player's opponents gains 1 "
            "life."
        ),
        cast("You gain 3 life.", by="B"),
        "A at 21; B at 23; C at 21",
    ),
    (
        cast(PILES, "B", "B:First", "2 face down"),
        "First in graveyard; Second in hand; Third in hand",
    ),
    (
        cast(PILES, "B", "B:First", "First"),
        "First in hand; Second in graveyard; Third in graveyard",
    ),
    (cast(NAMING, "B", "B:Imp"), "Rat in graveyard"),
    (
        has(creature("Imp", "1/1"), by="B", zone="library"),
        cast(NAMING, "B", "B:Imp"),
        holds(lambda g: len(g.game.player(1).hand) == 3),
    ),
    (cast(THROW, 1), "A at 21; Knight in graveyard"),
    (cast(THROW, 0, "Knight"), "Knight in graveyard"),
    (
        cast("Any number of target players each mill a card and lose 1 life.", "B", "C"),
        "B at 19; C at 19; Owl in graveyard; Rat in graveyard",
    ),
    (
        cast(
            "Each player may search their library for a card and put that card into their hand. "
            "Then each player who searched their library this way gains 1 life.",
            False,
            "B:no",
            "C:yes",
            "C:Owl",
        ),
        "C at 21; Owl in hand",
    ),
    (
        cast(
            "Each other player may put a creature card onto the battlefield from their hand.",
            "B:yes",
            "C:no",
        ),
        "Imp under B",
    ),
    (
        cast(
            "Discard your hand. Target opponent sacrifices a creature for each card discarded "
            "this way.",
            "B",
        ),
        "Bird in graveyard; Cub in graveyard; Ogre in graveyard; Trick in graveyard",
    ),
    (
        cast(
            "Each player sacrifices all creatures they control. Then each player returns all "
            "creature cards from their graveyard that weren't put there this way to the "
            "battlefield."
        ),
        "Bear in graveyard; Bird in graveyard; Ghost under A; Golem in graveyard; Knight in "
        "graveyard; Ogre in graveyard; Zombie under B",
    ),
    (
        cast(
            "Destroy target creature. If its controller has more than one cards in hand, they "
            "exile cards from their hand equal to the difference.",
            "Ogre",
            "B:Cave",
        ),
        "Cave in exile; Ogre in graveyard",
    ),
)
def test_others_choices(case):
    check(case)


@cases(
    (
        buried("Wisp"),
        has(
            "Whenever another creature you control dies, return target creature card with lesser "
            "mana value from your graveyard to the battlefield."
        ),
        cast("Destroy target creature.", "Bear"),
        "Bear in graveyard; Wisp under A",
    ),
    (
        cast(
            "Discard a card. Search your library for a card with the same mana value as that "
            "card, put it into your hand, then shuffle.",
            "Cub",
            "Fourth",
        ),
        "Cub in graveyard; Fourth in hand",
    ),
    (
        has(card("Moss", "{1}", "Enchantment — Aura", "Enchant land"), zone="library"),
        cast(
            "Choose target creature. Search your library for an Aura card that could enchant that "
            "creature, put it into your hand, then shuffle.",
            "Bear",
            "OK",
        ),
        "",
    ),
    *(
        (
            has(card("Cloak", "{1}", "Enchantment — Aura", "Enchant creature"), zone="library"),
            cast(
                f"Choose target creature. Search your library for an Aura card {words}, put it "
                "into your hand, then shuffle.",
                "Bear",
                "Cloak",
            ),
            "Cloak in hand",
        )
        for words in ("with enchant creature", "that could enchant that creature")
    ),
    (
        has(card("Dirt", "", "Land"), zone="library"),
        has(card("Sand", "", "Land"), zone="library"),
        cast(
            "Mill two cards. If two cards that share a card type were milled this way, you gain 1 "
            "life and repeat this process."
        ),
        "A at 21; Dirt in graveyard; First in graveyard; Sand in graveyard; Second in graveyard",
    ),
    (
        has(
            "Exile target Ogre, creature with flying, or enchantment.",
            "Instant",
            name="Spell",
            zone="hand",
        ),
        refused(aimed("Spell", "Golem")),
        aimed("Spell", "Bird"),
        "Bird in exile",
    ),
    (
        cast(
            "Put target creature into its owner's library just beneath the top two cards of that "
            "library.",
            "Bear",
        ),
        library_is(0, "First", "Second", "Bear", "Third", "Fourth"),
    ),
    (
        cast(
            "Search your library for a creature card, put it into your hand or graveyard, then "
            "shuffle.",
            "First",
            "Graveyard",
        ),
        "First in graveyard",
    ),
    (
        has("Discard ~: Shuffle ~ into your library from your graveyard.", zone="hand"),
        use(),
        "Hero in library",
    ),
    (
        cast(
            "Choose target player. Return half the creatures they control to their owner's hand, "
            "rounded up.",
            "B",
            "Bird",
        ),
        "Bird in hand",
    ),
    (
        cast("Return all creatures to their owners' hands except for Bears, Knights, and Ogres."),
        "Bird in hand; Golem in hand",
    ),
    *(
        (
            cast(
                "You gain 1 life, then return target creature to its owner's hand. If you "
                f"control a {kind}, you may put that creature on top of its owner's library "
                "instead.",
                "Ogre",
                True,
            ),
            f"A at 21; Ogre in {zone}",
        )
        for kind, zone in (("Bear", "library"), ("Goblin", "hand"))
    ),
    (
        cast(
            "You may exile ~ and two cards from your graveyard. If you do, you gain 1 life.", True
        ),
        "A at 21; Echo in exile; Ghost in exile; Spell in exile",
    ),
    (cast("You may exile ~ and three cards from your graveyard. If you do, you gain 1 life."), ""),
    (
        cast(
            "Discard two cards unless you discard an instant or sorcery card or a creature card "
            "with flying.",
            True,
        ),
        "Trick in graveyard",
    ),
    (
        cast(
            "Surveil 3. Then for each card you put on top of your library, you lose 3 life.",
            "top",
            "graveyard",
        ),
        "A at 14; Second in graveyard",
    ),
    (
        cast(
            "Exile two target creature cards from graveyards. For each card exiled this way, "
            "create a token that's a copy of that card."
        ),
        "A gets 2/3 Zombie; A gets 3/1 Ghost; Ghost in exile; Zombie in exile",
    ),
    (
        cast(
            "If the top card of target player's graveyard is a creature card, put that card on "
            "top of that player's library.",
            "B",
        ),
        "Zombie in library",
    ),
    (
        cast(
            "If the top card of target player's graveyard is a creature card, put that card on "
            "top of that player's library.",
            "A",
        ),
        "",
    ),
    (
        cast(
            "Reveal the top two cards of your library and put all of them that are Elves into "
            "your hand. Put the rest into your graveyard."
        ),
        "First in hand; Second in graveyard",
    ),
    (
        cast(
            "Exile a card from an opponent's graveyard. Then search its owner's graveyard, hand, "
            "and library for up to four cards with that name and exile them. That player shuffles."
        ),
        "Zombie in exile",
    ),
    (
        has(
            "Whenever one or more cards are put into exile from your library and/or your "
            "graveyard, you gain 1 life."
        ),
        cast("Exile your graveyard and the top card of your library. Exile your hand."),
        "A at 21; Cub in exile; Echo in exile; First in exile; Ghost in exile; Trick in exile",
    ),
    (
        has("Whenever a creature card is put into a graveyard from a library, you gain 1 life."),
        cast("Mill two cards. Destroy target creature.", "Ogre"),
        "A at 21; First in graveyard; Ogre in graveyard; Second in graveyard",
    ),
    (
        cast(
            "Destroy all creatures. You gain 1 life for each creature put into your graveyard "
            "from the battlefield this turn."
        ),
        holds(lambda g: g.A.life == 22),
    ),
    (
        cast(
            "Exile target card from an opponent's graveyard. If no cards are in that graveyard, "
            "you gain 1 life."
        ),
        "A at 21; Zombie in exile",
    ),
    (
        has(
            "{0}: Exile target card from a graveyard.\n"
            "Put a card exiled with ~ into its owner's graveyard: You gain 1 life."
        ),
        refused(use(index=1)),
        use("Ghost"),
        use(index=1),
        "A at 21",
    ),
    (
        has("You may discard ~ any time you could cast an instant.", zone="hand"),
        use(),
        "Hero in graveyard",
    ),
    (
        has(
            "{0}: You gain 1 life if this is the first time this ability has resolved this turn. "
            "If it's the second time, you gain 5 life."
        ),
        use(),
        use(),
        use(),
        "A at 26",
    ),
    (
        cast(
            "Destroy target creature. You gain 1 life for each creature card in each graveyard.",
            "Ogre",
        ),
        "A at 23; Ogre in graveyard",
    ),
)
def test_cards_described_and_placed(case):
    check(case)


LONELY = (
    "At the beginning of your end step, if ~ is the only creature card in your graveyard, return "
    "~ to the battlefield."
)
LATER_DRAWS = (
    "Whenever a player draws a card except the first one they draw in each of their draw steps, "
    "you gain 1 life."
)
FIRST_DRAW = (
    "Reveal the first card you draw each turn. Whenever you reveal a creature card this way, you "
    "gain 1 life."
)


@cases(
    (has(LONELY, zone="graveyard"), END, ""),
    (
        has(LONELY, zone="graveyard"),
        cast("Exile target card from a graveyard.", "Ghost"),
        END,
        "Ghost in exile; Hero under A",
    ),
    (
        has(LATER_DRAWS),
        OWN_TURN,
        holds(lambda g: g.A.life == 20),
        cast("Draw a card."),
        holds(lambda g: g.A.life == 21),
    ),
    (
        has(
            "{0}: Exile ~ and return it to the battlefield under its owner's control at the "
            "beginning of the next end step."
        ),
        use(),
        "Hero in exile",
        END,
        "Hero under A",
    ),
    (
        has("{0}: Sacrifice ~ at the beginning of the next end step and you gain 1 life."),
        use(),
        "A at 21",
        END,
        "Hero in graveyard",
    ),
    *(
        (
            cast(
                "At the beginning of the next end step, you gain 1 life unless you control a "
                f"{kind}."
            ),
            "",
            END,
            result,
        )
        for kind, result in (("Bear", ""), ("Goblin", "A at 21"))
    ),
    (
        cast(
            "Target player exiles all cards from their hand face down. At the beginning of the "
            "end step of that player's next turn, that player returns those cards to their hand.",
            "B",
        ),
        END,
        "Cave in exile; Imp in exile",
        NEXT_TURN,
        holds(lambda g: g.game.state.active == 1 and len(g.game.player(1).exile) == 2),
        END,
        holds(lambda g: not g.game.player(1).exile),
    ),
)
def test_in_later_steps(case):
    check_everywhere(case)


@cases(
    (
        has(FIRST_DRAW),
        cast("Draw two cards."),
        "A at 21; First in hand; Second in hand",
        holds(lambda g: [e.name for e in g.game.events if e.kind == "reveal"] == ["First"]),
    ),
    (
        has(FIRST_DRAW),
        has(card("Dirt", "", "Land"), zone="library"),
        cast("Draw two cards."),
        "Dirt in hand; First in hand",
    ),
)
def test_the_first_card_drawn(case):
    check(case, ORDINARY)
