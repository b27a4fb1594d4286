"""Everything that is worked out from one state: characteristics, and the effects in force."""

from dataclasses import dataclass, field
from typing import Any, TypeVar

from bot.engine.state import Attack, Lasting, Scope, Traits
from bot.engine.words.abilities import Abilities, Continuous, Static, Triggered
from bot.engine.words.node import This
from bot.engine.words.statics import Modify, Rule

C = TypeVar("C", bound=Continuous)
Watchers = dict[str, list[tuple[Triggered, int, int]]]  # by event, with source and controller
_FEW = 4  # rules, which are quicker to go through than to sort


@dataclass
class Modifier:
    stamp: int
    node: Modify
    scope: Scope
    layers: tuple[int, ...]
    static: Static | None = None
    affected: list[int] | None = None  # fixed in the first layer where it applies (CR 613.6)
    on: bool = False  # its source has the ability, and its condition holds


@dataclass
class Board:
    """`layers` makes a new one when the state changes. An old one shows how things stood before."""

    traits: dict[int, Traits] = field(default_factory=dict)  # of every permanent
    abilities: dict[int, Abilities] = field(default_factory=dict)  # likewise
    elsewhere: dict[int, Traits] = field(default_factory=dict)  # of the rest, as they are asked for
    gained: dict[int, Abilities] = field(default_factory=dict)  # likewise
    far: list[Modifier] = field(default_factory=list)  # what changes things off the battlefield
    controlled: list[list[int]] = field(default_factory=list)  # by seat; empty while computing
    attachments: dict[int, list[int]] = field(default_factory=dict)
    attacks: dict[int, Attack] = field(default_factory=dict)
    silenced: list[int] = field(default_factory=list)  # have lost all abilities
    rules: dict[str, list[tuple[Rule, Scope]]] = field(default_factory=dict)
    watchers: Watchers = field(default_factory=dict)
    conditional: bool = False  # something here may depend on the step or the turn
    memo: dict[object, Any] = field(default_factory=dict)
    _parts: list[tuple[Continuous, Scope, Lasting | None]] = field(default_factory=list)

    # Short lists, so that a crowd of plain permanents is not gone through at every action.
    notable: list[int] = field(default_factory=list)  # legendary, attached or more than keywords
    distant: list[int] = field(default_factory=list)  # emblems, and what works from another zone
    unchecked: set[int] = field(default_factory=set)  # changed since the state-based actions

    # What the next board needs, to redo only the permanents that have changed: see `effect_reach`.
    local: bool = True
    fixed: bool = False  # no effect on a permanent has a condition, or an end
    volatile: set[int] = field(default_factory=set)  # may change when anything else does
    switchable: bool = False  # some static ability has a condition
    influences: list[object] = field(default_factory=list)  # what changes other permanents

    def add(self, part: Continuous, scope: Scope, lasting: Lasting | None = None) -> None:
        if isinstance(part, Rule):
            self.rules.setdefault(part.name, []).append((part, scope))
        elif not isinstance(part, Modify):
            self._parts.append((part, scope, lasting))

    def take_effects_of(self, other: "Board") -> None:
        self.rules, self._parts = other.rules, other._parts

    def rules_about(self, thing: int, name: str) -> list[tuple[Rule, Scope]]:
        """Those of that name, less the many by which other permanents speak of themselves."""
        if len(found := self.rules.get(name, [])) < _FEW:
            return found
        key = "rules", name, len(found)  # the list grows while the board is being worked out
        if key not in self.memo:
            self.memo[key] = _by_subject(found)
        places = self.memo[key]
        return [found[at] for at in sorted((*places.get(None, ()), *places.get(thing, ())))]

    def parts(self, kind: type[C]) -> list[tuple[C, Scope, Lasting | None]]:
        return [(part, s, lasting) for part, s, lasting in self._parts if isinstance(part, kind)]


def _by_subject(rules: list[tuple[Rule, Scope]]) -> dict[int | None, list[int]]:
    """Their places in the list. Under None are those that could be about anything."""
    places: dict[int | None, list[int]] = {}
    for at, (rule, scope) in enumerate(rules):
        alone = isinstance(rule.what, This) and not scope.moved
        places.setdefault(scope.source if alone else None, []).append(at)
    return places
