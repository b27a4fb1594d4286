from tests.oracle.table import (
    attack,
    cases,
    check_everywhere,
    enters,
    has,
)


@cases(
    (has("Enlist"), attack("Knight", Hero="B"), "Hero tapped, 5/2; Knight tapped"),
    (
        has("Enlist\nVigilance"),
        enters("", name="New"),
        attack(Hero="B", Bear="B", Knight="B"),
        "New under A; Bear tapped; Knight tapped",
    ),
)
def test_enlist(case):
    check_everywhere(case)
