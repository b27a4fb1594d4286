from tests.oracle.table import (
    NEXT_TURN,
    cases,
    check,
    check_everywhere,
    enters,
    until,
)

SAGA = "Read ahead\nI — You gain 1 life.\nII — You gain 2 life.\nIII — You gain 4 life."


@cases(
    (enters(SAGA, 2, line="Enchantment — Saga"), "Hero under A, 2 lore; A at 22"),
)
def test_read_ahead(case):
    check_everywhere(case)


@cases(
    (
        enters(SAGA, 2, line="Enchantment — Saga"),
        NEXT_TURN,
        until("main1", seat="A"),
        "Hero in graveyard; A at 26",
    ),
)
def test_read_ahead_in_shared_turns(case):
    check(case, reloading=True)
