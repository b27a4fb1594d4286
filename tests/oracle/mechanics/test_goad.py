from tests.oracle.table import (
    FIGHT,
    NEXT_TURN,
    ORDINARY,
    attack,
    aura,
    cases,
    cast,
    check,
    enters,
    refused,
    respond,
)


@cases(
    (
        cast("Goad target creature.", "Ogre"),
        refused(attack(by="B")),
        refused(attack(Ogre="A", by="B")),
        refused(attack(Ogre="Sage", by="B")),
        FIGHT,
        "Ogre tapped; C at 16",
    ),
    (
        cast("Goad all creatures you don't control."),
        enters("Haste, flash", by="B"),
        FIGHT,
        "Hero under B; Ogre tapped; Bird tapped; Golem tapped; C at 15; B at 19",
    ),
    (
        aura("Enchanted creature is goaded.", "Ogre"),
        respond("Goad target creature.", "Ogre", by="C"),
        attack(Ogre="A", by="B"),
        "Aura under A, on Ogre; Ogre tapped",
    ),
)
def test_goad_in_shared_turns(case):
    check(case, reloading=True)


def test_in_ordinary_turns_it_attacks_in_its_controllers():
    goaded = cast("Goad target creature.", "Ogre"), NEXT_TURN
    case = *goaded, refused(attack(Ogre="A", by="B")), FIGHT, "Ogre tapped; C at 16"
    check(case, ORDINARY, reloading=True)
