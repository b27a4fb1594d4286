"""Kinds of fault that were found by playing real cards drawn at random."""

from tests.oracle.table import MANUAL, cases, cast, check, has


@cases(
    (
        has("", "Land — Urza’s Tower"),
        cast("If you control an Urza's Tower, you gain 1 life."),
        "A at 21",
    ),
    (
        has("When ~ dies, incubate X, where X is its power.", size="3/2"),
        cast("Destroy target creature.", "Hero"),
        "Hero in graveyard; A gets Incubator 3 +1/+1",
    ),
    (
        has(
            "When ~ dies, create an X/X blue Spirit creature token, where X is its power.",
            size="3/2",
        ),
        cast("Destroy target creature.", "Hero"),
        "Hero in graveyard; A gets 3/3 Spirit",
    ),
    (
        MANUAL,
        cast(
            "Choose target creature and target artifact. Tap the chosen creature.", "Ogre", "Relic"
        ),
        "Ogre tapped",
    ),
)
def test_drawn(case):
    check(case)
