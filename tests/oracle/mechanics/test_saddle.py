from tests.oracle.table import attack, cases, check_everywhere, has, use

REWARD = (
    "Whenever ~ attacks while saddled, put a +1/+1 counter on each creature that saddled it this "
    "turn."
)


@cases(
    (has(f"Saddle 2\n{REWARD}"), attack(Hero="B"), "Hero tapped"),
    (
        has(f"Saddle 2\n{REWARD}"),
        use("Knight"),
        attack(Hero="B"),
        "Hero tapped, has saddled; Knight tapped, 4/4, 1 +1/+1",
    ),
    (
        has("Saddle 1\nWhenever ~ becomes saddled, you gain 1 life."),
        use("Bear"),
        "Hero has saddled; Bear tapped; A at 21",
    ),
)
def test_saddle(case):
    check_everywhere(case)
