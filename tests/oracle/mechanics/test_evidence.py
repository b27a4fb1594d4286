from tests.oracle.table import MANUAL, cases, cast, check_everywhere, has, use


def may(amount):
    return (
        f"As an additional cost to cast this spell, you may collect evidence {amount}.\n"
        "This spell costs {2} less to cast if evidence was collected.\n"
        "You gain 1 life. If evidence was collected, you gain 2 life."
    )


@cases(
    (cast(may(3), True, cost="{3}"), "Echo in exile; A at 23; A taps a land"),
    (cast(may(5), True, cost="{3}"), "Echo in exile; Ghost in exile; A at 23; A taps a land"),
    (cast(may(5), True, cost="{7}"), "Echo in exile; Ghost in exile; A at 23; A taps a land x5"),
    (cast(may(6), True, cost="{3}"), "A at 21; A taps a land x3"),
    (
        has("Whenever you collect evidence, you gain 1 life.\nCollect evidence 2: Scry 0."),
        use("Ghost"),
        "Ghost in exile; A at 21",
    ),
    (MANUAL, cast("If evidence was collected, you gain 2 life.")),
)
def test_evidence(case):
    check_everywhere(case)
