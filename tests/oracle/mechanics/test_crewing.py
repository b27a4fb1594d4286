"""Creatures that count for more as they crew, saddle or station."""

from tests.oracle.table import cases, check, has, refused, use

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
