from tests.oracle.stock import AT_B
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
            "Boast — {0}: You gain 1 life.\nWhenever you activate a boast ability, you gain 2 life."
        ),
        refused(use()),
        AT_B,
        use(),
        refused(use()),
        "Hero tapped; A at 23",
    ),
)
def test_boast(case):
    check_everywhere(case)
