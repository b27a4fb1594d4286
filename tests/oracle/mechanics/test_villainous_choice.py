from tests.oracle.table import (
    cases,
    cast,
    check_everywhere,
)

CHOICE = "Each opponent faces a villainous choice — That player loses 2 life, or you gain 1 life."


@cases(
    (cast(CHOICE, "C:You gain 1 life"), "B at 18; A at 21"),
)
def test_villainous_choice(case):
    check_everywhere(case)
