from tests.oracle.table import OWN_TURN, cases, cast, check_everywhere, has, land, play, refused

TEXT = "Mayhem {1}\nWhen ~ enters, if its mayhem cost was paid, you gain 1 life."
HELD = has(TEXT, zone="hand", cost="{9}")


@cases(
    (HELD, cast("Discard a card.", "Hero"), play("Hero"), "Hero under A; A at 21; A taps a land"),
    (HELD, cast("Discard a card.", "Hero"), OWN_TURN, refused(play("Hero")), "Hero in graveyard"),
    (has(TEXT, zone="graveyard"), refused(play("Hero")), ""),
    (
        has("Mayhem", "Land", zone="hand", cost=""),
        cast("Discard a card.", "Hero"),
        land("Hero"),
        "Hero under A",
    ),
)
def test_mayhem(case):
    check_everywhere(case)
