from tests.oracle.table import END, cases, check_everywhere, enters


def overlord(**details):
    return enters("Impending 1—{1}", line="Enchantment Creature — Avatar", cost="{4}", **details)


@cases(
    (overlord(), "Hero under A; A taps a land x4"),
    (
        overlord(way="impending"),
        "Hero under A, 1 time, is Enchantment; A taps a land",
        END,
        "Hero 0 time, 2/2, is Creature Enchantment Avatar",
    ),
)
def test_impending(case):
    check_everywhere(case)
