from tests.oracle.table import FIGHT, attack, block, cases, check_everywhere, has


@cases(
    (has("Toxic 1\nToxic 2"), attack(Hero="B"), FIGHT, "Hero tapped; B at 18, 3 poison"),
    (
        has("Toxic 1"),
        attack(Hero="B"),
        block(Ogre="Hero"),
        FIGHT,
        "Hero in graveyard; Ogre 2 damage",
    ),
)
def test_toxic(case):
    check_everywhere(case)
