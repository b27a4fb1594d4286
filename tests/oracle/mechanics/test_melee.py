from tests.oracle.table import (
    attack,
    cases,
    check_everywhere,
    has,
)


@cases(
    (
        has("Melee"),
        attack(Hero="B", Bear="C", Knight="B"),
        "Hero tapped, 4/4; Bear tapped; Knight tapped",
    ),
    (has("Melee"), attack(Hero="B", Bear="Sage"), "Hero tapped, 3/3; Bear tapped"),
)
def test_melee(case):
    check_everywhere(case)
