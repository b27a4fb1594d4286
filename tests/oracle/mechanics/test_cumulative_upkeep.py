from tests.oracle.table import (
    NEXT_TURN,
    ORDINARY,
    OWN_TURN,
    cases,
    check,
    has,
)


@cases(
    (has("Cumulative upkeep—Pay 2 life."), NEXT_TURN, NEXT_TURN, "Hero 2 age; A at 14"),
    (
        has("Cumulative upkeep—Sacrifice an artifact."),
        NEXT_TURN,
        "Hero 1 age; Relic in graveyard",
        NEXT_TURN,
        "Hero in graveyard",
    ),
    (has("Cumulative upkeep {G} or {W}"), NEXT_TURN, "Hero 1 age; A taps a land"),
)
def test_cumulative_upkeep_in_shared_turns(case):
    check(case, reloading=True)


def test_in_ordinary_turns_it_is_due_once_a_round():
    hero = has("Cumulative upkeep—Pay 2 life.")
    case = hero, NEXT_TURN, "", OWN_TURN, "Hero 1 age; A at 18", OWN_TURN, "Hero 2 age; A at 14"
    check(case, ORDINARY, reloading=True)
