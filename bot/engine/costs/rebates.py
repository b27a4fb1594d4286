"""Parts of a cost that make the rest cheaper."""

from collections.abc import Sequence
from typing import Literal

from bot.engine.asking import DeadEnd, choose
from bot.engine.costs.kinds import Either, Spend, Verb
from bot.engine.state import Scope
from bot.engine.words.effect import Cost
from bot.engine.words.node import Condition, Group, phrase
from bot.engine.words.things import Named
from bot.engine.world import World


class Cheaper(Cost, frozen=True):
    mana: str | None  # None is its source's mana cost
    provided: Condition

    def reduction(self, g: World, scope: Scope) -> str:
        if not self.provided.holds(g, scope):
            return ""
        return g.traits(scope.source).mana_cost if self.mana is None else self.mana

    async def pay(self, g: World, scope: Scope, chosen: list[int]) -> None:
        return

    def __str__(self) -> str:
        return f"{self.mana or 'its mana cost'} less if {self.provided}"


class Picked(Cost, frozen=True):
    """A `Rebate`, once its thing is chosen. No card compiles to this."""

    verb: Verb
    thing: int
    label: int
    less: str

    def uses(self) -> Literal["", "tap", "spend"]:
        return "tap" if self.verb == "tap" else "spend"

    def reduction(self, g: World, scope: Scope) -> str:
        return self.less

    async def choose(self, g: World, scope: Scope, taken: list[int]) -> list[int]:
        scope.named[self.label] = [self.thing]
        return [self.thing]

    async def pay(self, g: World, scope: Scope, chosen: list[int]) -> None:
        await Spend(self.verb, Named(self.label)).pay(g, scope, chosen)


class Rebate(Either, frozen=True, kw_only=True):
    """The thing is chosen before the total is worked out (CR 601.2b). `options` are ways out."""

    verb: Verb
    group: Group
    by: Literal["power", "mana_value", "mana_cost"]
    label: int = 0

    def choices(self, g: World, scope: Scope) -> Sequence[Cost]:
        things = self.group.find(g, scope)
        if self.verb == "tap":
            things = [thing for thing in things if not g.obj(thing).tapped]
        return [*self.options, *(self._picked(g, thing) for thing in things)]

    def _picked(self, g: World, thing: int) -> Picked:
        worth = getattr(g.traits(thing), self.by)
        less = worth if self.by == "mana_cost" else f"{{{max(worth, 0)}}}"
        return Picked(self.verb, thing, self.label, less)

    async def settled(self, g: World, scope: Scope, fitting: Sequence[Cost]) -> Cost:
        if not fitting:
            raise DeadEnd(f"There is nothing to {self.verb} that makes it cheap enough.")
        picks = {cost.thing: cost for cost in fitting if isinstance(cost, Picked)}
        least = 1 if len(picks) == len(fitting) else 0
        text = f"{self.verb} {'one' if least else 'up to one'}, to pay {self._worth} less."
        things = await choose(
            g, scope.you, list(picks), least, 1, self.verb, "harm", scope, text=text
        )
        return picks[things[0]] if things else fitting[0]

    @property
    def _worth(self) -> str:
        return f"its {self.by.replace('_', ' ')}"

    def __str__(self) -> str:
        how_many = "up to one" if self.options else "one"
        return phrase(self.verb, how_many, self.group, f"and pay {self._worth} less")
