from tests.oracle.table import cases, cast, check_everywhere, has

FOOD = has("", "Artifact — Food", name="Pie")
BONES = has("", name="Bones", zone="graveyard")
MAY = "You may forage. If you do, you gain 1 life."
EITHER = "As an additional cost to cast this spell, forage or pay {B}."


@cases(
    (cast(MAY), ""),
    (FOOD, cast(MAY), "Pie in graveyard; A at 21"),
    (BONES, FOOD, cast(MAY, 0), "Bones in exile; Ghost in exile; Echo in exile; A at 21"),
    (
        FOOD,
        has("Whenever you forage, you gain 2 life."),
        cast(EITHER, 0),
        "Pie in graveyard; A at 22",
    ),
    (cast(EITHER), "A taps a land"),
)
def test_forage(case):
    check_everywhere(case)
