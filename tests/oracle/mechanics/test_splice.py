from tests.oracle.table import RESOLVE, cases, cast, check_everywhere, has, play, refused

RAY = has(
    "~ deals 1 damage to any target.\nSplice onto Arcane {R}",
    "Instant — Arcane",
    name="Ray",
    zone="hand",
)
BALM = has("You gain 2 life.\nSplice onto Arcane {W}", "Instant — Arcane", name="Balm", zone="hand")


def tap(*answers, line="Instant — Arcane", **details):
    return cast("Tap target creature.", "Ogre", *answers, line=line, **details)


@cases(
    (
        RAY,
        tap("Bird", way="splicing Ray", wait=True),
        RESOLVE,
        "Ogre tapped; Bird in graveyard; A taps a land",
    ),
    (
        RAY,
        BALM,
        tap("C", way="splicing Ray + Balm"),
        "Ogre tapped; C at 19; A at 22; A taps a land x2",
    ),
    (RAY, refused(tap(line="Instant", way="splicing Ray")), ""),
    (RAY, refused(play("Ray", way="splicing Ray")), ""),
)
def test_splice(case):
    check_everywhere(case)
