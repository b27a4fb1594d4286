"""How a permanent enters: whether it can, and what it enters as and with (CR 614.12)."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.engine.actions.operations import add_counters, can_attach, counter_events
from bot.engine.asking import choose
from bot.engine.characteristics import layers
from bot.engine.characteristics.card_types import PERMANENT_TYPES
from bot.engine.characteristics.printed import printed_number
from bot.engine.events import Event
from bot.engine.setup import MAX_PERMANENTS
from bot.engine.state import Attack, Obj, Scope
from bot.engine.words.node import each
from bot.engine.words.statics import Enters
from bot.engine.world import World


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
    attached_to: int | None = None
    cast: Scope | None = None
    marks: tuple[str, ...] = ()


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
    scope = Scope(seat, thing)
    hosts = [host for host in abilities.enchant.find(g, scope) if can_attach(g, thing, host, seat)]
    picked = await choose(g, seat, hosts, 1, 1, "enchant", "", scope)
    return bool(picked), picked[0] if picked else None


def set_up(g: World, obj: Obj, host: int | None, arrival: Arrival) -> None:
    obj.controller = obj.owner if arrival.controller is None else arrival.controller
    obj.face, obj.face_down = arrival.face, arrival.face_down
    obj.scope, obj.marks = arrival.cast, list(arrival.marks)
    if obj.zone == "battlefield":
        by_night = (
            g.state.daytime == "night" and len(g.card(obj.card).faces) > 1 and not obj.face_down
        )
        if by_night and "daybound" in g.printed(obj.card, 0).traits.keywords:
            obj.face = 1
        obj.entered_under = obj.territory = obj.controller
        obj.entered_turn, obj.sick = g.state.turn, True
        obj.tapped, obj.attached_to = arrival.tapped, host


async def enter(
    g: World, things: list[int], arrival: Arrival, were: Sequence[int] = ()
) -> list[Event]:
    """Replacement effects on entering. Gives the events for the counters they come with."""
    if not things:
        return []
    g.touch_only(things)
    # What they do while entering is part of entering: nobody sees them become tapped.
    with g.while_entering(things, list(were)):
        for thing in things:
            await _own_entering(g, thing)
            for part, scope, _ in g.board.parts(Enters):
                if scope.source not in things and part.what.includes(g, thing, scope):
                    for _ in each([thing], scope):
                        await part.effect.resolve(g, scope)
            for kind, count in (*_starting_counters(g, thing), *arrival.counters.items()):
                add_counters(g, [thing], kind, count)
    combat = g.state.combat
    if combat and (target := arrival.attacking) is not None:
        defender = g.defender_of(target)
        combat.attacks += [Attack(t, target, defender) for t in things if g.is_creature(t)]
        g.touch()
    return [event for thing in things for event in counter_events(g, thing)]


async def _own_entering(g: World, thing: int) -> None:
    done: list[Enters] = []
    while True:  # looked up afresh, since one of them may make it a copy
        obj = g.obj(thing)
        scope = Scope(obj.controller, thing, x=obj.scope.x if obj.scope else 0, current=thing)
        due = [
            part
            for static in layers.base(g, obj).abilities.statics
            for part in static.parts
            if isinstance(part, Enters) and part.about_itself and part not in done
            if not static.condition or static.condition.holds(g, scope)
        ]
        if not due:
            return
        done.append(due[0])
        await due[0].effect.resolve(g, scope)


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
