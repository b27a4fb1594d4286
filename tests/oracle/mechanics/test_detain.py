from tests.oracle.table import (
    NEXT_TURN,
    ORDINARY,
    OWN_TURN,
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


def test_in_ordinary_turns_it_lasts_until_your_next():
    detained = cast("Detain target creature.", "Ogre"), NEXT_TURN, refused(attack(Ogre="A", by="B"))
    case = *detained, OWN_TURN, NEXT_TURN, attack(Ogre="A", by="B"), "Ogre tapped"
    check(case, ORDINARY, reloading=True)
