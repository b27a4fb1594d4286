from tests.oracle.table import cases, cast, check_everywhere, has

HERO = has("Increment", size="1/3")


@cases(
    (HERO, cast("Scry 0.", cost="{1}"), "A taps a land"),
    (HERO, cast("Scry 0.", cost="{2}"), "Hero 2/4, 1 +1/+1; A taps a land x2"),
    (HERO, cast("Convoke\nScry 0.", "Bear", "Knight", cost="{2}"), "Bear tapped; Knight tapped"),
)
def test_increment(case):
    check_everywhere(case)
