"""Costs that make the rest cheaper, by as much as the thing that is spent is worth."""

from collections.abc import Sequence
from typing import Literal

from bot.engine.asking import DeadEnd, choose
from bot.engine.costs.kinds import Either, Spend, Verb
from bot.engine.state import Scope
from bot.engine.words.effect import Cost
from bot.engine.words.node import Group, phrase
from bot.engine.words.things import Named
from bot.engine.world import World


class Picked(Cost, frozen=True):
    """A `Rebate`, once its thing is chosen. No card compiles to this."""

    verb: Verb
    thing: int
    label: int
    less: int = 0
    less_mana: str = ""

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
        traits = g.traits(thing)
        if self.by == "mana_cost":
            return Picked(self.verb, thing, self.label, less_mana=traits.mana_cost)
        return Picked(self.verb, thing, self.label, max(getattr(traits, self.by), 0))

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
