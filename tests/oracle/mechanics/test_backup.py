from tests.oracle.table import (
    NEXT_TURN,
    attack,
    cases,
    check,
    check_everywhere,
    enters,
)

TEXT = "Flash\nBackup 1\nFlying\nWhenever this creature attacks, you gain 3 life."


@cases(
    (enters(TEXT, "Hero"), "Hero under A, 1 +1/+1, 3/3"),
    (
        enters(TEXT, "Bear"),
        attack(Bear="B"),
        "Hero under A; Bear 1 +1/+1, 3/3, has flying, tapped; A at 23",
    ),
)
def test_backup(case):
    check_everywhere(case)


@cases(
    (enters(TEXT, "Bear"), NEXT_TURN, "Hero under A; Bear 1 +1/+1, 3/3"),
)
def test_backup_in_shared_turns(case):
    check(case, reloading=True)
