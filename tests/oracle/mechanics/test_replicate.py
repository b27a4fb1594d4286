from tests.oracle.table import cases, cast, check_everywhere, has, then

GAIN = "\nYou gain 1 life."
ELF = has("", name="Elf", cost="{G}")


@cases(
    (cast("Replicate {1}" + GAIN, True, True, False), "A at 23; A taps a land x2"),
    (
        ELF,
        cast("Conspire" + GAIN, True, cost="{G}"),
        "A at 22; Bear tapped; Elf tapped; A taps a land",
    ),
    (cast("Conspire" + GAIN, True, cost="{G}"), "A at 21; A taps a land"),
    (
        then("Destroy target artifact.", "Relic"),
        cast("Gravestorm" + GAIN),
        "Relic in graveyard; A at 22",
    ),
    (cast("Demonstrate" + GAIN, True, "C"), "A at 22; C at 21"),
)
def test_replicate(case):
    check_everywhere(case)
