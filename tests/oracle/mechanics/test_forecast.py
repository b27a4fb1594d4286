from tests.oracle.table import OWN_UPKEEP, cases, check_everywhere, has, refused, use

SEER = has("Forecast — {0}, Reveal ~ from your hand: You gain 1 life.", zone="hand")


@cases(
    (
        SEER,
        refused(use()),
        OWN_UPKEEP,
        use(),
        refused(use()),
        "A at 21",
        OWN_UPKEEP,
        use(),
        "A at 22",
    )
)
def test_forecast(case):
    check_everywhere(case)
