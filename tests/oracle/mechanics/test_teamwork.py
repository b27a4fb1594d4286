from tests.oracle.table import cases, cast, check_everywhere, has

TEXT = "Teamwork 4\nYou gain 1 life. If this spell was cast using teamwork, tap target creature."
BOTH = (
    "Teamwork 3\nChoose one. If this spell was cast using teamwork, choose both "
    "instead.\n• You gain 1 life.\n• You gain 2 life."
)


@cases(
    (cast(TEXT, False), "A at 21"),
    (cast(TEXT, True, "Ogre"), "A at 21; Ogre tapped; Bear tapped; Knight tapped"),
    (cast(BOTH, True, "Knight"), "A at 23; Knight tapped"),
    (
        has(
            "Whenever ~ becomes tapped to pay a teamwork cost, you gain 4 life.\n"
            "Whenever ~ crews a Vehicle, you lose 9 life.",
            size="3/3",
        ),
        cast(BOTH, True, "Hero"),
        "A at 27; Hero tapped",
    ),
)
def test_teamwork(case):
    check_everywhere(case)
