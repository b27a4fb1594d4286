from tests.oracle.table import (
    FIGHT,
    attack,
    block,
    cases,
    cast,
    check_everywhere,
    has,
    refused,
)


@cases(
    (
        has("Provoke"),
        cast("Tap target creature.", "Bird"),
        attack("Bird", Hero="B"),
        refused(block()),
        FIGHT,
        "Hero tapped, 1 damage; Bird in graveyard",
    ),
)
def test_provoke(case):
    check_everywhere(case)
