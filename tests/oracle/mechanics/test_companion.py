from tests.oracle.table import (
    cases,
    check_everywhere,
    enters,
)


@cases(
    (
        enters("Companion — Your starting deck contains only cards with even mana values."),
        "Hero under A",
    ),
)
def test_companion(case):
    check_everywhere(case)
