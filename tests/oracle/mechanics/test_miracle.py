from tests.oracle.table import cases, cast, check_everywhere, has

WONDER = has("You gain 5 life.\nMiracle {1}", "Sorcery", zone="library", cost="{9}")
ABOVE = has("", name="Above", zone="library")


@cases(
    (WONDER, cast("Draw a card."), "Hero in graveyard; A at 25; A taps a land"),
    (WONDER, cast("Draw a card.", False), "Hero in hand"),
    (WONDER, ABOVE, cast("Draw two cards."), "Hero in hand; Above in hand"),
)
def test_miracle(case):
    check_everywhere(case)
