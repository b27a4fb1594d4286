from tests.oracle.stock import KILL
from tests.oracle.table import (
    cases,
    cast,
    check_everywhere,
    has,
)


@cases(
    (
        has("Recover {1}", zone="graveyard"),
        cast(KILL, "Bear"),
        "Bear in graveyard; Hero in hand; A taps a land",
    ),
    (
        has("Recover {1}", zone="graveyard"),
        cast(KILL, "Bear", False),
        "Bear in graveyard; Hero in exile",
    ),
    (has("Recover {1}"), cast(KILL, "Hero"), "Hero in graveyard"),
)
def test_recover(case):
    check_everywhere(case)
