"""Rarer words for where things come from and go."""

from tests.oracle.table import (
    aimed,
    aura,
    cases,
    cast,
    check_everywhere,
    enters,
    has,
    holds,
    is_manual,
    land,
    play,
    refused,
    respond,
    then,
    use,
)


def top(seat, name, end=0):
    return holds(lambda g: g.name_of(g.game.player(seat).library[end]) == name)


def alone_in_library(seat, name):
    """So that a shuffle has only one outcome."""
    exiled = f"Exile the top {name} cards of target player's library."
    return cast(exiled, seat, name="Sequel")


WARP = (
    "The owner of target permanent shuffles it into their library, then reveals the top card of "
    "their library. If it's a permanent card, they put it onto the battlefield."
)
EMPTIED = (alone_in_library("B", "two"), "Rat in exile; Pit in exile")
ONE_LEFT = (alone_in_library("A", "three"), "First in exile; Second in exile; Third in exile")
ANGEL = (
    "When ~ enters, you may exile up to three other target creatures from the battlefield and/or "
    "creature cards from graveyards.\n"
    "When ~ leaves the battlefield, return the exiled cards to their owners' hands."
)
DETOUR = (
    "The owner of target spell, nonland permanent, or card in a graveyard puts it on the top or "
    "bottom of their library."
)
LAUNDERER = (
    "When ~ dies, return another target creature card with equal or lesser power from your "
    "graveyard to the battlefield."
)
KILL = "Destroy target creature."
SPECTER = (
    "{0}: Exile the top two cards of target player's library.\n"
    "You may play lands and cast spells from among cards exiled with ~."
)
FARMER = (
    "Search your library for an Elf card and reveal it. If an opponent controls more lands than "
    "you, put it onto the battlefield tapped. Otherwise put it into your hand. Then shuffle."
)
CRUMPLE = (
    "Counter target spell. If that spell is countered this way, put it on the bottom of its "
    "owner's library instead of into that player's graveyard."
)
APPRAISER = (
    "Exile up to one target creature card from a graveyard. "
    "If a card is put into exile this way, you gain 2 life."
)

CHAMPION = (
    "Look at the top three cards of your library. Exile one face down and put the rest on the "
    "bottom of your library in any order. For as long as it remains exiled, you may look at that "
    "card and you may cast it if it's a creature spell."
)


@cases(
    (cast(CHAMPION, "First"), "First in exile", play("First"), "First under A; A taps a land x4"),
    (cast(CHAMPION, "Third"), refused(play("Third")), refused(play("First")), "Third in exile"),
    (
        *EMPTIED,
        cast("Gain control of target creature.", "Ogre", name="Reply"),
        "Ogre under A",
        cast(WARP, "Ogre"),
        "Ogre under B",
    ),
    (
        *ONE_LEFT,
        cast("Shuffle your library, then reveal the top card. Put it into your hand."),
        "Fourth in hand",
    ),
    (
        cast("Shuffle your library, then exile the top four cards."),
        "First in exile; Second in exile; Third in exile; Fourth in exile",
    ),
    (
        enters(ANGEL, "Ogre", "Zombie", "Ghost", True),
        "Hero under A; Ogre in exile; Zombie in exile; Ghost in exile",
        then(KILL, "Hero"),
        "Hero in graveyard; Ogre in hand; Zombie in hand; Ghost in hand",
    ),
    (
        *EMPTIED,
        cast(
            "The owner of target permanent shuffles it into their library, then draws a card.",
            "Charm",
        ),
        "Charm in hand",
    ),
    (cast(DETOUR, "Zombie"), "Zombie in library"),
    (cast(DETOUR, "Charm"), "Charm in library"),
    (respond("You gain 5 life.", wait=True), cast(DETOUR, "Reply"), "Reply in library"),
    (has(DETOUR, "Instant", zone="hand"), refused(aimed("Hero", "Bog")), ""),
    (
        cast("Return target creature you own from the battlefield to your hand.", "Bear"),
        "Bear in hand",
    ),
    (
        cast("Destroy all creatures with power 2 or less."),
        cast("Discard a creature card.", "Cub", name="Reply"),
        "Bear in graveyard; Bird in graveyard; Golem in graveyard; Cub in graveyard",
        then(
            "Return to your hand all creature cards that were put into your graveyard from the "
            "battlefield this turn."
        ),
        "Bear in hand",
    ),
    (has(LAUNDERER), cast(KILL, "Hero"), "Hero in graveyard"),
    (
        has(LAUNDERER),
        then("Target creature gets +1/+0 until end of turn.", "Hero"),
        cast(KILL, "Hero"),
        "Hero in graveyard; Ghost under A",
    ),
    (
        cast(
            "Look at the top three cards of target player's library. "
            "Put one back and the rest into that player's graveyard.",
            "B",
            "Pit",
        ),
        "Rat in graveyard",
        top(1, "Pit"),
    ),
    (
        has(
            "When ~ dies, search your library for up to X creature and/or artifact cards, where X "
            "is ~'s power, put them onto the battlefield, then shuffle."
        ),
        cast(KILL, "Hero", "First", "Fourth"),
        "Hero in graveyard; First under A; Fourth under A",
    ),
    (
        cast(
            "Search your library for a number of nonland cards equal to the number of creatures "
            "you control, put them into your hand, then shuffle.",
            "First",
            "Third",
        ),
        "First in hand; Third in hand",
    ),
    (
        cast(
            "Return a creature card from your graveyard to the battlefield with a number of +1/+1 "
            "counters on it equal to the number of opponents you have."
        ),
        "Ghost under A, 5/3, 2 +1/+1",
    ),
    (cast(FARMER, "First"), "First in hand"),
    (
        cast(
            "Search your library and/or graveyard for an Elf card, reveal it, and put it into "
            "your hand. If you searched your library this way, you gain 1 life.",
            True,
            "First",
        ),
        "First in hand; A at 21",
    ),
    (cast(APPRAISER, "Zombie"), "Zombie in exile; A at 22"),
    (has(APPRAISER, "Instant", zone="hand"), aimed("Hero"), "Hero in graveyard"),
    (
        respond("You gain 5 life.", wait=True),
        cast(CRUMPLE, "Reply"),
        "Reply in library",
        top(1, "Reply", -1),
    ),
    (
        has(SPECTER),
        use("B"),
        "Rat in exile; Pit in exile",
        land("Pit"),
        play("Rat"),
        "Rat under A; Pit under A; A taps a land",
    ),
    (
        has("Cycling {2}", zone="graveyard"),
        cast(
            "Return all permanent cards with cycling abilities from your graveyard to the "
            "battlefield."
        ),
        "Hero under A",
    ),
    (
        has("{T}: Add {C}.", "Artifact"),
        cast("Destroy all artifacts without mana abilities."),
        "Relic in graveyard; Golem in graveyard",
    ),
    (
        aura(
            "Whenever enchanted creature or another creature you control dies, you gain life "
            "equal to that creature's power.",
            "Ogre",
        ),
        cast(KILL, "Bird"),
        "Aura under A, on Ogre; Bird in graveyard",
        then(KILL, "Bear"),
        "Bear in graveyard; A at 22",
        cast(KILL, "Ogre", name="Reply"),
        "Ogre in graveyard; Aura in graveyard; A at 26",
    ),
    (
        respond("You gain 5 life.", cost="{B}", wait=True),
        cast(
            "Counter target spell. You may cast a spell with an equal or lesser mana value from "
            "your hand without paying its mana cost.",
            "Reply",
            True,
            "Cub",
        ),
        "Cub under A; Bog tapped",
    ),
)
def test_whereabouts(case):
    check_everywhere(case)


def test_a_step_that_compares_with_nothing_leaves_its_card_manual():
    text = "At the beginning of your upkeep, destroy target artifact with lesser mana value."
    assert is_manual((has(text),))
