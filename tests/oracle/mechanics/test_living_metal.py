from tests.oracle.table import (
    NEXT_TURN,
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
