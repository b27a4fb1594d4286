from tests.oracle.stock import KILL
from tests.oracle.table import (
    cases,
    cast,
    check_everywhere,
    enters,
)


@cases(
    (
        enters("Champion a Bear"),
        "Hero under A; Bear in exile",
        cast(KILL, "Hero"),
        "Hero in graveyard; Bear under A",
    ),
    (enters("Champion an Elf or Goblin"), "Hero in graveyard"),
    (
        enters("Champion a Bear\nWhen a Bear is championed with ~, you gain 1 life."),
        "Hero under A; Bear in exile; A at 21",
    ),
)
def test_champion(case):
    check_everywhere(case)
