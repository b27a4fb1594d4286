from tests.oracle.table import (
    cases,
    cast,
    check_everywhere,
    has,
)


@cases(
    (
        cast("Target creature connives.", "Bear", "Cub"),
        "First in hand; Cub in graveyard; Bear 1 +1/+1, 3/3",
    ),
    (
        cast("Target creature connives 2.", "Bear", "Cub", "Second"),
        "First in hand; Second in graveyard; Cub in graveyard; Bear 1 +1/+1, 3/3",
    ),
    (
        has("Whenever a creature connives, you gain 1 life."),
        cast("Target creature connives 0.", "Bear"),
        "",
    ),
)
def test_connive(case):
    check_everywhere(case)
