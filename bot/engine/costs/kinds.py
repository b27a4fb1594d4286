"""The costs of spells and abilities (CR 118)."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from msgspec import structs

from bot.engine.actions.operations import add_counters, lose_life, remove_counters, set_tapped, show
from bot.engine.actions.zones import move
from bot.engine.asking import DeadEnd, choose, choose_word
from bot.engine.costs import payment
from bot.engine.costs.crew_power import power_for
from bot.engine.costs.mana_costs import bills
from bot.engine.costs.payment import GENERIC, HELPING, Source, Tap
from bot.engine.events import Event
from bot.engine.prompts import Illegal
from bot.engine.state import Scope, Zone
from bot.engine.words.amounts import Times
from bot.engine.words.effect import Cost, Effect
from bot.engine.words.filters import ControlledBy
from bot.engine.words.mana_terms import with_life
from bot.engine.words.node import ONE, Amount, Group, Num, Things, holds_a, listed, phrase
from bot.engine.words.things import THIS, Chosen
from bot.engine.world import World


class Mana(Cost, frozen=True):
    """As part of casting or activating, this joins the one bill that `total_cost` works out."""

    cost: str
    times: Amount = ONE
    helpers: Group | None = None  # each of these that is tapped pays for {1} of it

    def written(self, g: World, scope: Scope) -> str:
        return self.cost * max(self.times.value(g, scope), 0)

    def help(
        self, g: World, scope: Scope, sources: list[Source], taken: list[int], limited: bool
    ) -> list[Source]:
        """With `limited`, only as many as it has generic mana: first those that make none."""
        found = self.helpers.find(g, scope) if self.helpers else []
        found = [thing for thing in found if thing not in taken and not g.obj(thing).tapped]
        making = {source[0].thing for source in sources}
        found.sort(key=lambda thing: (thing in making, g.is_creature(thing)))
        most = bills(self.written(g, scope), scope.x)[0].generic if limited else len(found)
        return [(Tap(thing, GENERIC, HELPING, helps=True),) for thing in found[:most]]

    def _plan(self, g: World, scope: Scope, thrifty: bool) -> payment.Payment | None:
        available = payment.usable(g, scope.you, None)
        available = payment.joined(available, self.help(g, scope, available, [], limited=True))
        due = bills(with_life(g, scope.you, self.written(g, scope)), scope.x)
        return payment.plan(g, scope.you, due, available, thrifty)

    def payable(self, g: World, scope: Scope) -> bool:
        return self._plan(g, scope, thrifty=False) is not None

    async def pay(self, g: World, scope: Scope, chosen: list[int]) -> None:
        if found := self._plan(g, scope, thrifty=True):
            await payment.pay(g, scope.you, found)

    def __str__(self) -> str:
        return phrase(
            self.cost,
            self.times != ONE and f"× {self.times}",
            self.helpers and f"(tapping any {self.helpers} pays {{1}})",
        )


class ItsManaCost(Mana, frozen=True):
    """An alternative cost that equals the card's own."""

    def written(self, g: World, scope: Scope) -> str:
        return g.traits(scope.source).mana_cost

    def __str__(self) -> str:
        return "its mana cost"


class XAtLeast(Cost, frozen=True):
    least: int

    def payable(self, g: World, scope: Scope) -> bool:
        return scope.x >= self.least

    async def pay(self, g: World, scope: Scope, chosen: list[int]) -> None:
        return

    def __str__(self) -> str:
        return f"an X of {self.least} or more"


class Do(Cost, frozen=True):
    """An instruction as a cost. It acts on `what`, if that has to be chosen first."""

    effect: Effect
    what: Chosen | None = None

    def payable(self, g: World, scope: Scope) -> bool:
        return self.what.enough(g, scope) if self.what else self.effect.possible(g, scope)

    async def choose(self, g: World, scope: Scope, taken: list[int]) -> list[int]:
        return await self.what.pick(g, scope, "pay with", "harm") if self.what else []

    async def pay(self, g: World, scope: Scope, chosen: list[int]) -> None:
        await self.effect.resolve(g, scope)

    def __str__(self) -> str:
        return phrase(self.what and f"pick {self.what} and", self.effect)


class TapSelf(Cost, frozen=True):
    """{T}, or {Q} to untap."""

    untap: bool = False

    @property
    def reluctance(self) -> int | None:
        return None if self.untap else 0

    def uses(self) -> Literal["", "tap", "spend"]:
        return "tap"

    def payable(self, g: World, scope: Scope) -> bool:
        source = scope.source
        ready = g.on_battlefield(source) and g.obj(source).tapped == self.untap
        if g.board.rules and not self.untap and g.ruled(source, "can't activate by tapping"):
            return False
        return ready and (not g.is_sick(source) or g.ruled(source, "can tap at once"))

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

    def uses(self) -> Literal["", "tap", "spend"]:
        return "tap" if self.verb == "tap" else "" if self.verb == "reveal" else "spend"

    def _candidates(self, g: World, scope: Scope, taken: Sequence[int] = ()) -> list[int]:
        what = self.what
        things = what.group.find(g, scope) if isinstance(what, Chosen) else what.present(g, scope)
        if self.verb != "untap" or not holds_a(what, ControlledBy):  # that may name an opponent's
            things = [
                t for t in things if g.controller(t) == scope.you or g.obj(t).zone == "graveyard"
            ]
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
            await remove_counters(g, thing, self.kind, count)

    def __str__(self) -> str:
        verb, where = ("remove", "from") if self.remove else ("put", "on")
        return phrase(verb, self.amount, self.kind, "counters", where, self.on)


class Crew(Cost, frozen=True):
    """CR 702.122a."""

    power: int

    event: ClassVar = "crew"  # the word of one for each creature tapped

    def uses(self) -> Literal["", "tap", "spend"]:
        return "tap"

    def _crew(self, g: World, scope: Scope) -> list[int]:
        ready = [t for t in g.creatures_of(scope.you) if not g.obj(t).tapped and t != scope.source]
        ready = [t for t in ready if self.event != "crew" or not g.ruled(t, "can't crew")]
        powers = {thing: self._total(g, scope, [thing]) for thing in ready}
        return sorted((thing for thing in ready if powers[thing] >= 0), key=powers.__getitem__)

    def _total(self, g: World, scope: Scope, crew: list[int]) -> int:
        return sum(power_for(g, thing, self.event) for thing in crew)

    def payable(self, g: World, scope: Scope) -> bool:
        return self._total(g, scope, self._crew(g, scope)) >= self.power

    async def choose(self, g: World, scope: Scope, taken: list[int]) -> list[int]:
        crew = self._crew(g, scope)
        enough = next(
            crew[:n] for n in range(len(crew) + 1) if self._total(g, scope, crew[:n]) >= self.power
        )

        def check(picked: list[int]) -> None:
            if self._total(g, scope, picked) < self.power:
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
        g.emit(*(Event("keyword", scope.you, t, scope.source, word=self.event) for t in chosen))

    def __str__(self) -> str:
        return f"tap other creatures of yours with total power {self.power} or more"


class Either(Cost, frozen=True):
    """One of several. `settled` replaces it with the one that is picked."""

    options: tuple[Cost, ...]

    def choices(self, g: World, scope: Scope) -> Sequence[Cost]:
        return self.options

    def payable(self, g: World, scope: Scope) -> bool:
        return any(option.payable(g, scope) for option in self.choices(g, scope))

    async def settled(self, g: World, scope: Scope, fitting: Sequence[Cost]) -> Cost:
        """The payer's pick among the choices that they can pay."""
        if not fitting:
            raise DeadEnd("That leaves you with no way to pay for it.")
        words = {str(place): _capitalized(str(option)) for place, option in enumerate(fitting)}
        return fitting[int(await choose_word(g, scope.you, "pay which way?", words, "cost", scope))]

    async def pay(self, g: World, scope: Scope, chosen: list[int]) -> None:
        fitting = [option for option in self.choices(g, scope) if option.payable(g, scope)]
        await pay_now(g, scope, [await self.settled(g, scope, fitting)])

    def __str__(self) -> str:
        return listed(self.options, "or")


def _capitalized(words: str) -> str:
    return words[:1].upper() + words[1:]


def repeated(costs: Sequence[Cost], times: int) -> list[Cost]:
    """Paid that often. What is spent is counted together, so that nothing pays twice."""
    if times <= 1:
        return list(costs) if times else []
    found: list[Cost] = []
    for cost in costs:
        if isinstance(cost, Spend) and isinstance(what := cost.what, Chosen) and what.count:
            more = structs.replace(what, count=Times(Num(times), what.count))
            found.append(structs.replace(cost, what=more))
        elif isinstance(cost, PayLife):
            found.append(PayLife(Times(Num(times), cost.amount)))
        else:
            found += [cost for _ in range(times)]
    return found


async def pay_now(g: World, scope: Scope, costs: Sequence[Cost]) -> None:
    """Pay during a resolution, where nothing can be cancelled."""
    for cost in costs:
        if cost.payable(g, scope):
            await cost.pay(g, scope, await cost.choose(g, scope, []))
