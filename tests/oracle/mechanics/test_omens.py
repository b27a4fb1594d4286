from tests.oracle.table import cases, check_everywhere, has, play, respond
from tests.support.made_up import card, creature, two_faced

DRAGON = has(
    two_faced(
        "adventure", creature("Hero"), card("Sign", "{1}", "Sorcery — Omen", "You gain 1 life.")
    ),
    zone="hand",
)


@cases(
    (DRAGON, play("Sign"), "Hero in library; A at 21; A taps a land"),
    (
        DRAGON,
        play("Sign", wait=True),
        respond("Counter target spell.", "Sign"),
        "Hero in graveyard; A taps a land",
    ),
)
def test_omens(case):
    check_everywhere(case)
