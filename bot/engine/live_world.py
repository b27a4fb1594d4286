"""A world in which the layers apply and abilities trigger."""

from collections.abc import Sequence

from bot.engine.characteristics import elsewhere, layers
from bot.engine.characteristics.board import Board
from bot.engine.characteristics.printed import Printed
from bot.engine.events import Event
from bot.engine.saves import copy_of, shallow_copy_of
from bot.engine.stack import triggering
from bot.engine.state import Scope, Traits
from bot.engine.words import tool_rules
from bot.engine.words.abilities import Abilities
from bot.engine.words.soundness import carries_out
from bot.engine.words.statics import Rule
from bot.engine.world import Casting, World


class LiveWorld(World):
    built_in = tool_rules.BY_KEY

    def copy(self, *, shallow: bool = False) -> World:
        twin = LiveWorld(self.setup, self.format, self.compiler, self.state)
        twin._become_copy_of(self, shallow)
        return twin

    def _become_copy_of(self, other: "LiveWorld", shallow: bool = False) -> None:
        """It starts from the other's board, which is dear to work out again."""
        other._count_copy()
        self.adopt(shallow_copy_of(other.state) if shallow else copy_of(other.state))
        self._last_board, self._printed = other.board, other._printed.copy()
        self._zones, self._nodes = other._zones.copy(), other._nodes
        self.events, self.meter = [], other.meter

    def _count_copy(self) -> None:
        if self.meter:
            state = self.state
            self.meter("copying", len(state.objects) + len(state.past) + len(state.history))

    def _work_out(self, last: Board | None, changed: list[int], in_status_only: bool) -> None:
        layers.compute(self, last, changed, in_status_only)

    def _as_spell(self, casting: Casting) -> Printed:
        return elsewhere.as_cast(self, casting)

    def _traits_elsewhere(self, thing: int) -> Traits:
        return elsewhere.elsewhere(self, thing)

    def _abilities_of(self, thing: int) -> Abilities:
        return elsewhere.abilities_of(self, self.board, thing)

    @carries_out(Rule)
    def _own_rules(self, thing: int) -> list[tuple[Rule, Scope]]:
        return elsewhere.own_parts(self, thing, Rule)

    def _notice(self, events: Sequence[Event], before: Board | None) -> None:
        triggering.notice(self, events, before)
