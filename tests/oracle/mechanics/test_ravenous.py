from tests.oracle.table import cases, check_everywhere, enters


@cases(
    (enters("Ravenous", cost="{X}", x=4), "Hero under A, 6/6, 4 +1/+1; A taps a land x4"),
    (
        enters("Ravenous", cost="{X}", x=5),
        "Hero under A, 7/7, 5 +1/+1; First in hand; A taps a land x5",
    ),
)
def test_ravenous(case):
    check_everywhere(case)
