from tests.oracle.table import cases, cast, check_everywhere, has, use

EITHER = "As an additional cost to cast this spell, blight 1 or pay {3}.\nYou gain 1 life."


@cases(
    (
        has("Blight 2: You gain 1 life.", "Enchantment"),
        use("Knight"),
        "A at 21; Knight 1/1, 2 -1/-1",
    ),
    (cast(EITHER, 0, "Bear"), "A at 21; Bear 1/1, 1 -1/-1"),
    (cast(EITHER, 1), "A at 21; A taps a land x3"),
    (cast("Each opponent blights 1.", "B:Ogre"), "Ogre 3/3, 1 -1/-1; Golem 0/4, 1 -1/-1"),
    (cast("You may blight 1. If you don't, you lose 3 life.", False), "A at 17"),
)
def test_blight(case):
    check_everywhere(case)
