from tests.oracle.table import (
    NEXT_TURN,
    ORDINARY,
    OWN_TURN,
    cases,
    check,
    has,
    use,
)


@cases(
    (
        has("{T}, Exert ~: You gain 1 life."),
        use(),
        NEXT_TURN,
        "Hero tapped; A at 21",
        NEXT_TURN,
        "Hero untapped",
    ),
)
def test_exert_in_shared_turns(case):
    check(case, reloading=True)


def test_in_ordinary_turns_it_misses_its_controllers_next_untap_step():
    hero = has("{T}, Exert ~: You gain 1 life.")
    case = hero, use(), OWN_TURN, "Hero tapped; A at 21", OWN_TURN, "Hero untapped"
    check(case, ORDINARY, reloading=True)
