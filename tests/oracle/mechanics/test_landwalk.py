from tests.oracle.table import (
    attack,
    block,
    cases,
    check_everywhere,
    has,
    refused,
)


@cases(
    (has("Nonbasic landwalk"), attack(Hero="B"), refused(block(Ogre="Hero")), "Hero tapped"),
    (has("Snow swampwalk"), attack(Hero="B"), block(Ogre="Hero"), "Hero tapped"),
    (
        has(
            "Swampwalk\nCreatures with swampwalk can be blocked as though they didn't have "
            "swampwalk."
        ),
        attack(Hero="B"),
        block(Ogre="Hero"),
        "Hero tapped",
    ),
)
def test_landwalk(case):
    check_everywhere(case)
