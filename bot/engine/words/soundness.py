"""What the engine declares that it carries out. `oracle` leaves everything else to the players.

A word that acts for itself declares so by having its method: an effect's `resolve`, a filter's
`matches`. A word that is only data, such as a static ability, is declared by the code that looks
for it, with the zones in which that code looks:

    @carries_out(Triggered, "battlefield", "graveyard")
    def watchers(...): ...

Either kind can refuse a particular ability, in `Node.works_in`.
"""

from collections.abc import Callable
from typing import TypeVar

from bot.engine.state import Zone
from bot.engine.words.abilities import Assembly
from bot.engine.words.effect import Cost, Effect
from bot.engine.words.node import Amount, Condition, Filter, Group, Node, Things
from bot.engine.words.triggers import Trigger

F = TypeVar("F")

_METHODS: dict[type, str] = {
    Amount: "value", Assembly: "shape", Condition: "holds", Cost: "pay", Effect: "resolve",
    Filter: "matches", Group: "find", Things: "find", Trigger: "occurrences",
}  # fmt: skip
_ANY_ZONE = "any zone"
_DECLARED: dict[type, set[str | None]] = {}


def carries_out(kind: type[Node], *zones: Zone | None) -> Callable[[F], F]:
    """In abilities that work from those zones or, with none given, from any."""
    _DECLARED.setdefault(kind, set()).update(zones or [_ANY_ZONE])
    return lambda code: code


def is_carried_out(node: Node, zone: Zone | None) -> bool:
    kinds = type(node).__mro__
    if declared := next((_DECLARED[kind] for kind in kinds if kind in _DECLARED), None):
        return not declared.isdisjoint((zone, _ANY_ZONE))
    duties = [(kind, _METHODS[kind]) for kind in kinds if kind in _METHODS]
    return bool(duties) and all(
        getattr(type(node), method) is not getattr(kind, method) for kind, method in duties
    )
