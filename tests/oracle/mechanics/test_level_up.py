from tests.oracle.table import cases, cast, check_everywhere, has, refused, use

LEVELER = has(
    "Level up {0}\nLEVEL 1-2\n3/3\nFlying\nLEVEL 3+\n5/5\n{0}: You gain 1 life.", size="1/1"
)


@cases(
    (LEVELER, use(), "Hero 3/3, has flying, 1 level", use(), "Hero 2 level"),
    (
        LEVELER,
        use(),
        use(),
        refused(use(index=1)),
        use(),
        use(index=1),
        "Hero 5/5, 3 level; A at 21",
    ),
    (  # CR 613.7: the later size wins, and the level's has the creature's timestamp
        LEVELER,
        cast("Target creature has base power and toughness 0/1 until end of turn.", "Hero"),
        use(),
        "Hero 0/1, has flying, 1 level",
    ),
)
def test_a_leveler(case):
    check_everywhere(case)
