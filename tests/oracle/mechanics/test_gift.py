from tests.oracle.table import RESOLVE, cases, cast, check_everywhere, enters, has, respond

STRIKE = "Gift a Food\nTap target creature. If the gift was promised, destroy target artifact."
GUEST = "Gift a card\nWhen ~ enters, if the gift wasn't promised, you lose 2 life."
WIDER = (
    "Gift a tapped Fish\nTap target creature. "
    "If the gift was promised, instead tap target permanent."
)


@cases(
    (cast(STRIKE, False, "Ogre"), "Ogre tapped"),
    (
        cast(STRIKE, True, "Ogre", "Relic", "C", wait=True),
        RESOLVE,
        "Ogre tapped; Relic in graveyard; C gets Food",
    ),
    (
        cast(STRIKE, True, "Ogre", "Relic", "C", wait=True),
        respond("Counter target spell.", "Spell"),
        "",
    ),
    (cast(WIDER, True, "Charm", "B"), "Charm tapped; B gets 1/1 Fish tapped"),
    (enters(GUEST, False), "Hero under A; A at 18"),
    (enters(GUEST, True, "B", "B:pack"), "Hero under A; Rat in hand"),
    (
        has("Whenever you give a gift, you gain 1 life."),
        cast(WIDER, True, "Charm", "B"),
        "Charm tapped; B gets 1/1 Fish tapped; A at 21",
    ),
)
def test_gift(case):
    check_everywhere(case)
