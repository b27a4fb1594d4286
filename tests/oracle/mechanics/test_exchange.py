from tests.oracle.stock import GAIN
from tests.oracle.table import (
    cases,
    cast,
    check_everywhere,
    has,
    play,
    then,
    use,
)


@cases(
    (cast(GAIN), then("Exchange life totals with target player.", "B"), "B at 21"),
    (
        cast(GAIN),
        has("Players can't gain life.", zone="hand", line="Enchantment"),
        play("Hero"),
        then("Two target players exchange life totals.", "A", "B"),
        "Hero under A; A at 21",
    ),
    (has("{0}: Exchange your life total with ~'s toughness."), use(), "Hero 2/20; A at 2"),
)
def test_exchange(case):
    check_everywhere(case)
