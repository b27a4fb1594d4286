from tests.oracle.table import cases, cast, check_everywhere, play, refused


@cases(
    (
        cast("Airbend target creature.", "Knight"),
        "Knight in exile",
        play("Knight"),
        "Knight under A; A taps a land x2",
    ),
    (cast("Airbend target creature.", "Bird"), refused(play("Bird")), "Bird in exile"),
)
def test_airbend(case):
    check_everywhere(case)
