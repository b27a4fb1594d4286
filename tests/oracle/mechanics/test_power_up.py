from tests.oracle.table import OWN_TURN, cases, check_everywhere, enters, has, refused, use

TEXT = "Power-up — {3}{G}: Put a +1/+1 counter on ~."


@cases(
    (
        enters(TEXT, cost="{1}{G}"),
        use(),
        "Hero under A, 3/3, 1 +1/+1; A taps a land x4",
        refused(use()),
        "",
    ),
    (
        has(TEXT, cost="{1}{G}"),
        use(),
        "Hero 3/3, 1 +1/+1; A taps a land x4",
        OWN_TURN,
        refused(use()),
        "",
    ),
    (
        has(TEXT),
        has(
            "Power-up abilities of other creatures you control cost {3} less to activate.",
            name="Coach",
        ),
        use(),
        "Hero 3/3, 1 +1/+1; A taps a land",
    ),
)
def test_power_up(case):
    check_everywhere(case)
