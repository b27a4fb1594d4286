"""Kinds of fault that were found by playing real cards drawn at random."""

from tests.oracle.table import (
    END,
    MANUAL,
    OWN_TURN,
    cases,
    cast,
    check,
    enters,
    has,
    holds,
    respond,
    then,
    use,
)

LOOK = "Look at the top card of your library. You may put it onto the battlefield if it's {} card. "
DIG = (
    "Exile the top card of your library face down. You may cast the exiled card without paying its "
    "mana cost if it's {} spell. If you don't, put that card into your hand."
)
MOVE_ONE = "Move a +1/+1 counter from target creature onto another target creature."
WAVE = "For each creature, its controller sacrifices it unless they pay 2 life."
PLASMA = "As ~ enters, it becomes your choice of a 3/3 creature or a 1/2 creature with flying."


@cases(
    (
        has("", "Land — Urza’s Tower"),
        cast("If you control an Urza's Tower, you gain 1 life."),
        "A at 21",
    ),
    (
        has("When ~ dies, incubate X, where X is its power.", size="3/2"),
        cast("Destroy target creature.", "Hero"),
        "Hero in graveyard; A gets Incubator 3 +1/+1",
    ),
    (
        has(
            "When ~ dies, create an X/X blue Spirit creature token, where X is its power.",
            size="3/2",
        ),
        cast("Destroy target creature.", "Hero"),
        "Hero in graveyard; A gets 3/3 Spirit",
    ),
    (
        MANUAL,
        cast(
            "Choose target creature and target artifact. Tap the chosen creature.", "Ogre", "Relic"
        ),
        "Ogre tapped",
    ),
    (cast(LOOK.format("a land") + "If you don't, put it into your hand."), "First in hand"),
    (cast(LOOK.format("a creature") + "If you don't, put it into your hand."), "First under A"),
    (cast(DIG.format("a creature")), "First under A"),
    (cast(DIG.format("an instant")), "First in hand"),
    (  # CR 707.2
        enters(PLASMA, 1, line="Artifact Creature", size="0/0"),
        cast("Target creature becomes a copy of target creature.", "Bear", "Hero"),
        holds(lambda g: g.card("Hero#1") == g.card("Hero#2")),
        holds(lambda g: (g.card("Hero").toughness, g.card("Hero").keywords) == (2, ("flying",))),
        holds(lambda g: "Artifact" in g.card("Hero").types),
    ),
    (  # CR 702.131b: the token is the tenth permanent
        has(
            "Ascend\nAt the beginning of your end step, create a Clue token. "
            "Then if you have the city's blessing, you gain 1 life."
        ),
        END,
        "A gets Clue; A at 21",
    ),
    (  # CR 400.7
        has(
            "When ~ dies, exile ~ and return target creature card from your graveyard to your hand."
        ),
        cast("Destroy target creature.", "Hero", "Hero"),
        "Hero in exile",
    ),
    (
        has("Each legendary spell you cast has web-slinging {G}."),
        cast("Tap target creature.", "Bear"),
        enters("", line="Legendary Creature", name="Queen", cost="{9}"),
        "Queen under A; Bear in hand; A taps a land",
    ),
    (  # CR 122.5
        cast("Put a +1/+1 counter on target creature.", "Bear"),
        "Bear 3/3, 1 +1/+1",
        then(MOVE_ONE, "Bear", "Ogre", wait=True),
        respond("Destroy target creature.", "Ogre"),
        "Ogre in graveyard",
    ),
    (  # CR 101.4
        has("Whenever another creature dies, you gain 1 life."),
        cast(WAVE, True, False, False, "B:no", "B:yes", "C:no"),
        "Knight in graveyard; Hero in graveyard; Ogre in graveyard; Golem in graveyard; "
        "A at 21; B at 18",
    ),
)
def test_drawn(case):
    check(case)


UNLIKE = (
    "Whenever you cast a creature spell that doesn't share a creature type with a creature you "
    "control or a creature card in your graveyard, you gain 1 life."
)


@cases(
    (has(UNLIKE), enters("", line="Creature — Bear", name="New"), "New under A"),
    (has(UNLIKE), enters("", line="Creature — Spirit", name="New"), "New under A"),
    (has(UNLIKE), enters("", line="Creature — Zombie", name="New"), "New under A; A at 21"),
)
def test_a_card_in_a_graveyard_is_not_what_is_cast(case):
    check(case)


def test_a_trigger_works_in_the_zone_that_it_names():  # CR 113.6b
    text = (
        "Suspend 2—{0}\n"
        "Whenever a time counter is removed from ~ while it's exiled, you gain 1 life."
    )
    check((has(text, zone="hand"), use(), "Hero in exile", OWN_TURN, "A at 21"))


def test_them_is_what_was_just_looked_at():
    text = (
        "Exile any number of cards from your hand face down. Put that many cards from the top of "
        "your library into your hand. Then look at the exiled cards and put them on top of your "
        "library in any order."
    )
    check((cast(text, "Cub"), "Cub in library; First in hand"))
