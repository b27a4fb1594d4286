from tests.oracle.table import (
    NEXT_TURN,
    ORDINARY,
    OWN_TURN,
    attack,
    cases,
    check,
    has,
    refused,
)


@cases(
    (
        has("Living metal", "Artifact — Vehicle", "3/3"),
        attack(Hero="B"),
        NEXT_TURN,
        refused(attack(Hero="B")),
        "B at 17; Hero is Artifact Vehicle",
    ),
)
def test_living_metal_in_shared_turns(case):
    check(case, reloading=True)


def test_in_ordinary_turns_it_is_a_creature_in_its_controllers():
    hero = has("Living metal", "Artifact — Vehicle", "3/3")
    awake = "Hero 3/3, is Artifact Creature Vehicle"
    check((hero, NEXT_TURN, "Hero is Artifact Vehicle", OWN_TURN, awake), ORDINARY, reloading=True)
