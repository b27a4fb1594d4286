from tests.oracle.table import (
    END,
    attack,
    cases,
    check_everywhere,
    has,
)


@cases(
    (
        has("Mobilize 1"),
        attack("B", Hero="B"),
        "Hero tapped; A gets 1/1 Warrior tapped",
        END,
        "B at 17",
    ),
    (
        has("Mobilize X, where X is the number of cards in your graveyard."),
        attack("C", Hero="B"),
        END,
        "Hero tapped; B at 18; C at 18",
    ),
)
def test_mobilize(case):
    check_everywhere(case)
