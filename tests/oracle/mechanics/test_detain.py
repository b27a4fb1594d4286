from tests.oracle.table import (
    attack,
    cases,
    cast,
    check,
    enters,
    refused,
)


@cases(
    (
        cast("Detain each creature your opponents control."),
        enters("Haste, flash", by="B"),
        refused(attack(Ogre="A", by="B")),
        attack(Hero="A", by="B"),
        "Hero under B, tapped",
    ),
)
def test_detain_in_shared_turns(case):
    check(case, reloading=True)
