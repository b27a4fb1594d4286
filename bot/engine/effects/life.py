"""Damage, life, winning and losing."""

from collections import Counter
from typing import ClassVar

from bot.engine.actions.damage import Hit, deal_damage, spilled
from bot.engine.actions.losing import unspared
from bot.engine.actions.operations import gain_life, lose_life
from bot.engine.actions.zones import BURNING
from bot.engine.events import Event
from bot.engine.state import Scope
from bot.engine.words.effect import Aiming, Effect
from bot.engine.words.node import Amount, Condition, Things, each_of, phrase
from bot.engine.words.replacements import Unpreventable
from bot.engine.words.targets import Target, tag
from bot.engine.words.things import CURRENT
from bot.engine.world import World


class Damage(Effect, frozen=True):
    source: Things
    amount: Amount
    to: Things
    divided: bool = False
    also: "tuple[Damage, ...]" = ()  # dealt at the same time
    exiles: str = ""  # a "creature" or "permanent" it damages is exiled instead of dying this turn
    label: int = 0
    each_its_own: bool = False  # several targets deal it, and the amount is about each
    evenly: bool = False  # divided as it resolves, rounded down
    unpreventable: Unpreventable | None = None
    spills: Condition | None = None  # if this holds, excess damage goes to the controller

    iterates: ClassVar = ("source", "to")

    def aim(self, target: Target) -> Aiming:
        if target == self.source:
            return Aiming(target, "help")
        return Aiming(target, "harm", self.amount, self.divided)

    async def _hits(self, g: World, scope: Scope) -> list[Hit]:
        hits = []
        several = self.source.stands_for_several or self.each_its_own
        sources = self.source.known(g, scope)
        in_hand = several or self.to == CURRENT  # "deals damage to itself"
        for source in each_of(self.source, sources, scope) if in_hand else sources:
            things = await self.to.pick(g, scope, "damage", "harm")
            if self.divided and isinstance(self.to, Target):
                shares = dict(zip(self.to.find(g, scope), scope.shares[self.to.slot], strict=True))
                hits += [Hit(source, thing, shares.get(thing, 0)) for thing in things]
            elif self.evenly:
                total = self.amount.value(g, scope)
                hits += [Hit(source, thing, total // len(things)) for thing in things]
            elif several:
                hits += [Hit(source, thing, self.amount.value(g, scope)) for thing in things]
            else:
                hits += [
                    Hit(source, t, self.amount.value(g, scope))
                    for t in each_of(self.to, things, scope)
                ]
        return hits

    async def resolve(self, g: World, scope: Scope) -> bool:
        hits = [hit for part in (self, *self.also) for hit in await part._hits(g, scope)]
        if self.also:
            hits = _added_up(hits)
        if self.spills and self.spills.holds(g, scope):
            hits = spilled(g, hits)
        dealt = await deal_damage(g, hits, own=self.unpreventable and (self.unpreventable, scope))
        scope.numbers[self.label or -1] = sum(hit.amount for hit in dealt)
        scope.named[self.label] = list(dict.fromkeys(hit.target for hit in dealt))
        for thing in scope.named[self.label] if self.exiles else ():
            if self.exiles == "permanent" or g.is_creature(thing):
                g.obj(thing).used[BURNING] = 1
        return True

    def __str__(self) -> str:
        return phrase(
            f"{self.source} deals {self.amount} damage",
            "divided among" if self.divided else "divided evenly among" if self.evenly else "to",
            self.to,
            *(f"and {more}" for more in self.also),
            self.exiles and f"(a {self.exiles} it damages is exiled instead of dying this turn)",
            self.unpreventable and f"({self.unpreventable})",
            self.spills and "(excess damage goes to its controller instead)",
            self.spills and str(self.spills) and f"(provided that {self.spills})",
            tag(self.label),
        )


def _added_up(hits: list[Hit]) -> list[Hit]:
    """What one source deals to one recipient at one time is one event."""
    totals: Counter[tuple[int, int]] = Counter()
    for source, target, amount in hits:
        totals[source, target] += max(amount, 0)
    return [Hit(*pair, amount) for pair, amount in totals.items()]


class Fight(Effect, frozen=True):
    """CR 701.14."""

    first: Things
    second: Things

    def aim(self, target: Target) -> Aiming:
        return Aiming(target, "help" if target == self.first else "harm")

    async def resolve(self, g: World, scope: Scope) -> bool:
        pair = [t for side in (self.first, self.second) for t in side.present(g, scope)[:1]]
        if len(pair) < 2 or not all(map(g.is_creature, pair)):
            return False
        g.emit(*(Event("keyword", g.controller(t), t, word="fight") for t in dict.fromkeys(pair)))
        await deal_damage(
            g, [Hit(one, other, g.traits(one).power) for one, other in (pair, pair[::-1])]
        )
        return True

    def __str__(self) -> str:
        return f"{self.first} fights {self.second}"


class GainLife(Effect, frozen=True):
    who: Things
    amount: Amount

    iterates: ClassVar = ("who",)
    intent: ClassVar = "help"
    gains_life: ClassVar = True

    async def resolve(self, g: World, scope: Scope) -> bool:
        for seat in self.who.one_by_one(g, scope):
            await gain_life(g, seat, self.amount.value(g, scope))
        return True

    def __str__(self) -> str:
        return f"{self.who} gains {self.amount} life"


class LoseLife(Effect, frozen=True):
    who: Things
    amount: Amount
    label: int = 0

    iterates: ClassVar = ("who",)

    def aim(self, target: Target) -> Aiming:
        return Aiming(target, "harm", self.amount)

    async def resolve(self, g: World, scope: Scope) -> bool:
        losses = [(s, self.amount.value(g, scope)) for s in self.who.one_by_one(g, scope)]
        scope.numbers[self.label or -1] = sum([await lose_life(g, *loss) for loss in losses])
        return True

    def __str__(self) -> str:
        return phrase(f"{self.who} loses {self.amount} life", tag(self.label))


class SetLife(Effect, frozen=True):
    """CR 119.5."""

    who: Things
    amount: Amount

    iterates: ClassVar = ("who",)

    async def resolve(self, g: World, scope: Scope) -> bool:
        for seat in self.who.one_by_one(g, scope):
            change = self.amount.value(g, scope) - g.player(seat).life
            await gain_life(g, seat, change)
            await lose_life(g, seat, -change)
        return True

    def __str__(self) -> str:
        return f"the life total of {self.who} becomes {self.amount}"


class EndGame(Effect, frozen=True):
    who: Things
    wins: bool

    intent: ClassVar = "harm"

    async def resolve(self, g: World, scope: Scope) -> bool:
        losers = seats = self.who.present(g, scope)
        if self.wins:
            teams = {g.player(seat).team for seat in seats if not g.ruled(seat, "can't win")}
            losers = [
                seat for seat in g.in_succession() if teams and g.player(seat).team not in teams
            ]
        reasons = {seat: g.name(scope.source) for seat in losers if not g.ruled(seat, "can't lose")}
        # Another player's winning is not a loss that can be replaced.
        for seat, why in (reasons if self.wins else await unspared(g, reasons)).items():
            g.player(seat).loses = why
        return True

    def __str__(self) -> str:
        return f"{self.who} {'wins' if self.wins else 'loses'} the game"
