from tests.oracle.table import (
    cases,
    cast,
    check_everywhere,
    has,
)


@cases(
    (
        has(
            "Whenever a creature you control explores a land card, you gain 1 "
            "life.\nWhenever a creature you control explores a nonland card, you gain 5 "
            "life."
        ),
        cast("Target creature explores two times.", "Bear", "graveyard"),
        "First in graveyard; Second in hand; Bear 1 +1/+1, 3/3; A at 26",
    ),
)
def test_explore(case):
    check_everywhere(case)
