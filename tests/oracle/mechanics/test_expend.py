from tests.oracle.stock import NOTHING
from tests.oracle.table import (
    cases,
    cast,
    check_everywhere,
    has,
    respond,
    then,
)

SPENDER = has("Whenever you expend 4, you gain 1 life.")


@cases(
    (
        SPENDER,
        cast(NOTHING, cost="{3}"),
        "A taps a land x3",
        then(NOTHING, cost="{1}"),
        "A taps a land; A at 21",
        respond(NOTHING, by="A", cost="{1}"),
        "A taps a land",
    ),
)
def test_expend(case):
    check_everywhere(case)
