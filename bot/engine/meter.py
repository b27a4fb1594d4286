"""Counting the work that a copy of a game does, for whoever has only so much of it to spend."""

from collections.abc import Callable
from typing import Literal

Work = Literal[
    "action",  # or an answer taken
    "copying",  # an object or remembered event, as the state is copied
    "layering",  # a permanent or an effect, as the layers are applied
    "event",
    "watching",  # an event shown to a triggered ability
    "sifting",  # an object, as a zone is gone through
    "play",  # one that is checked for being legal
    "payment",  # a source of mana, as a payment is planned
    "option",  # of a prompt
    "card view",
]
# Told how much of which work is about to be done. It may raise `Halt`.
Meter = Callable[[Work, int], None]


class Halt(BaseException):
    """It stops a game halfway through an action, and that game is of no further use.

    It is no `Exception`, which the engine would take for the failure of an ability.
    """
