from tests.oracle.table import cases, cast, check_everywhere

TEXT = "Choose one —\n• You gain 1 life.\n• Destroy target {}.\nEntwine {{1}}"


@cases(
    (cast(TEXT.format("artifact"), True, "Relic"), "A at 21; Relic in graveyard; A taps a land"),
    (cast(TEXT.format("artifact"), False, 0, 1), "A at 21"),
    (cast(TEXT.format("battle"), True, 0), "A at 21"),
)
def test_entwine(case):
    check_everywhere(case)
