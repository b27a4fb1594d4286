from tests.oracle.table import (
    Step,
    cases,
    cast,
    check_everywhere,
    has,
    refused,
    use,
)

_FOR_MANA = "Exhaust — {T}: Add {C}{C}."
_NOT_FOR_MANA = "ability that isn't a mana ability"
_REWARD = "Whenever you activate an exhaust ability, you gain 2 life."
_MAKE_MANA = Step("make mana", lambda g, seat: (seat.make_mana("Hero"), g.resolve()))


@cases(
    (
        has(
            "Exhaust — {0}: You gain 1 life.\nWhenever you activate an exhaust ability, "
            "you gain 2 life."
        ),
        use(),
        refused(use()),
        "A at 23",
    ),
    (has(f"{_FOR_MANA}\n{_REWARD}"), _MAKE_MANA, "Hero tapped; A at 22; A floats CC"),
    (
        has(f"{_FOR_MANA}\n{_REWARD.replace('ability', _NOT_FOR_MANA)}"),
        _MAKE_MANA,
        "Hero tapped; A floats CC",
    ),
    (
        has(_FOR_MANA),
        _MAKE_MANA,
        cast("If you've activated an exhaust ability this turn, you gain 1 life.", cost="{C}{C}"),
        "Hero tapped; A at 21",
    ),
    # Its one use is never spent unasked.
    (has(_FOR_MANA), refused(cast("You gain 1 life.", cost="{C}")), ""),
)
def test_exhaust(case):
    check_everywhere(case)
