"""The costs of spells and abilities (CR 118)."""

from collections.abc import Sequence
from typing import Literal

from bot.engine.actions.operations import add_counters, lose_life, remove_counters, set_tapped, show
from bot.engine.actions.zones import move
from bot.engine.asking import DeadEnd, choose, choose_word
from bot.engine.costs import payment
from bot.engine.costs.mana_costs import bills
from bot.engine.prompts import Illegal
from bot.engine.state import Scope, Zone
from bot.engine.words.amounts import ONE
from bot.engine.words.effect import Cost
from bot.engine.words.node import Amount, Things, listed, phrase
from bot.engine.words.things import THIS, Chosen
from bot.engine.world import World


class Mana(Cost, frozen=True):
    """As part of casting or activating, this joins the one bill that `totals` works out."""

    cost: str
    times: Amount = ONE

    def written(self, g: World, scope: Scope) -> str:
        return self.cost * max(self.times.value(g, scope), 0)

    def _plan(self, g: World, scope: Scope, thrifty: bool) -> payment.Payment | None:
        available = payment.usable(g, scope.you, None)
        return payment.plan(
            g, scope.you, bills(self.written(g, scope), scope.x), available, thrifty
        )

    def payable(self, g: World, scope: Scope) -> bool:
        return self._plan(g, scope, thrifty=False) is not None

    async def pay(self, g: World, scope: Scope, chosen: list[int]) -> None:
        if found := self._plan(g, scope, thrifty=True):
            await payment.pay(g, scope.you, found)

    def __str__(self) -> str:
        return self.cost if self.times == ONE else f"{self.cost} × {self.times}"


class TapSelf(Cost, frozen=True):
    """{T}, or {Q} to untap."""

    untap: bool = False

    @property
    def reluctance(self) -> int | None:
        return None if self.untap else 0

    def payable(self, g: World, scope: Scope) -> bool:
        source = scope.source
        ready = g.on_battlefield(source) and g.obj(source).tapped == self.untap
        return ready and not g.is_sick(source)

    async def choose(self, g: World, scope: Scope, taken: list[int]) -> list[int]:
        return [scope.source]

    async def pay(self, g: World, scope: Scope, chosen: list[int]) -> None:
        await set_tapped(g, chosen, not self.untap, "cost")

    def __str__(self) -> str:
        return "{Q}" if self.untap else "{T}"


class PayLife(Cost, frozen=True):
    amount: Amount

    @property
    def reluctance(self) -> int | None:
        return 5

    def payable(self, g: World, scope: Scope) -> bool:
        return self.amount.value(g, scope) <= max(g.player(scope.you).life, 0)

    async def pay(self, g: World, scope: Scope, chosen: list[int]) -> None:
        await lose_life(g, scope.you, self.amount.value(g, scope), "pay")

    def __str__(self) -> str:
        return f"{self.amount} life"


Verb = Literal["sacrifice", "discard", "exile", "return", "tap", "untap", "reveal", "mill"]
_DESTINATIONS: dict[Verb, Zone] = {
    "sacrifice": "graveyard",
    "discard": "graveyard",
    "mill": "graveyard",
    "exile": "exile",
    "return": "hand",
}


class Spend(Cost, frozen=True):
    """Sacrifice, discard, exile, return, tap or reveal things of yours."""

    verb: Verb
    what: Things
    origin: Zone | None = None  # where the source is, if it spends itself from elsewhere

    @property
    def reluctance(self) -> int | None:
        return payment.SACRIFICING if self.verb == "sacrifice" and self.what == THIS else None

    def _candidates(self, g: World, scope: Scope, taken: Sequence[int] = ()) -> list[int]:
        what = self.what
        things = what.group.find(g, scope) if isinstance(what, Chosen) else what.present(g, scope)
        things = [t for t in things if g.controller(t) == scope.you or g.obj(t).zone == "graveyard"]
        if self.verb in ("tap", "untap"):
            things = [t for t in things if g.obj(t).tapped == (self.verb == "untap")]
            return [t for t in things if t not in taken]
        # Something tapped for one part of a cost may still be sacrificed for another.
        return [t for t in things if t not in taken or t == scope.source]

    def payable(self, g: World, scope: Scope) -> bool:
        return self.what.enough(g, scope, self._candidates(g, scope))

    async def choose(self, g: World, scope: Scope, taken: list[int]) -> list[int]:
        within = self._candidates(g, scope, taken)
        if not self.what.enough(g, scope, within):
            raise DeadEnd(f"There is not enough left to {self.verb}.")
        if isinstance(self.what, Chosen) and self.what.at_random:
            return []  # rolled only once the play is certain
        return await self.what.pick(g, scope, self.verb, "harm", within=within)

    async def pay(self, g: World, scope: Scope, chosen: list[int]) -> None:
        if isinstance(self.what, Chosen) and self.what.at_random:
            chosen = await self.what.pick(g, scope, within=self._candidates(g, scope))
        if self.verb == "reveal":
            show(g, chosen, scope.you, to_all=True)
        elif self.verb in ("tap", "untap"):
            await set_tapped(g, chosen, self.verb == "tap")
        else:
            moved = await move(g, chosen, _DESTINATIONS[self.verb], self.verb, scope)
            for card in moved if self.verb == "exile" else ():
                g.obj(card).exiled_by = scope.source

    def __str__(self) -> str:
        return f"{self.verb} {self.what}"


class Counters(Cost, frozen=True):
    """Put counters on something, or remove them: loyalty and energy too."""

    kind: str
    amount: Amount
    remove: bool
    on: Things = THIS

    def _candidates(self, g: World, scope: Scope) -> list[int]:
        on = self.on
        things = on.group.find(g, scope) if isinstance(on, Chosen) else on.present(g, scope)
        needed = self.amount.value(g, scope) if self.remove else 0
        return [thing for thing in things if g.counters(thing).get(self.kind, 0) >= needed]

    def payable(self, g: World, scope: Scope) -> bool:
        return bool(self._candidates(g, scope))

    async def choose(self, g: World, scope: Scope, taken: list[int]) -> list[int]:
        purpose = f"{'lose' if self.remove else 'get'} {self.kind} counters"
        return await self.on.pick(g, scope, purpose, "harm", within=self._candidates(g, scope))

    async def pay(self, g: World, scope: Scope, chosen: list[int]) -> None:
        count = self.amount.value(g, scope)
        if not self.remove:
            await add_counters(g, chosen, self.kind, count)
        for thing in chosen if self.remove else ():
            remove_counters(g, thing, self.kind, count)

    def __str__(self) -> str:
        verb, where = ("remove", "from") if self.remove else ("put", "on")
        return phrase(verb, self.amount, self.kind, "counters", where, self.on)


class Crew(Cost, frozen=True):
    """CR 702.122a."""

    power: int

    def _crew(self, g: World, scope: Scope) -> list[int]:
        ready = [t for t in g.creatures_of(scope.you) if not g.obj(t).tapped and t != scope.source]
        ready = [thing for thing in ready if not g.ruled(thing, "can't crew")]
        return sorted((t for t in ready if g.traits(t).power >= 0), key=lambda t: g.traits(t).power)

    def _total(self, g: World, crew: list[int]) -> int:
        return sum(g.traits(thing).power for thing in crew)

    def payable(self, g: World, scope: Scope) -> bool:
        return self._total(g, self._crew(g, scope)) >= self.power

    async def choose(self, g: World, scope: Scope, taken: list[int]) -> list[int]:
        crew = self._crew(g, scope)
        enough = next(
            crew[:n] for n in range(len(crew) + 1) if self._total(g, crew[:n]) >= self.power
        )

        def check(picked: list[int]) -> None:
            if self._total(g, picked) < self.power:
                raise Illegal(f"They need a total power of {self.power} or more.")

        text = f"tap creatures with a total power of {self.power} or more."
        return await choose(
            g,
            scope.you,
            crew,
            1,
            len(crew),
            "crew",
            "harm",
            scope,
            text=text,
            default=enough,
            amount=self.power,
            check=check,
        )

    async def pay(self, g: World, scope: Scope, chosen: list[int]) -> None:
        await set_tapped(g, chosen, True)

    def __str__(self) -> str:
        return f"tap other creatures of yours with total power {self.power} or more"


class Either(Cost, frozen=True):
    """One of several. `settled` replaces it with the one that is picked."""

    options: tuple[Cost, ...]

    def payable(self, g: World, scope: Scope) -> bool:
        return any(option.payable(g, scope) for option in self.options)

    def __str__(self) -> str:
        return listed(self.options, "or")


async def settled(g: World, scope: Scope, options: Sequence[Cost]) -> Cost:
    """The payer's pick among costs that they can pay."""
    words = {str(place): str(option).capitalize() for place, option in enumerate(options)}
    return options[int(await choose_word(g, scope.you, "pay which way?", words, "cost", scope))]


async def pay_now(g: World, scope: Scope, costs: Sequence[Cost]) -> None:
    """Pay during a resolution, where nothing can be cancelled."""
    for cost in costs:
        if isinstance(cost, Either):
            cost = await settled(g, scope, [c for c in cost.options if c.payable(g, scope)])
        if cost.payable(g, scope):
            await cost.pay(g, scope, await cost.choose(g, scope, []))
