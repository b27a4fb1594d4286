from tests.oracle.table import cases, check_everywhere, enters


@cases(
    (enters("Sunburst", cost="{W}{U}"), "Hero under A, 4/4, 2 +1/+1; A taps a land x2"),
    (enters("Sunburst", line="Artifact", cost="{5}"), "Hero under A, 5 charge; A taps a land x5"),
)
def test_sunburst(case):
    check_everywhere(case)
