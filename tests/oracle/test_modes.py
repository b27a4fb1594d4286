from tests.oracle.table import OWN_TURN, cases, cast, check, has, refused, respond, use

MODES = "\n• You gain 1 life.\n• You gain 2 life.\n• You gain 4 life."
TWO = "\n• You gain 1 life.\n• Destroy target battle."
AGAIN = " You may choose the same mode more than once.\n"


@cases(
    (
        cast("Choose one —\n• Rest — You gain 1 life.\n• Take 59 Stairs — You gain 2 life.", 1),
        "A at 22",
    ),
    (cast("Choose up to two —" + MODES, 0, 1, 2), "A at 23"),
    (
        cast("Choose one. If you control a Bear, choose one or more instead." + MODES, 0, 1, 2),
        "A at 27",
    ),
    (
        cast("Choose one. If you control an Elf, choose one or more instead." + MODES, 0, 1, 2),
        "A at 21",
    ),
    (
        cast(
            "Choose one. If you control a Bear as you cast this spell, you may choose two instead."
            + MODES,
            0,
            1,
            2,
        ),
        "A at 23",
    ),
    (cast("Choose one. If you control a Bear, choose two instead." + MODES, 2), "A at 25"),
    (refused(cast("Choose one. If you control a Bear, choose both instead." + TWO)), ""),
    (
        cast("Choose up to X, where X is the number of creatures you control —" + MODES, 0, 1, 2),
        "A at 23",
    ),
    (
        has("{0}: Choose one that hasn't been chosen —" + MODES),
        use(0),
        use(0),
        OWN_TURN,
        use(0),
        refused(use()),
        "A at 27",
    ),
    (
        has("{0}: Choose one that hasn't been chosen this turn —" + MODES),
        use(0),
        use(),
        OWN_TURN,
        use(),
        "A at 24",
    ),
    (
        cast(
            "Choose three."
            + AGAIN
            + "• Tap target creature. Put a +1/+1 counter on it.\n• You gain 1 life.",
            0,
            1,
            3,
            "Ogre",
            "Bird",
        ),
        "Ogre tapped, 5/5, 1 +1/+1; Bird tapped, 2/2, 1 +1/+1; A at 21",
    ),
    (
        cast(
            "Choose up to three {P} worth of modes."
            + AGAIN
            + "{P} — You gain 1 life.\n{P}{P} — You gain 5 life.",
            0,
            3,
        ),
        "A at 26",
    ),
    (
        refused(
            cast(
                "Choose up to three {P} worth of modes."
                + AGAIN
                + "{P} — You gain 1 life.\n{P}{P} — You gain 5 life.",
                0,
                1,
                3,
            )
        ),
        "",
    ),
    (
        cast(
            "You gain 1 life. If you controlled a Bear as you cast this spell, you gain 2 life.",
            wait=True,
        ),
        respond("Destroy target creature.", "Bear"),
        "A at 23; Bear in graveyard",
    ),
)
def test_modes(case):
    check(case, reloading=True)
