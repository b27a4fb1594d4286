"""Things done to permanents where they stand."""

from typing import ClassVar

from bot.engine.actions import operations
from bot.engine.asking import choose
from bot.engine.characteristics.designations import DECLARED
from bot.engine.effects.designations import announce
from bot.engine.events import Event
from bot.engine.prompts import Intent
from bot.engine.state import Scope, is_seat
from bot.engine.words.effect import Aiming, Effect
from bot.engine.words.node import Amount, Site, Things, each_of, phrase
from bot.engine.words.targets import Target, tag
from bot.engine.words.things import Chosen, ExiledWith
from bot.engine.world import World


class Tap(Effect, frozen=True):
    what: Things
    untap: bool = False
    label: int = 0

    @property
    def is_cost(self) -> bool:
        return not self.untap

    def aim(self, target: Target) -> Aiming:
        return Aiming(target, "help" if self.untap else "harm")

    def _changeable(self, g: World) -> list[int]:
        return [thing for thing in g.state.battlefield if g.obj(thing).tapped == self.untap]

    def possible(self, g: World, scope: Scope) -> bool:
        return self.what.enough(g, scope, self._changeable(g))

    async def resolve(self, g: World, scope: Scope) -> bool:
        verb = "untap" if self.untap else "tap"
        intent: Intent = "help" if self.untap else "harm"
        things = await self.what.pick(g, scope, verb, intent, within=self._changeable(g))
        scope.named[self.label] = await operations.set_tapped(g, things, not self.untap)
        return bool(things)

    def __str__(self) -> str:
        return phrase("untap" if self.untap else "tap", self.what, tag(self.label))


class _ToEach(Effect, frozen=True):
    """One simple thing, done to each of some permanents."""

    what: Things

    reading: ClassVar[str]

    def do(self, g: World, thing: int) -> None:
        raise NotImplementedError

    async def resolve(self, g: World, scope: Scope) -> bool:
        things = [t for t in await self.what.pick(g, scope, "", self.intent) if g.on_battlefield(t)]
        for thing in things:
            self.do(g, thing)
        g.touch()
        return bool(things)

    def __str__(self) -> str:
        return self.reading.format(self.what)


class Freeze(_ToEach, frozen=True):
    intent: ClassVar = "harm"
    reading: ClassVar = "{} misses its controller's next untap step"

    def do(self, g: World, thing: int) -> None:
        g.obj(thing).frozen = True


class Regenerate(_ToEach, frozen=True):
    intent: ClassVar = "help"
    reading: ClassVar = "regenerate {}"

    def do(self, g: World, thing: int) -> None:
        g.obj(thing).regenerations += 1


class Transform(_ToEach, frozen=True):
    reading: ClassVar = "transform {}"

    async def resolve(self, g: World, scope: Scope) -> bool:
        # CR 701.27f: not if it has transformed since the ability went on the stack, or was set up.
        stale = g.obj(scope.source).transformed > scope.since
        things = await self.what.pick(g, scope, "transform")
        things = [thing for thing in things if not (stale and thing == scope.source)]
        things = [t for t in things if g.card(g.obj(t).card).layout != "flip"]  # CR 701.27c
        turned = [thing for thing in things if await operations.transform(g, thing)]
        for obj in map(g.obj, turned):
            obj.transformed = obj.stamp
        return bool(turned)


class TurnFaceUp(_ToEach, frozen=True):
    reading: ClassVar = "turn {} face up"

    def works_in(self, site: Site) -> bool:
        return not isinstance(self.what, ExiledWith)

    async def resolve(self, g: World, scope: Scope) -> bool:
        things = await self.what.pick(g, scope, "turn face up", "help")
        turned = [await operations.turn_face_up(g, thing, scope.x) for thing in things]
        return any(turned)


class TurnFaceDown(_ToEach, frozen=True):
    reading: ClassVar = "turn {} face down"

    def do(self, g: World, thing: int) -> None:
        operations.turn_face_down(g, thing)


class LeaveCombat(_ToEach, frozen=True):
    intent: ClassVar = "harm"
    reading: ClassVar = "remove {} from combat"

    def do(self, g: World, thing: int) -> None:
        operations.leave_combat(g, thing)


class Designate(Effect, frozen=True):
    """Give permanents or players one of the declared `designations`."""

    what: Things
    word: str

    def works_in(self, site: Site) -> bool:
        return self.word in DECLARED

    async def resolve(self, g: World, scope: Scope) -> bool:
        designation = DECLARED[self.word]
        things = [t for t in await self.what.pick(g, scope) if is_seat(t) or g.on_battlefield(t)]
        for thing in [thing for thing in things if not designation.on(g, thing)]:
            designation.give(g, thing)
            if designation.announced:
                announce(g, thing, self.word, f"{g.name(thing)} becomes {self.word}.")
        return bool(things)

    def __str__(self) -> str:
        return f"{self.what} becomes {self.word}"


class PutCounters(Effect, frozen=True):
    kind: str
    amount: Amount
    on: Things
    divided: bool = False

    iterates: ClassVar = ("on",)

    def aim(self, target: Target) -> Aiming:
        harmful = self.kind[0] == "-" or self.kind in ("stun", "poison")
        amount = self.amount if self.divided or self.kind[0] == "-" else None
        return Aiming(target, "harm" if harmful else "help", amount, self.divided)

    def possible(self, g: World, scope: Scope) -> bool:
        able = (*g.in_succession(), *g.state.battlefield, *g.everything_in("exile"))
        return self.on.enough(g, scope, able)

    async def resolve(self, g: World, scope: Scope) -> bool:
        intent: Intent = "harm" if self.kind[0] == "-" else "help"
        things = await self.on.pick(g, scope, f"get {self.kind} counters", intent)
        things = [t for t in things if is_seat(t) or g.obj(t).zone in ("battlefield", "exile")]
        if self.divided and isinstance(self.on, Target):
            counts = dict(zip(self.on.find(g, scope), scope.shares[self.on.slot], strict=True))
        else:
            counts = {
                thing: self.amount.value(g, scope) for thing in each_of(self.on, things, scope)
            }
        for count in dict.fromkeys(counts.values()):
            await operations.add_counters(
                g, [t for t in things if counts.get(t) == count], self.kind, count
            )
        return bool(things)

    def __str__(self) -> str:
        where = "divided among" if self.divided else "on"
        return f"put {self.amount} {self.kind} counter(s) {where} {self.on}"


class RemoveCounters(Effect, frozen=True):
    kind: str  # every kind, if empty
    amount: Amount | None  # None is all
    on: Things
    label: int = 0

    intent: ClassVar = "harm"

    @property
    def is_cost(self) -> bool:
        return True

    def _with_enough(self, g: World, scope: Scope) -> list[int]:
        on, needed = self.on, self.amount.value(g, scope) if self.amount else 0
        things = on.group.find(g, scope) if isinstance(on, Chosen) else on.present(g, scope)
        return [thing for thing in things if g.counters(thing).get(self.kind, 0) >= needed]

    def possible(self, g: World, scope: Scope) -> bool:
        return bool(self._with_enough(g, scope))

    async def resolve(self, g: World, scope: Scope) -> bool:
        removed = 0
        within = (self._with_enough(g, scope) or None) if isinstance(self.on, Chosen) else None
        for thing in await self.on.pick(g, scope, "lose counters", "harm", within=within):
            for kind, has in list(g.counters(thing).items()):
                if self.kind in ("", kind):
                    count = self.amount.value(g, scope) if self.amount else has
                    removed += await operations.remove_counters(g, thing, kind, count)
        scope.numbers[self.label or -1] = removed
        return removed > 0

    def __str__(self) -> str:
        return phrase(
            "remove", self.amount or "all", self.kind, "counters from", self.on, tag(self.label)
        )


class Proliferate(Effect, frozen=True):
    """CR 701.34."""

    async def resolve(self, g: World, scope: Scope) -> bool:
        if not await operations.goes_ahead(g, scope.you, "proliferate"):
            return True
        things = [t for t in (*g.state.battlefield, *g.in_succession()) if g.counters(t)]
        for thing in await choose(
            g, scope.you, things, 0, len(things), "proliferate", "help", scope
        ):
            for kind in list(g.counters(thing)):
                await operations.add_counters(g, [thing], kind, 1)
        g.emit(Event("keyword", scope.you, word="proliferate"))
        return True

    def __str__(self) -> str:
        return "proliferate"


class Enchanting(Effect, frozen=True):
    """An Aura spell's target. Resolving a permanent spell does the attaching."""

    host: Things
    curse: bool = False

    def aim(self, target: Target) -> Aiming:
        return Aiming(target, "harm" if self.curse else "help")

    def __str__(self) -> str:
        return f"enchant {self.host}"


class Attach(Effect, frozen=True):
    what: Things
    to: Things | None  # None unattaches it

    intent: ClassVar = "help"

    async def resolve(self, g: World, scope: Scope) -> bool:
        things = await self.what.pick(g, scope, "attach", "help")
        hosts = await self.to.pick(g, scope, "attach it to", "help") if self.to else [None]
        return any(
            [await operations.attach(g, thing, host) for thing in things for host in hosts[:1]]
        )

    def __str__(self) -> str:
        return f"attach {self.what} to {self.to}" if self.to else f"unattach {self.what}"


class MoveCounters(Effect, frozen=True):
    """ "Put its counters on …": as many again of each kind that it had (CR 122.8)."""

    source: Things
    to: Things

    intent: ClassVar = "help"

    async def resolve(self, g: World, scope: Scope) -> bool:
        things = [t for t in await self.to.pick(g, scope, "", "help") if g.on_battlefield(t)]
        for source in self.source.known(g, scope):
            for kind, count in list(g.counters(source).items()):
                await operations.add_counters(g, things, kind, count)
        return bool(things)

    def __str__(self) -> str:
        return f"put the counters that {self.source} had on {self.to}"


class Announce(Effect, frozen=True):
    """That a keyword action has been taken, for abilities that wait for it."""

    what: Things
    verb: str

    async def resolve(self, g: World, scope: Scope) -> bool:
        for thing in self.what.find(g, scope):
            text = f"{g.name(thing)}: {self.verb}."
            g.emit(Event("keyword", g.controller(thing), thing, word=self.verb, text=text))
        return True

    def __str__(self) -> str:
        return f"that counts as “{self.verb}” by {self.what}"
