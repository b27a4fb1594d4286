from tests.oracle.table import RESOLVE, cases, cast, check_everywhere, has

MAD = has("You gain 1 life.\nMadness {1}", "Sorcery", zone="hand", cost="{9}")
DEAR = has("Madness {9}", zone="hand")
DISCARD = "Discard a card."


@cases(
    (MAD, cast(DISCARD, "Hero"), "Hero in graveyard; A at 21; A taps a land"),
    (MAD, cast(DISCARD, "Hero", False), "Hero in graveyard"),
    (DEAR, cast(DISCARD, "Hero"), "Hero in graveyard"),
    (MAD, cast("Exile a card from your hand.", "Hero"), "Hero in exile"),
    (
        MAD,
        cast("As an additional cost to cast this spell, discard a card.", "Hero", wait=True),
        "Hero in exile; Spell in stack",
        RESOLVE,
        "Hero in graveyard; A at 21; A taps a land",
    ),
)
def test_madness(case):
    check_everywhere(case)
