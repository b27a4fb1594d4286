from tests.oracle.table import cases, check_everywhere, enters


def walker(cost):
    return enters("Compleated", line="Planeswalker — Sage", size="5", cost=cost)


@cases(
    (walker("{G/P}"), "Hero under A, 5 loyalty; A taps a land"),
    (walker("{G}{G/P}"), "Hero under A, 3 loyalty; A taps a land; A at 18"),
)
def test_compleated(case):
    check_everywhere(case)
