from tests.oracle.table import (
    FIGHT,
    attack,
    block,
    cases,
    check_everywhere,
    has,
    until,
)


@cases(
    (
        has("Banding"),
        attack("Knight", Hero="B", Knight="B", Bear="B"),
        block(Bird="Hero"),
        until("main2", 1),
        "Hero tapped; Knight tapped, 1 damage; Bear tapped; Bird in graveyard; B at 18",
    ),
    (
        has("Banding", by="B"),
        attack(Knight="B"),
        block(Hero="Knight", Ogre="Knight"),
        FIGHT,
        "Knight in graveyard; Ogre 3 damage",
    ),
)
def test_banding(case):
    check_everywhere(case)
