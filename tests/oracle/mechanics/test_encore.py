from tests.oracle.table import (
    END,
    cases,
    check_everywhere,
    has,
    use,
)


@cases(
    (
        has("Encore {0}", zone="graveyard"),
        use(),
        "Hero in exile; A gets 2/2 Hero has haste x2",
        END,
        "B at 18; C at 18",
    ),
)
def test_encore(case):
    check_everywhere(case)
