"""Cards changing zones."""

from functools import partial
from typing import ClassVar

from bot.engine.actions.destroying import destroy
from bot.engine.actions.drawing import draw
from bot.engine.actions.entering import Arrival
from bot.engine.actions.operations import can_attach
from bot.engine.actions.zones import BOTTOM, move, shuffle
from bot.engine.asking import choose, choose_word
from bot.engine.state import Scope, Zone, is_seat
from bot.engine.words.effect import Aiming, Effect
from bot.engine.words.groups import Objects
from bot.engine.words.node import Amount, Things, each_of, phrase
from bot.engine.words.targets import Target, tag
from bot.engine.words.things import YOU
from bot.engine.world import World

TOP_OR_BOTTOM, SECOND_OR_BOTTOM = -2, -3  # as its owner chooses


class Draw(Effect, frozen=True):
    who: Things
    amount: Amount
    label: int = 0

    iterates: ClassVar = ("who",)
    intent: ClassVar = "help"

    async def resolve(self, g: World, scope: Scope) -> bool:
        drawn: list[int] = []
        for seat in self.who.one_by_one(g, scope):
            drawn += await draw(g, seat, self.amount.value(g, scope), scope)
        scope.named[self.label] = drawn
        return True

    def __str__(self) -> str:
        return phrase(f"{self.who} draws {self.amount} card(s)", tag(self.label))


class GiveUp(Effect, frozen=True):
    """Players choose among their own things in succession, then all lose them at once."""

    who: Things
    what: Things
    label: int = 0

    iterates: ClassVar = ("who",)
    intent: ClassVar = "harm"
    verb: ClassVar[str]

    @property
    def is_cost(self) -> bool:
        return True

    def _own(self, g: World, seat: int) -> list[int]:
        raise NotImplementedError

    def possible(self, g: World, scope: Scope) -> bool:
        seats = self.who.present(g, scope)
        able = [
            self.what.enough(g, scope, self._own(g, s)) for s in each_of(self.who, seats, scope)
        ]
        return any(able)

    async def resolve(self, g: World, scope: Scope) -> bool:
        in_full = self.possible(g, scope)
        picked: list[int] = []
        for seat in self.who.one_by_one(g, scope):
            picked += await self.what.pick(g, scope, self.verb, "harm", seat, self._own(g, seat))
        scope.named[self.label] = picked
        await move(g, picked, "graveyard", self.verb, scope)
        return in_full and (bool(picked) or self.what.stands_for_several)

    def __str__(self) -> str:
        return phrase(f"{self.who} {self.verb}s {self.what}", tag(self.label))


class Discard(GiveUp, frozen=True):
    verb: ClassVar = "discard"

    def _own(self, g: World, seat: int) -> list[int]:
        return list(g.player(seat).hand)


class Sacrifice(GiveUp, frozen=True):
    verb: ClassVar = "sacrifice"

    def _own(self, g: World, seat: int) -> list[int]:
        return [thing for thing in g.controlled_by(seat) if thing not in g.entering]  # CR 614.13a


class Destroy(Effect, frozen=True):
    what: Things
    no_regeneration: bool = False
    label: int = 0

    intent: ClassVar = "harm"

    async def resolve(self, g: World, scope: Scope) -> bool:
        things = await self.what.pick(g, scope, "destroy", "harm")
        scope.named[self.label] = await destroy(g, things, scope, self.no_regeneration)
        return bool(scope.named[self.label])

    def __str__(self) -> str:
        regeneration = self.no_regeneration and "without regeneration"
        return phrase("destroy", self.what, regeneration, tag(self.label))


class Move(Effect, frozen=True):
    """Return, exile, put onto the battlefield, put or shuffle into a library."""

    what: Things
    dest: Zone
    origin: Zone | None = None  # it must still be there
    who: Things | None = None  # who chooses and, on the battlefield, controls; by default you
    to_owner: bool = False  # it enters under its owner's control
    tapped: bool = False
    attacking: bool = False
    replacing: Things | None = None  # it attacks what this creature did
    transformed: bool = False
    counters: str = ""
    how_many: Amount | None = None  # of the counters
    attached_to: Things | None = None
    position: int = 0
    order: str = ""  # "any" or "random", in a library
    shuffled: bool = False
    until_source_leaves: bool = False
    label: int = 0
    enters_as: Effect | None = None  # "it's a Zombie" holds as it enters (CR 611.2e)

    iterates: ClassVar = ("who",)

    @property
    def is_cost(self) -> bool:
        return True

    def aim(self, target: Target) -> Aiming:
        from_play = not isinstance(target.group, Objects) or target.group.zone != "graveyard"
        return Aiming(target, "harm" if from_play or self.dest == "exile" else "help")

    def possible(self, g: World, scope: Scope) -> bool:
        within = g.everything_in(self.origin) if self.origin else None
        return self.what.enough(g, scope, within)

    async def resolve(self, g: World, scope: Scope) -> bool:
        if self.until_source_leaves and not g.on_battlefield(scope.source):  # CR 610.3a
            return False
        seats = self.who.present(g, scope) if self.who else [scope.you]
        kept = self.dest in ("hand", "battlefield") or (
            self.dest == "library" and not self.position
        )
        purpose = "exile" if self.dest == "exile" else f"put into the {self.dest}"
        things: list[int] = []
        # All choose, and then it all happens at once (CR 101.4).
        for seat in each_of(self.who or YOU, seats, scope):
            things += await self.what.pick(g, scope, purpose, "help" if kept else "harm", seat)
        moved = await self._move(g, scope, seats, things) if seats else []
        scope.named[self.label] = moved
        return bool(moved)

    async def _move(self, g: World, scope: Scope, seats: list[int], things: list[int]) -> list[int]:
        seat = seats[0]
        things = [t for t in things if not is_seat(t) and self.origin in (None, g.obj(t).zone)]
        things = [t for t in things if g.obj(t).zone != self.dest or self.dest == "library"]
        origins = [g.obj(thing).zone for thing in things]
        owners = [g.obj(thing).owner for thing in things]
        arrival = await self._arrival(g, scope, seat, things)
        if arrival is None:
            return []
        if len(seats) > 1:
            arrival.controller = None
        if self.order == "random":
            g.random("order", seat).shuffle(things)
        elif self.order == "any" and len(set(owners)) == 1:
            things = await in_order(g, seat, things, self.position, scope)
        if self.enters_as:
            arrival.meanwhile = partial(self._change, g, scope, self.enters_as)
        moved = await move(g, things, self.dest, "", scope, arrival)
        for card, origin in zip(moved, origins, strict=False) if self.dest == "exile" else ():
            g.obj(card).exiled_by = scope.source
            g.obj(card).returns_to = origin if self.until_source_leaves else None
        if self.shuffled and not owners:  # CR 701.24c-d
            absent = [g.obj(it).owner for it in self.what.find(g, scope) if not is_seat(it)]
            owners = seats if self.what.stands_for_several else absent
        for owner in dict.fromkeys(owners) if self.shuffled else ():
            shuffle(g, owner)
        return moved

    async def _change(self, g: World, scope: Scope, change: Effect, entering: list[int]) -> None:
        scope.named[self.label] = entering
        await change.resolve(g, scope)

    async def _arrival(
        self, g: World, scope: Scope, seat: int, things: list[int]
    ) -> Arrival | None:
        arrival = Arrival(None if self.to_owner else seat, self.tapped, face=int(self.transformed))
        arrival.position = self.position
        if self.how_many:
            arrival.counters = {self.counters: self.how_many.value(g, scope)}
        if self.attached_to:
            hosts = None
            if self.attached_to.is_choice:
                there = g.state.battlefield if things else []
                hosts = [host for host in there if can_attach(g, things[0], host, seat)]
            hosts = await self.attached_to.pick(g, scope, "enchant", "", seat, hosts)
            arrival.attached_to = next(iter(hosts), None)
            equipment = all("Equipment" in g.traits(thing).subtypes for thing in things)
            if arrival.attached_to is None and not equipment:  # CR 301.5e, 303.4i
                return None
        if self.replacing:
            attacks = filter(None, map(g.last_attack, self.replacing.find(g, scope)))
            arrival.attacking = next((attack.target for attack in attacks), None)
        elif self.attacking:
            arrival.sent_to_attack = scope
        if things and self.position < BOTTOM:
            under = int(self.position == SECOND_OR_BOTTOM)
            words = {"top": "Second from the top" if under else "Top", "bottom": "Bottom"}
            text = f"where in your {g.format.library.word} does {g.name(things[0])} go?"
            end = await choose_word(g, g.obj(things[0]).owner, text, words, "position", scope)
            arrival.position = under if end == "top" else BOTTOM
        return arrival

    def __str__(self) -> str:
        places = {BOTTOM: "on the bottom", TOP_OR_BOTTOM: "on the end its owner picks", 0: "on top"}
        places[SECOND_OR_BOTTOM] = "second from the top or on the bottom, as its owner picks"
        place = places.get(self.position, f"under the top {self.position}")
        return phrase(
            f"{self.who} moves" if self.who else "move",
            self.what,
            self.origin and f"from {self.origin}",
            f"to {self.dest}",
            self.dest == "library" and ("and shuffle" if self.shuffled else place),
            self.order and f"in {self.order} order",
            self.dest == "battlefield" and self.to_owner and "under its owner's control",
            self.tapped and "tapped",
            self.attacking and "attacking",
            self.replacing and f"what {self.replacing} attacked",
            self.transformed and "transformed",
            self.how_many and f"with {self.how_many} {self.counters} counters",
            self.attached_to and f"attached to {self.attached_to}",
            self.until_source_leaves and "until this leaves the battlefield",
            tag(self.label),
            self.enters_as and f"entering so that [{self.enters_as}]",
        )


async def in_order(g: World, seat: int, cards: list[int], position: int, scope: Scope) -> list[int]:
    """In the order to move them, so that the first picked ends up highest."""
    if len(cards) < 2 or (position == BOTTOM and g.format.turns.shared):
        return cards  # a pack is shuffled every turn, so nobody is asked to order its bottom
    text = "choose the one to go highest."
    ordered: list[int] = []
    while len(ordered) < len(cards):
        left = [card for card in cards if card not in ordered]
        ordered += await choose(g, seat, left, 1, 1, "order", "help", scope, text=text)
        text = "choose the one to go next."
    return ordered if position == BOTTOM else ordered[::-1]
