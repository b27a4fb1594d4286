from tests.oracle.table import MANUAL, cases, check, enters, has, use


@cases(
    (has("Nosh — {0}: You gain 1 life."), use(), "A at 21"),
    (has("Top of the Food Chain — {0}: You gain 1 life."), use(), "A at 21"),
    (
        enters("I — Cold Snap! — You gain 1 life.\nII — Scry 1.", line="Enchantment — Saga"),
        "Hero under A, 1 lore; A at 21",
    ),
    (MANUAL, has("Strain — {0}: You gain 1 life. (It has a limit that nobody could guess.)")),
    (MANUAL, has("Top gear — {0}: You gain 1 life.\nFlying (Top gear is 4.)")),
)
def test_flavor_words(case):
    check(case)
