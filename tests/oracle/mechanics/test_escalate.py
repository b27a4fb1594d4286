from tests.oracle.table import cases, cast, check_everywhere, refused

MODES = "\nChoose one or more —\n• You gain 1 life.\n• You gain 2 life.\n• Destroy target artifact."


@cases(
    (cast("Escalate {2}" + MODES, 1), "A at 22"),
    (
        cast("Escalate {2}" + MODES, 0, 1, 2, "Relic"),
        "A at 23; Relic in graveyard; A taps a land x4",
    ),
    (cast("Escalate {3}" + MODES, 0, 1, 2), "A at 23; A taps a land x3"),
    (
        cast("Escalate—Discard a card." + MODES, 0, 1, 2, "Relic"),
        "A at 23; Relic in graveyard; Cub in graveyard; Trick in graveyard",
    ),
    (refused(cast("Escalate {1}" + MODES, 0, cost="{6}")), ""),
)
def test_escalate(case):
    check_everywhere(case)
