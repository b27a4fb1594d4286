from tests.oracle.table import cases, cast, check_everywhere, has, refused, use

HEAL = has("Waterbend {7}: You gain 1 life.", "Enchantment")
EXTRA = "As an additional cost to cast this spell, waterbend {1}.\nYou gain 1 life."


@cases(
    (HEAL, use(), "A at 21; A taps a land x5; Relic tapped; Bear tapped"),
    (has("Waterbend {9}: You gain 1 life.", "Enchantment"), refused(use()), ""),
    (cast(EXTRA, cost="{5}"), "A at 21; A taps a land x5; Relic tapped"),
    (refused(cast(EXTRA, cost="{6}")), ""),
    (cast("You lose 3 life unless you waterbend {6}."), "A taps a land x5; Relic tapped"),
)
def test_waterbend(case):
    check_everywhere(case)
