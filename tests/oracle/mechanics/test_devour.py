from tests.oracle.table import (
    cases,
    check_everywhere,
    enters,
)


@cases(
    (enters("Devour artifact 3", "Relic"), "Hero under A, 3 +1/+1, 5/5; Relic in graveyard"),
    (
        enters(
            "Devour 1\nWhen ~ enters, you gain 2 life for each creature it devoured.",
            "Bear",
            "Knight",
        ),
        "Hero under A, 2 +1/+1, 4/4; Bear in graveyard; Knight in graveyard; A at 24",
    ),
)
def test_devour(case):
    check_everywhere(case)
