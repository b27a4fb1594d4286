from tests.oracle.table import RESOLVE, cases, cast, check_everywhere, has, then

BLAST = "~ deals 1 damage to target creature you don't control.\nOverload {3}"
SHY = has("Hexproof", size="3/3", name="Shy", by="B")


@cases(
    (cast(BLAST, "Ogre", cost="{R}"), "Ogre 1 damage; A taps a land"),
    (
        SHY,
        cast(BLAST, cost="{R}", way="overload", wait=True),
        RESOLVE,
        "Ogre 1 damage; Bird in graveyard; Golem 1 damage; Shy 1 damage; A taps a land x3",
    ),
    (
        cast(BLAST, way="overload", wait=True),
        then("Copy target instant spell.", "Spell"),
        "Ogre 2 damage; Bird in graveyard; Golem 2 damage; A taps a land x3",
    ),
)
def test_overload(case):
    check_everywhere(case)
