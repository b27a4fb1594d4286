from tests.oracle.table import (
    cases,
    cast,
    check_everywhere,
)


@cases(
    (
        cast("Amass Orcs 2. When you do, you gain X life, where X is the amassed Army's power."),
        "A gets 2/2 Orc Army 2 +1/+1; A at 22",
    ),
)
def test_amass(case):
    check_everywhere(case)
