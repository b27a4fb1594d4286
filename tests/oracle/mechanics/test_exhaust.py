from tests.oracle.table import (
    cases,
    check_everywhere,
    has,
    refused,
    use,
)


@cases(
    (
        has(
            "Exhaust — {0}: You gain 1 life.\nWhenever you activate an exhaust ability, "
            "you gain 2 life."
        ),
        use(),
        refused(use()),
        "A at 23",
    ),
)
def test_exhaust(case):
    check_everywhere(case)
