from tests.oracle.table import cases, check_everywhere, enters


@cases(
    (enters("Squad {2}", True, True), "Hero under A; A gets 2/2 Hero x2; A taps a land x4"),
    (enters("Squad {2}", False), "Hero under A"),
)
def test_squad(case):
    check_everywhere(case)
