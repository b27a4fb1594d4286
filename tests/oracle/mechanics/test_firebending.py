from tests.oracle.table import FIGHT, attack, block, cases, cast, check_everywhere, has, refused

HERO = has("Firebending 2")


@cases(
    (
        HERO,
        attack(Hero="B"),
        "Hero tapped; A floats RR",
        FIGHT,
        refused(cast("Scry 0.", cost="{R}{R}")),
        "B at 18",
    ),
    (
        HERO,
        attack(Hero="B"),
        block(),
        cast("You gain 1 life.", cost="{R}{R}{R}"),
        "Hero tapped; A at 21; A taps a land",
    ),
    (
        has("Firebending X, where X is this creature's power.", size="3/3"),
        attack(Hero="B"),
        "Hero tapped; A floats RRR",
    ),
)
def test_firebending(case):
    check_everywhere(case)
