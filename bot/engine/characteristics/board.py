"""Everything that is worked out from one state: characteristics, and the effects in force."""

from typing import Any, TypeVar

from msgspec import Struct

from bot.engine.state import Attack, Lasting, Scope, Traits
from bot.engine.words.abilities import Abilities, Continuous, Static, Triggered
from bot.engine.words.node import Condition, This
from bot.engine.words.statics import Modify, Rule

C = TypeVar("C", bound=Continuous)
Watchers = dict[str, list[tuple[Triggered, int, int]]]  # by event, with source and controller
_FEW = 4  # rules, which are quicker to go through than to sort


class Modifier(Struct):
    stamp: int
    node: Modify
    scope: Scope
    layers: tuple[int, ...]
    static: Static | None = None
    affected: list[int] | None = None  # fixed in the first layer where it applies (CR 613.6)
    on: bool = False  # its source has the ability, and its condition holds


class Board(Struct):
    """`layers` makes a new one when the state changes. An old one shows how things stood before."""

    traits: dict[int, Traits] = {}  # of every permanent
    abilities: dict[int, Abilities] = {}  # likewise
    elsewhere: dict[int, Traits] = {}  # of the rest, as they are asked for
    gained: dict[int, Abilities] = {}  # likewise
    far: list[Modifier] = []  # what changes things off the battlefield
    controlled: list[list[int]] = []  # by seat; empty while computing
    attachments: dict[int, list[int]] = {}
    attacks: dict[int, Attack] = {}
    silenced: list[int] = []  # have lost all abilities
    rules: dict[str, list[tuple[Rule, Scope]]] = {}
    watchers: Watchers = {}
    conditional: bool = False  # something here may depend on the step or the turn
    memo: dict[object, Any] = {}  # holds until anything changes
    shared_memo: dict[object, Any] = {}  # holds for as long as no permanent or effect changes
    _parts: list[tuple[Continuous, Scope, Lasting | None]] = []

    # Short lists, so that a crowd of plain permanents is not gone through at every action.
    notable: list[int] = []  # legendary, attached or more than keywords
    distant: list[int] = []  # emblems, and what works from another zone
    unchecked: set[int] = set()  # changed since the state-based actions

    # What the next board needs, to redo only the permanents that have changed: see `effect_reach`.
    local: bool = True
    own_statics: dict[int, list[Static]] = {}  # of the permanents that have some before the layers
    fixed: bool = True  # its effects follow from the permanents, `lasting` and `conditions` alone
    lasting: bytes = b""  # the lasting effects, encoded
    conditions: dict[tuple[Condition, int, int], bool] = {}  # verdicts, by controller and source
    reads_others: bool = False  # some effect's `Reach` is "volatile"
    reads_status: bool = False  # some effect may depend on what `World.touch_status` reports
    volatile: set[int] = set()  # may change when anything else does
    influences: list[tuple[int, Modify, int, bool]] = []  # on others: source, effect, whose, if on

    def add(self, part: Continuous, scope: Scope, lasting: Lasting | None = None) -> None:
        if isinstance(part, Rule):
            self.rules.setdefault(part.name, []).append((part, scope))
        elif not isinstance(part, Modify):
            self._parts.append((part, scope, lasting))

    def share_effects(self, other: "Board") -> None:
        """Scopes and all, so an effect is never carried out in a scope that a board holds."""
        self.rules, self._parts = other.rules, other._parts
        self.conditions, self.conditional = other.conditions, other.conditional

    def rules_about(self, thing: int, name: str) -> list[tuple[Rule, Scope]]:
        """Those of that name, less the many by which other permanents speak of themselves."""
        if len(found := self.rules.get(name, [])) < _FEW:
            return found
        key = "rules", name, len(found)  # the list grows while the board is being worked out
        if key not in self.shared_memo:
            self.shared_memo[key] = _by_subject(found)
        places = self.shared_memo[key]
        return [found[at] for at in sorted((*places.get(None, ()), *places.get(thing, ())))]

    def has(self, kinds: tuple[type[Continuous], ...]) -> bool:
        return bool(self._parts) and any(map(self.parts, kinds))

    def parts(self, kind: type[C]) -> list[tuple[C, Scope, Lasting | None]]:
        if not self._parts:
            return []
        key = kind, len(self._parts)  # the list grows while the board is being worked out
        found: list[tuple[C, Scope, Lasting | None]] | None = self.shared_memo.get(key)
        if found is None:
            found = [(part, s, its) for part, s, its in self._parts if isinstance(part, kind)]
            self.shared_memo[key] = found
        return found.copy()


def _by_subject(rules: list[tuple[Rule, Scope]]) -> dict[int | None, list[int]]:
    """Their places in the list. Under None are those that could be about anything."""
    places: dict[int | None, list[int]] = {}
    for at, (rule, scope) in enumerate(rules):
        alone = isinstance(rule.what, This) and not scope.moved
        places.setdefault(scope.source if alone else None, []).append(at)
    return places
