from tests.oracle.table import OWN_TURN, cases, check_everywhere, enters, holds


def tapped_lands(count):
    return holds(lambda g: sum(g.card(name).tapped for name in g.A.battlefield) == count)


@cases(
    (enters("Echo {2}"), OWN_TURN, tapped_lands(2), OWN_TURN, tapped_lands(0), "Hero under A"),
    (enters("Echo {9}"), "Hero under A", OWN_TURN, "Hero in graveyard"),
)
def test_echo_is_due_once(case):
    check_everywhere(case)
