"""The last stretch of a game, as a save and the inputs since, so that a report can replay it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.engine.prompts import Input
from bot.engine.state import State


@dataclass
class _Stretch:
    save: bytes
    turn: int
    inputs: list[Input] = field(default_factory=list)


class RecentInputs:
    """This turn and the last. It starts afresh at an undo or a restart."""

    def __init__(self) -> None:
        self.failed: list[Input] = []  # of the last change, if it raised and was never committed
        self.last = b""
        self._stretches: list[_Stretch] = []
        self._epoch = -1

    @property
    def first(self) -> bytes:
        return self._stretches[0].save if self._stretches else b""

    @property
    def inputs(self) -> list[Input]:
        return [given for stretch in self._stretches for given in stretch.inputs]

    def add(self, inputs: Sequence[Input], save: bytes, state: State) -> None:
        """Note a committed change, with the save and the state that it led to."""
        self.last, self.failed = save, []
        if state.epoch != self._epoch:
            self._stretches, self._epoch = [_Stretch(save, state.turn)], state.epoch
            return
        current = self._stretches[-1]
        current.inputs += inputs
        if state.turn != current.turn and state.outcome is None:
            self._stretches = [current, _Stretch(save, state.turn)]
