from tests.oracle.table import cases, cast, check_everywhere, has, play

SONG = has("You gain 1 life.\nHarmonize {3}{R}", "Sorcery", zone="graveyard")


@cases(
    (SONG, play("Hero", "Knight"), "Hero in exile; A at 21; Knight tapped; A taps a land"),
    (
        cast(
            "Target sorcery card in your graveyard gains harmonize until end of turn. "
            "Its harmonize cost is equal to its mana cost."
        ),
        play("Echo", "Bear"),
        "Echo in exile; A at 27; Bear tapped; A taps a land",
    ),
)
def test_harmonize(case):
    check_everywhere(case)
