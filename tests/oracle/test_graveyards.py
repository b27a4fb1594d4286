"""The order of a graveyard, cards taken from it, and cards in exile."""

from tests.oracle.table import (
    END,
    MANUAL,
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
from tests.support.made_up import creature

SHADE = "Exile the top creature card of your graveyard: You gain 1 life."
EXILE_ZOMBIE = cast("Exile target card from a graveyard.", "Zombie")
KEEPER = "{0}: Exile target card from a graveyard.\n"


def under(cards):
    text = f"if ~ is in your graveyard with {cards} it, return ~ to your hand."
    return has(f"At the beginning of your end step, {text}", name="Wisp", zone="graveyard")


def buried(name, size="1/1"):
    return has(creature(name, size), zone="graveyard")


@cases(
    (
        has(SHADE),
        buried("Wisp"),
        use(),
        "A at 21; Wisp in exile",
        use(),
        "A at 22; Ghost in exile",
        refused(use()),
    ),
    (
        has("Exile the top card of your graveyard: You gain 1 life."),
        use(),
        "A at 21; Echo in exile",
    ),
    (cast("Exile the bottom card of target player's graveyard.", "A"), "Ghost in exile"),
    (
        cast("Target player puts the bottom card of their library into their graveyard.", "A"),
        "Fourth in graveyard",
    ),
    (
        under("a creature card directly above"),
        cast("Destroy target creature.", "Bear"),
        END,
        "Bear in graveyard; Wisp in hand",
    ),
    (
        under("two or more creature cards above"),
        cast("Destroy target creature.", "Bear"),
        END,
        "Bear in graveyard",
    ),
    (
        buried("Wisp", "2/9"),
        cast(
            "Return to your hand the creature card in your graveyard with the greatest power. If "
            "two or more cards are tied for greatest power, you choose one of them."
        ),
        "Ghost in hand",
    ),
    (
        cast(
            "Discard two cards, then return a card from your graveyard to your hand for each card "
            "discarded this way.",
            "Ghost",
            "Echo",
        ),
        "Cub in graveyard; Echo in hand; Ghost in hand; Trick in graveyard",
    ),
    (
        has("Exile ~ and two other cards from your graveyard: You gain 1 life.", zone="graveyard"),
        use(),
        "A at 21; Echo in exile; Ghost in exile; Hero in exile",
    ),
    (
        has("Exile two cards from your graveyard and ~: You gain 1 life."),
        use(),
        "A at 21; Echo in exile; Ghost in exile; Hero in exile",
    ),
    (
        has("{0}: Shuffle ~ and your graveyard into their owner's library."),
        use(),
        "Echo in library; Ghost in library; Hero in library",
    ),
    (
        cast(
            "Shuffle all nonland cards from your graveyard into your library. You gain life equal "
            "to the number of cards shuffled into your library this way."
        ),
        "A at 22; Echo in library; Ghost in library",
    ),
    (
        cast("If there is a creature card and a sorcery card in your graveyard, you gain 1 life."),
        "A at 21",
    ),
    (cast("If there is a land card and a sorcery card in your graveyard, you gain 1 life."), ""),
    (cast("If a graveyard has two or more cards in it, you gain 1 life."), "A at 21"),
    (cast("If a graveyard has three or more cards in it, you gain 1 life."), ""),
    (
        has(creature("Wisp", "1/1", kind="Spirit"), zone="hand"),
        cast(
            "Exile a Spirit card from your hand. You gain X life, where X is the total number of "
            "cards you own in exile and in your graveyard that are Spirits or are named ~."
        ),
        "A at 22; Wisp in exile",
    ),
    (
        has("Creature cards in graveyards and libraries can't enter the battlefield.", "Artifact"),
        cast("Return target creature card from your graveyard to the battlefield.", "Ghost"),
        then("Put a creature card from your hand onto the battlefield."),
        "Cub under A",
    ),
    (
        aura(
            "When enchanted creature dies, you may return ~ from your graveyard to the "
            "battlefield attached to a creature that shares a creature type with that creature.",
            "Bear",
        ),
        has(creature("Grizzly", "2/2", kind="Bear"), by="B"),
        cast("Destroy target creature.", "Bear", True),
        "Aura under A, on Grizzly; Bear in graveyard",
    ),
    (
        cast(
            "Mill four cards. If two or more cards were put into graveyards from anywhere this "
            "turn, you gain 1 life."
        ),
        "A at 21; First in graveyard; Fourth in graveyard; Second in graveyard; Third in graveyard",
    ),
    (
        cast(
            "Destroy all artifacts. You gain life equal to the number of artifacts that were put "
            "into graveyards from the battlefield this turn."
        ),
        "A at 22; Golem in graveyard; Relic in graveyard",
    ),
)
def test_graveyards(case):
    check(case)


@cases(
    (
        EXILE_ZOMBIE,
        "Zombie in exile",
        then("Put target face-up exiled card into its owner's graveyard.", "Zombie"),
        "Zombie in graveyard",
    ),
    (
        has("~ has haste as long as you own a card in exile."),
        EXILE_ZOMBIE,
        "Zombie in exile",
        then("Exile target card from a graveyard.", "Ghost"),
        "Ghost in exile; Hero has haste",
    ),
    (
        has(KEEPER + "{0}: Put each creature card exiled with ~ onto the battlefield."),
        EXILE_ZOMBIE,
        use("Ghost"),
        use("Echo"),
        use(index=1),
        "Echo in exile; Ghost under A; Zombie in exile",
    ),
    (
        has(KEEPER + "As long as there are two or more cards exiled with ~, it gets +3/+3."),
        use("Ghost"),
        "Ghost in exile",
        use("Echo"),
        "Echo in exile; Hero 5/5",
    ),
    (
        enters(
            "As an additional cost to cast this spell, exile a creature you control.\n"
            "When ~ enters, exile target creature an opponent controls.\n"
            "When ~ leaves the battlefield, put each card exiled with it into its owner's hand.",
            "Bear",
            "Ogre",
        ),
        "Bear in exile; Hero under A; Ogre in exile",
        cast("Destroy target creature.", "Hero"),
        "Bear in hand; Hero in graveyard; Ogre in hand",
    ),
    (
        has(
            "{0}: Exile the top card of your library face down.\n"
            "{0}: Turn the exiled card face up. If it's a creature card, you lose life equal to "
            "its mana value.\n"
            "{0}: You may put the exiled card onto the battlefield if it's a creature card. If "
            "you don't put it onto the battlefield, put it into its owner's hand."
        ),
        use(),
        use(index=1),
        "A at 16; First in exile",
        use(False, index=2),
        "First in hand",
        use(),
        use(index=1),
        use(index=2),
        "Second in hand",
    ),
    (
        has(
            "{0}: Exile target card from a graveyard.\n"
            "{0}: You may put the exiled card onto the battlefield if it's a creature card. If "
            "you don't put it onto the battlefield, put it into its owner's hand."
        ),
        use("Ghost"),
        use(True, index=1),
        "Ghost under A",
    ),
)
def test_exile(case):
    check_everywhere(case)


@cases(
    (
        cast(
            "Destroy all artifacts. Return a creature card put into your graveyard this way to "
            "the battlefield."
        ),
        "Golem in graveyard; Relic in graveyard",
    ),
    (
        has(
            "{0}: Exile target creature. Then if there are one or more cards exiled with ~, tap it."
        ),
        use("Ogre"),
        "Hero tapped; Ogre in exile",
    ),
    (
        cast(
            "Exile target creature and put a hit counter on that card. If you own an exiled card "
            "with a hit counter on it, you gain 1 life.",
            "Bear",
        ),
        "A at 21; Bear in exile",
    ),
    (
        MANUAL,
        has("{0}: Exile your hand. Put all other cards you own exiled with ~ into your hand."),
    ),
    (
        MANUAL,
        has("Delve\n~ enters with a +1/+1 counter on it for each instant card exiled with it."),
    ),
    (
        MANUAL,
        cast(
            "Choose a permanent you control. Tap target creature if it shares a color with that "
            "permanent."
        ),
    ),
)
def test_which_cards_are_meant(case):
    check(case)
