"""How a permanent enters: whether it can, and what it enters as and with (CR 614.12)."""

from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field

from bot.cards.card import Face
from bot.engine.actions.entering_attacking import join_attack
from bot.engine.actions.operations import can_attach, put_counters
from bot.engine.actions.replacement import Identity, Replacement, in_force
from bot.engine.asking import choose
from bot.engine.characteristics.card_types import PERMANENT_TYPES
from bot.engine.characteristics.forms import forms_of
from bot.engine.characteristics.printed import printed_number
from bot.engine.events import Event
from bot.engine.setup import MAX_PERMANENTS
from bot.engine.state import Obj, Scope
from bot.engine.words.abilities import Enchant
from bot.engine.words.node import Group, each
from bot.engine.words.replacements import Replace, is_entering
from bot.engine.words.soundness import carries_out
from bot.engine.words.statics import Modify
from bot.engine.words.things import THIS
from bot.engine.world import Casting, World


@dataclass
class Arrival:
    """How things arrive where they are going."""

    controller: int | None = None  # None is each one's owner
    tapped: bool = False
    counters: dict[str, int] = field(default_factory=dict)
    face: int = 0
    face_down: bool = False
    position: int = 0  # in a library, from the top
    attacking: int | None = None
    sent_to_attack: Scope | None = None  # by this, which leaves the target to its controller
    attached_to: int | None = None
    cast: Scope | None = None
    marks: tuple[str, ...] = ()
    meanwhile: Callable[[list[int]], Awaitable[object]] | None = None  # done as they enter
    profile: Face | None = None  # see `face_down`
    lookers: tuple[int, ...] = ()
    parts: tuple[Obj, ...] = ()  # cards that are one permanent with it


@carries_out(Enchant)
async def may_enter(g: World, thing: int, arrival: Arrival, ahead: int) -> tuple[bool, int | None]:
    """Whether it can, and what it will enchant (CR 303.4f-g)."""
    obj = g.obj(thing)
    if len(g.state.battlefield) + ahead >= MAX_PERMANENTS and obj.zone != "stack":
        return False, None
    if arrival.face_down:
        return True, None
    if arrival.face >= len(g.card(obj.card).faces):
        return False, None
    traits, abilities = g.printed(obj.card, arrival.face)
    if PERMANENT_TYPES.isdisjoint(traits.types):
        return False, None
    if not abilities.enchant or arrival.attached_to is not None:
        return True, arrival.attached_to
    seat = obj.owner if arrival.controller is None else arrival.controller
    with g.as_cast(Casting(thing, seat, arrival.face)):  # its front may be no Aura
        host = await _host(g, thing, seat, abilities.enchant)
    return host is not None, host


async def _host(g: World, aura: int, seat: int, enchant: Group) -> int | None:
    scope = Scope(seat, aura)
    hosts = [host for host in enchant.find(g, scope) if can_attach(g, aura, host, seat)]
    return next(iter(await choose(g, seat, hosts, 1, 1, "enchant", "", scope)), None)


def set_up(g: World, obj: Obj, host: int | None, arrival: Arrival) -> None:
    obj.controller = obj.owner if arrival.controller is None else arrival.controller
    obj.face, obj.face_down = arrival.face, arrival.face_down
    if arrival.profile:
        obj.profile = g.make_card(arrival.profile)
    obj.scope, obj.marks = arrival.cast, list(arrival.marks)
    if obj.zone == "battlefield":
        obj.parts = list(arrival.parts)
        obj.entered_under = obj.territory = obj.controller
        obj.entered_turn, obj.sick = g.state.turn, True
        obj.tapped, obj.attached_to = arrival.tapped, host


async def enter(
    g: World, parties: Sequence[tuple[list[int], Arrival]], were: Sequence[int] = ()
) -> list[int]:
    """Replacement effects on entering. Gives the Auras that cannot, for want of a host."""
    things = [thing for party, _ in parties for thing in party]
    if not things:
        return []
    g.touch_only(things)
    # What they do while entering is part of entering: nobody sees them become tapped.
    with g.while_entering(things, list(were)):
        for party, arrival in parties:
            if arrival.meanwhile:
                await arrival.meanwhile(party)
            for thing in party:
                await _replace_entering(g, thing)
                await _find_host(g, thing)
                await _bring_counters(g, thing, arrival)
        hostless = [thing for thing in things if _lacks_host(g, thing)]
    parts = (part for t in things for static in g.abilities(t).statics for part in static.parts)
    if any(isinstance(part, Modify) and part.what != THIS for part in parts):
        g.touch()  # their own effects reach the others from now on
    for party, arrival in parties:
        if arrival.attacking is not None or arrival.sent_to_attack:
            await join_attack(g, party, arrival.attacking, arrival.sent_to_attack)
    return hostless


async def _replace_entering(g: World, thing: int) -> None:
    """Its own abilities go first, since one of them may make it a copy (CR 616.1c)."""
    event = Event("enter", g.controller(thing), thing)
    done: list[Identity] = []
    while True:  # looked up afresh each time, as it would be on the battlefield
        others = [one for one in in_force(g, "enter") if one.applies(g, event)]
        due = [one for one in (*_own(g, thing), *others) if one.identity not in done]
        if not due:
            return
        first = due[0]
        done.append(first.identity)
        if effect := first.node.then:
            scope = first.scope if first.scope.source == thing else first.new_scope()
            for _ in each([thing], scope):
                await effect.resolve(g, scope)


def _own(g: World, thing: int) -> list[Replacement]:
    obj = g.obj(thing)
    scope = Scope(obj.controller, thing, x=obj.scope.x if obj.scope else 0, current=thing)
    nodes = [
        part
        for static in g.abilities(thing).statics
        for part in static.parts
        if isinstance(part, Replace) and is_entering(part) and part.about_itself
        if not static.condition or static.condition.holds(g, scope)
    ]
    return [Replacement(node, scope, None, nodes[:at].count(node)) for at, node in enumerate(nodes)]


async def _find_host(g: World, thing: int) -> None:
    """For what has become an Aura only as it entered (CR 303.4f), and Equipment (CR 301.5e)."""
    obj, enchant = g.obj(thing), g.abilities(thing).enchant
    if obj.attached_to is None and enchant:
        obj.attached_to = await _host(g, thing, obj.controller, enchant)
        g.touch()
    elif obj.attached_to is not None and not enchant and not can_attach(g, thing, obj.attached_to):
        obj.attached_to = None
        g.touch()


def _lacks_host(g: World, thing: int) -> bool:
    """CR 303.4g, i. One that is an Aura only by the way it was cast enters as its card."""
    obj = g.obj(thing)
    if not g.abilities(thing).enchant or forms_of(g, obj):
        return False
    return obj.attached_to is None or not can_attach(g, thing, obj.attached_to)


async def _bring_counters(g: World, thing: int, arrival: Arrival) -> None:
    """However many effects give it counters of one kind, that is one event (CR 122.6, 614.5)."""
    obj, more = g.obj(thing), (*_starting_counters(g, thing), *arrival.counters.items())
    if not (obj.counters or more):
        return
    counts, obj.counters = Counter(obj.counters), {}
    for kind, count in more:
        counts[kind] += count
    for kind, count in (+counts).items():
        await put_counters(g, [thing], kind, count, obj.controller, "effect")


def _starting_counters(g: World, thing: int) -> list[tuple[str, int]]:
    obj, traits = g.obj(thing), g.traits(thing)
    card, face = obj.copy_of or (obj.card, obj.face)
    printed = g.card(card).faces[face]
    if "Planeswalker" in traits.types:  # CR 306.5b
        x = obj.scope.x if obj.scope and printed.loyalty == "X" else 0
        return [("loyalty", printed_number(printed.loyalty) + x)]
    if "Battle" in traits.types:
        return [("defense", printed_number(printed.defense))]
    return [("lore", 1)] if "Saga" in traits.subtypes else []  # CR 714.3a
