from tests.oracle.table import (
    FIGHT,
    attack,
    cases,
    check_everywhere,
    has,
)


@cases(
    (
        has("Myriad"),
        attack("C", Hero="B"),
        "Hero tapped; A gets 2/2 Hero tapped",
        FIGHT,
        "B at 18; C at 18",
    ),
)
def test_myriad(case):
    check_everywhere(case)
