"""Kinds of fault that were found by playing real cards drawn at random."""

from tests.oracle.table import MANUAL, cases, cast, check, has

@cases(
    (
        has("", "Land — Urza’s Tower"),
        cast("If you control an Urza's Tower, you gain 1 life."),
        "A at 21",
    ),
    (
        MANUAL,
        cast("Choose target creature and target artifact. Tap the chosen creature.", "Ogre", "Relic"),
        "Ogre tapped",
    ),
)
def test_drawn(case):
    check(case)
