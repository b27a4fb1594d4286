"""Words for particular objects and players.

A `label` is how later words find what earlier ones picked: "those creatures" is `Named(label)`.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar, Literal

from bot.engine.asking import choose
from bot.engine.state import Scope, is_seat
from bot.engine.words.filters import Not, Same, Status
from bot.engine.words.groups import Objects, Players, Union
from bot.engine.words.node import (
    ONE,
    Amount,
    Filter,
    Group,
    Things,
    This,
    follow,
    listed,
    phrase,
)
from bot.engine.words.targets import Target, how_many_words, tag
from bot.engine.words.together import go_together, limits, most_together

if TYPE_CHECKING:
    from bot.engine.prompts import Intent
    from bot.engine.world import World

DEFENDER = -85  # the label of the defending player, for an effect that outlasts the combat
COST = -2  # the label of what an additional cost spent
BATCH = -1  # the label of everything that a "one or more" trigger saw


class You(Things, frozen=True):
    is_particular: ClassVar = True

    def find(self, g: "World", scope: Scope) -> list[int]:
        return [scope.you]

    def includes(self, g: "World", thing: int, scope: Scope) -> bool:
        return thing == scope.you

    def __str__(self) -> str:
        return "you"


class Host(Things, frozen=True):
    """What the source enchants or equips."""

    is_particular: ClassVar = True

    def find(self, g: "World", scope: Scope) -> list[int]:
        host = g.obj(scope.source).attached_to
        return [] if host is None else [host]

    def __str__(self) -> str:
        return "the one this is on"


class Targeted(Things, frozen=True):
    slot: int

    def find(self, g: "World", scope: Scope) -> list[int]:
        return scope.targets.get(self.slot) or scope.referred.get(self.slot, [])

    def __str__(self) -> str:
        return f"#{self.slot}"


class Each(Things, frozen=True):
    group: Group
    label: int = 0

    stands_for_several: ClassVar = True

    def find(self, g: "World", scope: Scope) -> list[int]:
        found = self.group.find(g, scope)
        if self.label:
            scope.named[self.label] = found
        return found

    def includes(self, g: "World", thing: int, scope: Scope) -> bool:
        return self.group.matches(g, thing, scope)

    def enough(self, g: "World", scope: Scope, within: Sequence[int] | None = None) -> bool:
        return True

    def __str__(self) -> str:
        return phrase("each", self.group, tag(self.label))


class Any(Each, frozen=True):
    """The same set as `Each`, where the words test a thing and do not act on all."""

    def __str__(self) -> str:
        return f"a {self.group}"


class Chosen(Things, frozen=True):
    """Picked as the effect happens, without targeting: "a creature you control"."""

    group: Group
    count: Amount | None = ONE
    least: int | None = None
    at_random: bool = False
    label: int = 0

    is_choice: ClassVar = True

    def find(self, g: "World", scope: Scope) -> list[int]:
        return scope.named.get(self.label, [])

    @property
    def keeps_limits_of(self) -> tuple[Group, ...]:
        return () if self.at_random else (self.group,)

    def candidates(self, g: "World", scope: Scope, within: Sequence[int] | None) -> list[int]:
        if within is None:
            return [thing for thing in self.group.find(g, scope) if g.exists(thing)]
        return [thing for thing in within if self.group.matches(g, thing, scope)]

    async def pick(
        self,
        g: "World",
        scope: Scope,
        purpose: str = "",
        intent: "Intent" = "",
        seat: int | None = None,
        within: Sequence[int] | None = None,
    ) -> list[int]:
        seat = scope.you if seat is None else seat
        things = self.candidates(g, scope, within)
        least, most = bounds(g, self, scope, len(things))
        if self.at_random:
            picked = g.random("pick", seat).sample(things, min(most, len(things)))
        elif rules := limits(self.group):
            # One at a time, so that only what goes with the rest is ever offered.
            least, picked = min(least, len(most_together(g, rules, things, scope))), []
            while len(picked) < most:
                fitting, short = self._next(g, scope, things, picked, least), len(picked) < least
                if not (more := await choose(g, seat, fitting, short, 1, purpose, intent, scope)):
                    break
                picked += more
        else:
            picked = await choose(g, seat, things, least, most, purpose, intent, scope)
        scope.named[self.label] = picked
        return picked

    def _next(
        self, g: "World", scope: Scope, things: list[int], picked: list[int], least: int
    ) -> list[int]:
        """Those that go with the ones picked, and leave enough others that do."""
        rules, needed = limits(self.group), least - len(picked) - 1
        left = [t for t in things if t not in picked and go_together(g, rules, [*picked, t], scope)]

        def room_after(one: int) -> int:
            others = [thing for thing in left if thing != one]
            return len(most_together(g, rules, others, scope, [*picked, one]))

        return [one for one in left if needed <= 0 or room_after(one) >= needed]

    def enough(self, g: "World", scope: Scope, within: Sequence[int] | None = None) -> bool:
        things = self.candidates(g, scope, within)
        rules = limits(self.group)
        available = len(most_together(g, rules, things, scope) if rules else things)
        least, most = bounds(g, self, scope, available)
        return available >= least and (available > 0 or most == 0 or least == 0)

    def __str__(self) -> str:
        how_many = how_many_words(self.count, self.least) or "one"
        return phrase(how_many, self.at_random and "random", self.group, tag(self.label))


def bounds(g: "World", words: Target | Chosen, scope: Scope, available: int) -> tuple[int, int]:
    """The fewest and the most that may be picked."""
    most = available if words.count is None else max(words.count.value(g, scope), 0)
    return most if words.least is None else words.least, most


class Named(Things, frozen=True):
    label: int

    def find(self, g: "World", scope: Scope) -> list[int]:
        if self.label == COST and COST not in scope.named and (cast := g.obj(scope.source).scope):
            # A permanent finds what was spent on its spell: in exile, or else as it last was.
            spent = [(thing, follow(thing, cast)) for thing in cast.named.get(COST, ())]
            return [now if g.obj(now).zone == "exile" else then for then, now in spent]
        return scope.named.get(self.label, [])

    def __str__(self) -> str:
        return "those that triggered this" if self.label == BATCH else f"#{self.label}"


class Those(Things, frozen=True):
    """Those of them that fit, as they last were: "each creature destroyed this way"."""

    things: Things
    parts: tuple[Filter, ...] = ()

    def find(self, g: "World", scope: Scope) -> list[int]:
        things = self.things.known(g, scope)
        # "Each creature exiled this way" was one on the battlefield, whatever its card is.
        left = {new: old for old, new in scope.moved.items() if g.obj(old).zone == "battlefield"}
        was = {} if Not(Status("token")) in self.parts else left
        return [t for t in things if all(p.matches(g, was.get(t, t), scope) for p in self.parts)]

    def __str__(self) -> str:
        return phrase(self.things, self.parts and f"that are [{listed(self.parts)}]")


class Current(Things, frozen=True):
    """The one in hand, while an effect goes through "each" of several."""

    def find(self, g: "World", scope: Scope) -> list[int]:
        return [] if scope.current is None else [scope.current]

    def __str__(self) -> str:
        return "that one"


class FromEvent(Things, frozen=True):
    role: Literal["obj", "other", "seat", "by"]

    def find(self, g: "World", scope: Scope) -> list[int]:
        thing: int | None = getattr(scope.event, self.role, None)
        return [] if thing is None else [thing]

    def __str__(self) -> str:
        nouns = {
            "obj": "the one that triggered this",
            "other": "the other one involved",
            "seat": "that player",
            "by": "the player who caused it",
        }
        return nouns[self.role]


class EitherEvent(Things, frozen=True):
    """The subject of "becomes tapped or is dealt damage", whose role depends on the event."""

    other_in: tuple[str, ...]  # the kinds of event in which it is the other party

    def find(self, g: "World", scope: Scope) -> list[int]:
        other = scope.event is not None and scope.event.kind in self.other_in
        return FromEvent("other" if other else "obj").find(g, scope)

    def __str__(self) -> str:
        return "the one that triggered this"


class Arrived(Things, frozen=True):
    """What they became when an earlier instruction moved them all (CR 400.7j)."""

    things: Things

    def find(self, g: "World", scope: Scope) -> list[int]:
        return [scope.moved.get(thing, thing) for thing in self.things.find(g, scope)]

    def __str__(self) -> str:
        return f"what became of {self.things}"


class Buried(Things, frozen=True):
    """Those that an instruction really put into a graveyard, and not somewhere else instead."""

    things: Things
    as_cards: bool = False  # what they are there, and not what they last were
    yours: bool = False

    def find(self, g: "World", scope: Scope) -> list[int]:
        found = []
        for thing in self.things.find(g, scope):
            now = thing if g.obj(thing).zone == "graveyard" else scope.moved.get(thing, thing)
            if g.obj(now).zone == "graveyard" and (g.obj(now).owner == scope.you or not self.yours):
                found.append(now if self.as_cards else thing)
        return found

    def __str__(self) -> str:
        return f"those of {self.things} that went to {'your' if self.yours else 'a'} graveyard"


class Opposite(Things, frozen=True):
    """The other creature in "blocks or becomes blocked by a creature"."""

    def find(self, g: "World", scope: Scope) -> list[int]:
        pair = (scope.event.obj, scope.event.other) if scope.event else ()
        own = scope.source, g.obj(scope.source).attached_to
        return [thing for thing in pair if thing is not None and thing not in own]

    def __str__(self) -> str:
        return "the creature it is fighting"


class ControllerOf(Things, frozen=True):
    things: Things

    def find(self, g: "World", scope: Scope) -> list[int]:
        return list(dict.fromkeys(g.controller(thing) for thing in self.things.known(g, scope)))

    def __str__(self) -> str:
        return f"the controller of {self.things}"


class OwnerOf(Things, frozen=True):
    things: Things

    def find(self, g: "World", scope: Scope) -> list[int]:
        return list(dict.fromkeys(g.obj(thing).owner for thing in self.things.known(g, scope)))

    def __str__(self) -> str:
        return f"the owner of {self.things}"


class Defending(Things, frozen=True):
    """The player whom the creature in question attacks (CR 508.5)."""

    def find(self, g: "World", scope: Scope) -> list[int]:
        if DEFENDER in scope.named:
            return scope.named[DEFENDER]
        event = scope.event
        if event and event.kind == "attack" and event.other is not None:
            return [g.defender_of(event.other)]
        if scope.current is not None and is_seat(scope.current) and not event:
            return [scope.current]  # a restriction being checked against one defender
        related = [event.obj, event.other] if event else []
        for thing in [*related, scope.current, scope.source, g.obj(scope.source).attached_to]:
            if thing is not None and (attack := g.last_attack(thing)):
                return [attack.defender]
        own = g.is_creature(scope.source) or g.obj(scope.source).attached_to is not None
        attacks = g.state.combat.attacks if g.state.combat and not (own or event) else []
        return list(dict.fromkeys(attack.defender for attack in attacks))  # CR 802.2a

    def __str__(self) -> str:
        return "the defending player"


class Attacked(Things, frozen=True):
    """The player or planeswalker that it attacks."""

    things: Things

    def find(self, g: "World", scope: Scope) -> list[int]:
        event = scope.event
        declared = {event.obj: event.other} if event and event.kind == "attack" else {}
        attacks = ((thing, g.last_attack(thing)) for thing in self.things.find(g, scope))
        found = (attack.target if attack else declared.get(thing) for thing, attack in attacks)
        return [target for target in found if target is not None]

    def __str__(self) -> str:
        return f"what {self.things} attacks"


class Active(Things, frozen=True):
    def find(self, g: "World", scope: Scope) -> list[int]:
        return [g.state.active]

    def __str__(self) -> str:
        return "the player whose turn it is"


class TopCards(Things, frozen=True):
    who: Things
    count: Amount = ONE
    label: int = 0

    def find(self, g: "World", scope: Scope) -> list[int]:
        count = max(self.count.value(g, scope), 0)
        libraries = [g.player(seat).library for seat in self.who.present(g, scope)]
        found = [card for library in libraries for card in library[:count]]
        if self.label:
            scope.named[self.label] = found
        return found

    def enough(self, g: "World", scope: Scope, within: Sequence[int] | None = None) -> bool:
        libraries = (g.player(seat).library for seat in self.who.present(g, scope))
        return all(len(library) >= self.count.value(g, scope) for library in libraries)

    def __str__(self) -> str:
        return phrase(f"the top {self.count} of the library of {self.who}", tag(self.label))


class ExiledWith(Things, frozen=True):
    """The cards that another of the source's abilities exiled (CR 607.2a)."""

    def find(self, g: "World", scope: Scope) -> list[int]:
        return [c for c in g.everything_in("exile") if g.obj(c).exiled_by == scope.source]

    def __str__(self) -> str:
        return "the cards exiled with this"


class Both(Things, frozen=True):
    parts: tuple[Things, ...]

    def find(self, g: "World", scope: Scope) -> list[int]:
        return list(dict.fromkeys(thing for part in self.parts for thing in part.find(g, scope)))

    def includes(self, g: "World", thing: int, scope: Scope) -> bool:
        return any(part.includes(g, thing, scope) for part in self.parts)

    async def pick(
        self,
        g: "World",
        scope: Scope,
        purpose: str = "",
        intent: "Intent" = "",
        seat: int | None = None,
        within: Sequence[int] | None = None,
    ) -> list[int]:
        picked: list[int] = []
        for part in self.parts:
            picked += await part.pick(g, scope, purpose, intent, seat, within)
        return list(dict.fromkeys(picked))

    def enough(self, g: "World", scope: Scope, within: Sequence[int] | None = None) -> bool:
        return all(part.enough(g, scope, within) for part in self.parts)

    def __str__(self) -> str:
        return listed(
            self.parts, "or" if any(isinstance(part, Any) for part in self.parts) else "and"
        )


THIS = This()
YOU = You()
CURRENT = Current()
OPPONENTS = Players((Not(Same(YOU)),))  # teammates too (rule 3.4)


def kinds_in(what: Things | Group) -> list[Objects]:
    """The kinds of object that the words pick out by description."""
    match what:
        case Each() | Target() | Chosen():
            return kinds_in(what.group)
        case Both():
            return [kind for part in what.parts for kind in kinds_in(part)]
        case Union():
            return [kind for group in what.groups for kind in kinds_in(group)]
    return [what] if isinstance(what, Objects) else []
