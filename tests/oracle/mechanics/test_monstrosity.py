from tests.oracle.table import FIGHT, attack, cases, check_everywhere, has, shows, use

MONSTER = has("{0}: Monstrosity 2.\nWhen ~ becomes monstrous, you gain 1 life.")


@cases(
    (MONSTER, use(), use(), "Hero 2 +1/+1, 4/4; A at 21", shows("Hero", "Monstrous")),
    (
        has("Renown 1\nDouble strike"),
        attack(Hero="B"),
        FIGHT,
        "Hero tapped, 1 +1/+1, 3/3; B at 15",
        shows("Hero", "Renowned"),
    ),
)
def test_it_happens_only_once(case):
    check_everywhere(case)
