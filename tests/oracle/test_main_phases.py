"""Which main phase is which, once a turn has more than two (CR 505.1a-b)."""

import pytest

from tests.oracle.table import END, FIGHT, ORDINARY, SHARED, cast, check, has, then

AGAIN = (
    "After this main phase, there is an additional combat phase followed by an additional "
    "main phase."
)


@pytest.mark.parametrize("format", [SHARED, ORDINARY])
@pytest.mark.parametrize(
    ("steps", "mains"),
    [((), 1), ((cast(AGAIN),), 2), ((FIGHT, cast(AGAIN)), 2), ((cast(AGAIN), then(AGAIN)), 3)],
)
def test_one_is_the_second_and_all_but_the_first_are_postcombat(format, steps, mains):
    case = (
        has("At the beginning of your second main phase, you gain 10 life."),
        has("At the beginning of your postcombat main phase, you gain 1 life.", name="Other"),
        *steps,
        END,
        f"A at {30 + mains}",
    )
    check(case, format, reloading=True)


@pytest.mark.parametrize("format", [SHARED, ORDINARY])
def test_an_added_main_phase_can_be_the_second(format):
    hero = has("At the beginning of your second main phase, you gain 1 life.")
    check((hero, cast(AGAIN), FIGHT, "A at 21", END, ""), format)
