from tests.oracle.table import cases, check_everywhere, has, refused, use


def ship(text):
    return has(f"Station\n{text}", "Artifact — Spacecraft", "6/6")


@cases(
    (
        ship("2+ | {0}: You gain 1 life.\n5+ | Flying\nVigilance"),
        refused(use(index=1)),
        use("Bear"),
        use(index=1),
        "Bear tapped; Hero 2 charge; A at 21",
        use("Knight"),
        "Knight tapped; Hero 5 charge, 6/6, has flying, has vigilance, "
        "is Artifact Creature Spacecraft",
        refused(use()),
    ),
    (
        ship("STATION 3+\nFlying"),
        use("Knight"),
        "Knight tapped; Hero 3 charge, 6/6, has flying, is Artifact Creature Spacecraft",
    ),
    (
        has("Station\n2+ | {0}: You gain 1 life.", "Land — Planet"),
        use("Bear"),
        use(index=1),
        "Bear tapped; Hero 2 charge; A at 21",
    ),
)
def test_station(case):
    check_everywhere(case)
