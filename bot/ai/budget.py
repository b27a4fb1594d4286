"""What one decision may spend. Work is counted and not timed, so a seed gives the same game."""

from collections.abc import Callable
from typing import Literal

from bot.engine.meter import Halt, Work

Thought = Literal[
    "position",  # a permanent, as a rule of thumb sorts its view
    "effect",  # a part of one, appraised
    "member",  # an object, tested against an effect's words
    "subject",  # something that an effect befalls
    "fighter",  # as a declared fight is worked out again
    "pairing",  # an attacker and a blocker, as blocks are foreseen
    "plan",  # a creature, as a plan of attack is weighed
    "feature",  # a permanent, as the table is scored
]
Charge = Callable[[Work | Thought, int], None]

# In steps. From `python -m benchmarks.fit_prices`, raised for work that is cheap only while cached.
PRICES: dict[Work | Thought, float] = {
    "action": 0.3,
    "copying": 0.004,
    "layering": 0.04,
    "event": 0.05,
    "watching": 0.04,
    "sifting": 0.006,
    "play": 0.25,
    "payment": 0.1,
    "option": 0.04,
    "card view": 0.05,
    "position": 0.01,
    "effect": 0.09,
    "member": 0.025,
    "subject": 0.02,
    "fighter": 0.025,
    "pairing": 0.009,
    "plan": 0.01,
    "feature": 0.015,
}


class OutOfSteps(Halt):
    pass


class Budget:
    def __init__(self, steps: float) -> None:
        self.steps = self.left = steps

    def note(self, work: Work | Thought, count: int) -> None:
        """For work that has to be finished, whatever it comes to."""
        self.left -= PRICES[work] * count

    def charge(self, work: Work | Thought, count: int) -> None:
        self.note(work, count)
        if self.left < 0:
            raise OutOfSteps


def free(work: Work | Thought, count: int) -> None:
    """For a player with no budget."""
