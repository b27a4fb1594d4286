from tests.oracle.stock import GAIN
from tests.oracle.table import (
    attack,
    cases,
    cast,
    check_everywhere,
    has,
)


@cases(
    (has("Dethrone"), attack(Hero="B"), "Hero tapped, 1 +1/+1, 3/3"),
    (has("Dethrone"), cast(GAIN), attack(Hero="B"), "Hero tapped; A at 21"),
    (has("Dethrone"), attack(Hero="Sage"), "Hero tapped"),
)
def test_dethrone(case):
    check_everywhere(case)
