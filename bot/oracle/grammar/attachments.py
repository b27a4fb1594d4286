"""Moving Auras and Equipment about, and what they are attached to."""

from typing import ClassVar, Literal

from bot.engine.actions.operations import attach, can_attach
from bot.engine.asking import choose
from bot.engine.characteristics.card_types import CARD_TYPES
from bot.engine.costs.kinds import Do
from bot.engine.effects.control import ForEach
from bot.engine.effects.permanents import Attach
from bot.engine.state import Scope
from bot.engine.words.amounts import Count
from bot.engine.words.conditions import Compared, Matches
from bot.engine.words.effect import Effect
from bot.engine.words.filters import AttachedTo, ControlledBy, Is, Meets, Not, Same
from bot.engine.words.groups import Objects
from bot.engine.words.node import ONE, Filter, Things, phrase
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.things import CURRENT, THIS, YOU, Any, Chosen, Each, FromEvent, Host
from bot.engine.words.triggers import When
from bot.engine.world import World
from bot.oracle.grammar.conditions import several, simple, within
from bot.oracle.grammar.costs import act, own
from bot.oracle.grammar.groups import CREATURE, narrowed, placed
from bot.oracle.grammar.rules import (
    Triggers,
    action,
    objects,
    plural,
    sentence,
    singular,
    state,
    tested,
)
from bot.oracle.grammar.sentences import full
from bot.oracle.grammar.suffixes import last_suffix, suffix
from bot.oracle.grammar.triggers import simple as happens
from bot.oracle.grammar.triggers import watched
from bot.oracle.marks import Pronoun, Said, here

Elsewhere = Literal["any", "of that type", "with the same controller"]


class Reattach(Effect, frozen=True):
    """All of them go to one other permanent, that each can be attached to."""

    what: Things
    where: Elsewhere
    kinds: tuple[str, ...] = ()  # the card types that "that type" can mean

    on_permanents: ClassVar = True

    def _fits(self, g: World, old: int, new: int) -> bool:
        if self.where == "of that type":
            return bool({*self.kinds} & {*g.traits(old).types} & {*g.traits(new).types})
        return self.where == "any" or g.controller(old) == g.controller(new)

    async def resolve(self, g: World, scope: Scope) -> bool:
        things = list(filter(g.on_battlefield, self.what.present(g, scope)))
        old = g.obj(things[0]).attached_to if things else None
        if old is None:
            return False
        hosts = [
            host
            for host in g.state.battlefield
            if host != old and self._fits(g, old, host)
            if all(can_attach(g, thing, host) for thing in things)
        ]
        picked = await choose(g, scope.you, hosts, 1, 1, "attach it to", "", scope)
        return any([await attach(g, thing, host) for thing in things for host in picked])

    def __str__(self) -> str:
        return phrase(
            f"attach {self.what} to another permanent", self.where != "any" and self.where
        )


class Unattach(Attach, frozen=True):
    """As a cost, which only something attached can pay."""

    def possible(self, g: World, scope: Scope) -> bool:
        return any(g.obj(thing).attached_to is not None for thing in self.what.present(g, scope))


def _of_that_type(aura: Things) -> Effect | None:
    hosts = [part for part in aura.walk() if isinstance(part, AttachedTo)]
    kinds = tuple(part.word for host in hosts for part in host.walk() if isinstance(part, Is))
    return Reattach(aura, "of that type", kinds) if kinds and {*kinds} <= CARD_TYPES else None


action.add("attach _ to another permanent of that type", objects, _of_that_type)
action.add("attach _ to another permanent it can enchant", objects, lambda it: Reattach(it, "any"))
action.add(
    "attach _ to another permanent with the same controller",
    objects,
    lambda it: Reattach(it, "with the same controller"),
)
action.add(
    "unattach all _ from _",
    plural,
    objects,
    lambda group, host: Attach(Each(narrowed(group, AttachedTo(host))), None),
)
act.add("unattach _", own, lambda it: None if isinstance(it, Chosen) else Do(Unattach(it, None)))

last_suffix.add("that 's|is|are|was|were attached to _", tested, AttachedTo)
last_suffix.add("enchanting _", objects, AttachedTo)
last_suffix.add(
    "that 's|is|are enchanted by _",
    tested,
    lambda auras: (
        Meets(Compared(Count(Each(narrowed(auras.group, AttachedTo(CURRENT)))), ">=", ONE))
        if isinstance(auras, Each)
        else None
    ),
)
simple.add(
    "_ is|are attached to _",
    several,
    tested,
    lambda found, host: (
        within(Count(Each(narrowed(found[0], AttachedTo(host)))), found[1])
        if placed(found[0])
        else None
    ),
)
simple.add(
    "~ is attached to _ a|an _",
    here,
    singular,
    lambda at, host: (
        Matches(Said(at, Host(), "creature"), host)
        if {CREATURE, ControlledBy(YOU)} == {*host.children()}
        else None
    ),
)
state.add(
    "~ can be attached only to a|an _",
    singular,
    lambda group: (
        GameRule(Any(Objects("battlefield", (Not(group),))), "can't have attached", THIS),
    ),
)


suffix.means(
    "with another aura attached to it",
    Meets(
        Compared(
            Count(Each(Objects("battlefield", (Is("Aura"), AttachedTo(CURRENT), Not(Same(THIS)))))),
            ">=",
            ONE,
        )
    ),
)


def _attached_to_this(it: Things) -> Triggers | None:
    """An Aura that enters attached becomes attached too (CR 603.2e)."""
    if not isinstance(it, Any):
        return None
    here_now = Matches(FromEvent("obj"), AttachedTo(THIS))
    return When("attach", what=it, whom=THIS), When("move", here_now, it, dest="battlefield")


happens.add("_ becomes attached to ~", watched, _attached_to_this)


class FormerHost(Things, frozen=True):
    def find(self, g: World, scope: Scope) -> list[int]:
        if scope.event and scope.event.kind == "keyword":
            return FromEvent("other").find(g, scope)
        return Host().find(g, scope)

    def __str__(self) -> str:
        return "the permanent that this was on"


def _unattached(at: int) -> Triggers:
    """Leaving the battlefield is becoming unattached too (CR 701.3d)."""
    from_one = Matches(Said(at, FormerHost(), "permanent"), Objects("battlefield"))
    return (
        When("keyword", from_one, THIS, word="unattach"),
        When("move", from_one, THIS, origin="battlefield"),
    )


happens.add("~ becomes unattached from _ a permanent", here, _unattached)


class Bears(Filter, frozen=True):
    """What they are attached to, or last were."""

    things: Things

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        return any(g.obj(one).attached_to == thing for one in self.things.known(g, scope))

    def __str__(self) -> str:
        return f"that {self.things} was attached to"


sentence.add(
    "if _ was attached to _ a|an _ , _",
    objects,
    here,
    singular,
    full,
    lambda it, at, host, what: (
        ForEach(Each(narrowed(host, Bears(it)), at), what) if isinstance(it, Pronoun) else None
    ),
)
last_suffix.add("attached to _ them", here, lambda at: AttachedTo(Pronoun(at, "player")))
