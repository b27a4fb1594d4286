from tests.oracle.table import cases, cast, check_everywhere, enters


def small(**details):
    return enters("Prototype {1}{W} — 1/1", size="5/5", cost="{7}", **details)


@cases(
    (
        small(),
        "Hero under A, 1/1, is W; A taps a land x2",
        cast("Destroy target creature with mana value 2.", "Hero"),
        "Hero in graveyard",
    ),
    (
        small(),
        cast("Exile target creature, then return it to the battlefield.", "Hero"),
        "Hero under A; A taps a land x2",
    ),
    (
        small(),
        cast("Create a token that's a copy of target creature.", "Hero"),
        "Hero under A, 1/1, is W; A taps a land x2; A gets 1/1 Hero",
    ),
)
def test_prototype(case):
    check_everywhere(case)
