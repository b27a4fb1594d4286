"""Escalate (CR 702.120)."""

from bot.engine.costs.kinds import repeated
from bot.engine.state import Scope
from bot.engine.words.abilities import Keyword
from bot.engine.words.effect import Cost
from bot.engine.words.node import listed
from bot.engine.words.ways import ModeCosts
from bot.engine.world import World
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.shorthand import price


class Escalate(ModeCosts, frozen=True):
    costs: tuple[Cost, ...]

    def due(self, g: World, scope: Scope) -> tuple[Cost, ...]:
        return tuple(repeated(self.costs, max(len(scope.modes) - 1, 0)))

    def __str__(self) -> str:
        return f"also pay [{listed(self.costs)}] for each mode beyond the first"


keyword.add("escalate _", price, lambda paid: (Keyword("escalate"), Escalate(paid)))
