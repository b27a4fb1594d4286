"""Creatures that count for more as they crew, saddle or station."""

from tests.oracle.table import cases, cast, check, check_everywhere, has, refused, use

_MOUNT = has("Saddle 9", "Creature — Horse Mount", name="Mount")
_OX = has("~ crews Vehicles using its toughness rather than its power.", size="0/9")


@cases(
    (
        has("Crew 9", "Artifact — Vehicle", "3/3", name="Wagon"),
        _OX,
        use("Hero", name="Wagon"),
        "Hero tapped; Wagon 3/3, is Artifact Creature Vehicle",
    ),
    (_MOUNT, _OX, refused(use(name="Mount"))),
    (
        _MOUNT,
        has("~ saddles Mounts and crews Vehicles as though its power were 2 greater.", size="7/1"),
        use("Hero", name="Mount"),
        "Hero tapped; Mount has saddled",
    ),
    (
        has("Station", "Artifact — Spacecraft", name="Ship"),
        has(
            "Each creature you control with toughness greater than its power stations permanents"
            " using its toughness rather than its power.",
            size="1/4",
        ),
        use("Hero", name="Ship"),
        "Hero tapped; Ship 4 charge",
        use("Knight", name="Ship"),
        "Knight tapped; Ship 7 charge",
    ),
)
def test_counting_for_more(case):
    check(case)


_RIDER = has(
    "Whenever ~ crews a permanent, you gain 1 life.\n"
    "Whenever ~ saddles a permanent, you gain 5 life."
)
_BOTH = has("Crew 1\nSaddle 1", "Artifact — Vehicle Mount", "3/3", name="Wagon")
_CREWED = "Wagon 3/3, is Artifact Creature Mount Vehicle"


def _wagon(text):
    return has(f"Crew 1\n{text}", "Artifact — Vehicle", "3/3", name="Wagon")


@cases(
    (_RIDER, _BOTH, use("Hero", name="Wagon"), f"Hero tapped; A at 21; {_CREWED}"),
    (_RIDER, _BOTH, use("Hero", name="Wagon", index=1), "Hero tapped; A at 25; Wagon has saddled"),
    (
        _wagon("{0}: You gain 1 life for each creature that saddled ~ this turn."),
        use("Bear", name="Wagon"),
        use(name="Wagon", index=1),
        "Bear tapped; Wagon 3/3, is Artifact Creature Vehicle",
    ),
    (
        _wagon("Whenever ~ becomes crewed, you gain 1 life."),
        use("Bear", name="Wagon"),
        use("Knight", name="Wagon"),
        "Bear tapped; Knight tapped; A at 22; Wagon 3/3, is Artifact Creature Vehicle",
    ),
    (
        _wagon("Whenever ~ becomes crewed for the first time each turn, you gain 1 life."),
        use("Bear", name="Wagon"),
        use("Knight", name="Wagon"),
        "Bear tapped; Knight tapped; A at 21; Wagon 3/3, is Artifact Creature Vehicle",
    ),
    (
        _wagon("Whenever ~ becomes crewed, you gain 1 life."),
        cast("Target Vehicle becomes an artifact creature until end of turn."),
        "Wagon 3/3, is Artifact Creature Vehicle",
    ),
)
def test_crewing_is_an_event_of_its_own(case):
    check_everywhere(case)
