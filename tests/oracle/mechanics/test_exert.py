from tests.oracle.table import (
    NEXT_TURN,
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
