"""Modal effects with rules of their own about which modes may be chosen (CR 700.2)."""

from collections.abc import Sequence

from bot.engine.characteristics.designations import Track
from bot.engine.effects.control import Modal
from bot.engine.state import Scope
from bot.engine.words.node import Amount, phrase
from bot.engine.world import World

# One bit for each mode.
_CHOSEN = Track("modes chosen")
_CHOSEN_THIS_TURN = Track("modes chosen this turn", ends="end of turn")


class VariableModes(Modal, frozen=True, kw_only=True):
    """Up to `limit` of them: always or, with `all_if`, only then."""

    limit: Amount
    exactly: bool = False

    def least_for(self, g: World, scope: Scope) -> int:
        return self.most_for(g, scope) if self.exactly else self.least

    def most_for(self, g: World, scope: Scope) -> int:
        raised = not self.all_if or self.all_if.holds(g, scope)
        return max(self.limit.value(g, scope), 0) if raised else self.most

    @property
    def _proviso(self) -> str:
        return (
            phrase(
                "(or", not self.exactly and "up to", self.limit, self.all_if and f"if {self.all_if}"
            )
            + ")"
        )


class FreshModes(Modal, frozen=True):
    each_turn: bool = False

    @property
    def _track(self) -> Track:
        return _CHOSEN_THIS_TURN if self.each_turn else _CHOSEN

    def allows(self, g: World, scope: Scope, modes: Sequence[int]) -> bool:
        return not any(self._track.of(g, scope.source) >> mode & 1 for mode in modes)

    def note_choice(self, g: World, scope: Scope) -> None:
        chosen = sum(1 << mode for mode in scope.modes)
        self._track.set(g, scope.source, self._track.of(g, scope.source) | chosen)

    @property
    def _proviso(self) -> str:
        return "(each once a turn)" if self.each_turn else "(each once)"


class BudgetedModes(Modal, frozen=True):
    """Their weights may come to `budget`."""

    weights: tuple[int, ...] = ()
    budget: int = 0

    def allows(self, g: World, scope: Scope, modes: Sequence[int]) -> bool:
        return sum(self.weights[mode] for mode in modes) <= self.budget

    @property
    def _proviso(self) -> str:
        return f"(worth {', '.join(map(str, self.weights))}, and {self.budget} in all)"
