from tests.oracle.table import cases, cast, check_everywhere, respond

GAIN = "Buyback {1}\nYou gain 1 life."
SHRINK = "Buyback {1}\nTarget creature gets -1/-0 until end of turn."


@cases(
    (cast(GAIN, True, name="Gift"), "A at 21; A taps a land"),
    (cast(GAIN, False, name="Gift"), "A at 21; Gift in graveyard"),
    (
        cast(GAIN, True, name="Gift", wait=True),
        respond("Counter target spell.", "Gift"),
        "A taps a land; Gift in graveyard",
    ),
    (
        cast(SHRINK, True, "Bird", name="Hex", wait=True),
        respond("Destroy target creature.", "Bird"),
        "A taps a land; Hex in graveyard; Bird in graveyard",
    ),
)
def test_buyback(case):
    check_everywhere(case)
