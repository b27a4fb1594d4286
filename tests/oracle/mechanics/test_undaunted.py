from tests.oracle.table import cases, check_everywhere, enters


@cases((enters("Undaunted", cost="{5}"), "Hero under A; A taps a land x3"))
def test_undaunted(case):
    check_everywhere(case)
