from tests.oracle.table import OWN_TURN, cases, cast, check_everywhere, play, refused

LESSON = "You gain 1 life.\nParadigm"


@cases(
    (
        cast(LESSON, line="Sorcery", cost="{1}"),
        "A at 21; Spell in exile; A taps a land",
        OWN_TURN,
        "A at 22",
        OWN_TURN,
        "A at 23",
    ),
    (
        cast("You gain 1 life.\nEpic", line="Sorcery"),
        refused(play("Cub")),
        "A at 21",
        OWN_TURN,
        "A at 22",
        OWN_TURN,
        "A at 23",
    ),
)
def test_paradigm(case):
    check_everywhere(case)
