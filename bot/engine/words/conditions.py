"""What "if", "unless" and "as long as" test."""

from typing import TYPE_CHECKING, ClassVar

from bot.engine.state import Scope
from bot.engine.words.filters import OP_WORDS, OPS, Op
from bot.engine.words.node import Amount, Condition, Filter, Site, Things, each, listed

if TYPE_CHECKING:
    from bot.engine.world import World


class Compared(Condition, frozen=True):
    left: Amount
    op: Op
    right: Amount

    def holds(self, g: "World", scope: Scope) -> bool:
        return bool(OPS[self.op](self.left.value(g, scope), self.right.value(g, scope)))

    def __str__(self) -> str:
        return f"{self.left} is {OP_WORDS[self.op]} {self.right}"


class Matches(Condition, frozen=True):
    things: Things
    filter: Filter

    def holds(self, g: "World", scope: Scope) -> bool:
        return any(self.filter.matches(g, thing, scope) for thing in self.things.known(g, scope))

    def __str__(self) -> str:
        return f"{self.things} is {self.filter}"


class StillIn(Condition, frozen=True):
    things: Things
    zone: str

    def holds(self, g: "World", scope: Scope) -> bool:
        return any(g.obj(thing).zone == self.zone for thing in self.things.present(g, scope))

    def __str__(self) -> str:
        return f"{self.things} is in the {self.zone}"


class ForSome(Condition, frozen=True):
    """True of at least one of them, whom the condition calls `Current`."""

    things: Things
    condition: Condition

    def holds(self, g: "World", scope: Scope) -> bool:
        things, test = self.things.present(g, scope), self.condition
        if isinstance(test, Compared) and test.left.is_history and test.op in (">=", ">"):
            # CR 800.4i: what a player did this turn still counts once they have left.
            seats = range(len(g.state.players))
            things += [s for s in seats if not g.exists(s) and self.things.includes(g, s, scope)]
        return any([self.condition.holds(g, scope) for _ in each(things, scope)])  # noqa: C419

    def __str__(self) -> str:
        return f"for {self.things}, {self.condition}"


class TurnOf(Condition, frozen=True):
    """In a shared turn, that is the Chieftain's (rule 1.17)."""

    who: Things

    def holds(self, g: "World", scope: Scope) -> bool:
        return self.who.includes(g, g.state.active, scope)

    def __str__(self) -> str:
        return f"the turn belongs to {self.who}"


class During(Condition, frozen=True):
    """Everyone plays the steps of a shared turn (rule 1.18)."""

    steps: tuple[str, ...]
    yours: bool = False

    def holds(self, g: "World", scope: Scope) -> bool:
        return g.state.slot.step in self.steps and (not self.yours or scope.you in g.step_players())

    def __str__(self) -> str:
        return f"it is {'your' if self.yours else 'the'} step {listed(self.steps, 'or')}"


class Negated(Condition, frozen=True):
    condition: Condition

    def holds(self, g: "World", scope: Scope) -> bool:
        return not self.condition.holds(g, scope)

    def __str__(self) -> str:
        return f"it is false that {self.condition}"


class AnyHolds(Condition, frozen=True):
    parts: tuple[Condition, ...]

    def holds(self, g: "World", scope: Scope) -> bool:
        return any(part.holds(g, scope) for part in self.parts)

    def __str__(self) -> str:
        return listed(self.parts, "or")


class TimeIs(Condition, frozen=True):
    time: str  # "day", "night", or empty for neither

    def holds(self, g: "World", scope: Scope) -> bool:
        return g.state.daytime == self.time

    def __str__(self) -> str:
        return f"it is {self.time or 'neither day nor night'}"


class AsItWasCast(Condition, frozen=True):
    """Judged once, as the spell is cast. It is false of a copy."""

    condition: Condition

    _LABEL: ClassVar = -9

    def works_in(self, site: Site) -> bool:
        others = {part for part in site.parts if isinstance(part, AsItWasCast)}
        return site.zone == "stack" and len(others) == 1

    def note(self, g: "World", scope: Scope) -> None:
        scope.numbers[self._LABEL] = int(self.condition.holds(g, scope))

    def holds(self, g: "World", scope: Scope) -> bool:
        if g.casting and g.casting.card == scope.source:
            return self.condition.holds(g, scope)
        return bool(scope.cast and scope.cast.origin and scope.numbers.get(self._LABEL))

    def __str__(self) -> str:
        return f"as this was cast, {self.condition}"
