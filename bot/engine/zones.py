"""Moving objects between zones, and bringing new ones into being."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, field

from bot.engine import layers
from bot.engine.asking import choose
from bot.engine.card_types import PERMANENT_TYPES
from bot.engine.events import Event
from bot.engine.operations import add_counters, can_attach, counter_events, leave_combat
from bot.engine.printed import printed_number
from bot.engine.setup import MAX_PERMANENTS
from bot.engine.state import HIDDEN_ZONES, Attack, Kind, Obj, Past, Scope, Zone, is_seat
from bot.engine.words.node import each
from bot.engine.words.statics import Enters
from bot.engine.world import World

BOTTOM = -1
BURNING = "exiled if it dies"  # kept with what a permanent has used, since it lasts the turn
THEN_EXILE = "exiled when it leaves"  # a mark: flashback, unearth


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


def place(g: World, card: int, zone: Zone, owner: int, kind: Kind = "card") -> Obj:
    """A new object, with no event. It goes to the end of its zone."""
    thing = g.fresh_id()
    obj = Obj(thing, card, zone, owner, owner, kind, stamp=thing)
    if zone == "battlefield":
        obj.entered_under = obj.territory = owner
    g.state.objects[thing] = obj
    g.zone(zone, owner).append(thing)
    g.touch()
    return obj


def _remembered(g: World, thing: int) -> Past:
    attacks = g.state.combat.attacks if g.state.combat else []
    return Past(
        g.obj(thing),
        g.traits(thing),
        g.roles(thing),
        deepcopy(g.attack_by(thing)),
        [attack.attacker for attack in attacks if thing in attack.blockers],
        list(g.attachments(thing)),
    )


def vanish(g: World, things: Sequence[int]) -> None:
    """They cease to exist, leaving only last known information."""
    memories = [_remembered(g, thing) for thing in things]
    for past in memories:
        obj = past.obj
        g.state.past[obj.id] = past
        del g.state.objects[obj.id]
        g.zone(obj.zone, obj.owner).remove(obj.id)
        if obj.zone == "battlefield":
            leave_combat(g, obj.id)
    g.touch()


async def move(
    g: World,
    things: Sequence[int],
    dest: Zone,
    how: str = "",
    scope: Scope | None = None,
    arrival: Arrival | None = None,
) -> list[int]:
    """Move them all at once, and give their new ids. `scope` learns where they went."""
    arrival = arrival or Arrival()
    moves: list[tuple[Obj, Zone, int | None]] = []
    for thing in dict.fromkeys(things):
        if thing not in g.state.objects:
            continue
        mad = how == "discard" and "madness" in g.traits(thing).keywords  # CR 702.35a
        goes_to = await _destination(g, thing, "exile" if mad else dest)
        host = arrival.attached_to
        if goes_to == "battlefield":
            enters, host = await _may_enter(g, thing, arrival, len(moves))
            if not enters:
                continue
        moves.append((g.obj(thing), goes_to, host))
    if not moves:
        return []

    before = g.board
    shuffled = [old.owner for old, to, _ in moves if to == "library" and dest == "graveyard"]
    vanish(g, [old.id for old, _, _ in moves])
    arrived = [_arrive(g, old, goes_to, host, arrival) for old, goes_to, host in moves]
    extra = await _enter(
        g,
        [new.id for new in arrived if new.zone == "battlefield"],
        arrival,
        [old.id for old, _, _ in moves],
    )
    events = [_moved(g, old, new, how) for (old, _, _), new in zip(moves, arrived, strict=True)]
    if scope:
        scope.moved.update(
            (old.id, new.id) for (old, _, _), new in zip(moves, arrived, strict=True)
        )
    g.emit(*events, *extra, before=before)

    vanish(g, [new.id for new in arrived if not _stays(g, new)])
    for seat in dict.fromkeys(shuffled):
        shuffle(g, seat)
    await _free_prisoners(g, [old.id for old, _, _ in moves if old.zone == "battlefield"])
    return [new.id for new in arrived]


async def create(g: World, cards: Sequence[int], seat: int, arrival: Arrival) -> list[int]:
    """Tokens."""
    room = max(MAX_PERMANENTS - len(g.state.battlefield), 0)
    if len(cards) > room:
        g.say(f"The battlefield holds at most {MAX_PERMANENTS:,} permanents, so no more are made.")
    made = [place(g, card, "battlefield", seat, "token") for card in cards[:room]]
    for obj in made:
        _set_up(g, obj, arrival.attached_to, arrival)
    extra = await _enter(g, [obj.id for obj in made], arrival)
    events = [
        Event("move", seat, word="create", dest="battlefield", became=obj.id, name=g.name(obj.id))
        for obj in made
    ]
    g.emit(*events, *extra)
    return [obj.id for obj in made]


def shuffle(g: World, seat: int, quietly: bool = False) -> None:
    g.random("shuffle", seat).shuffle(g.player(seat).library)
    g.touch()
    if not quietly:
        g.emit(Event("shuffle", seat, word=g.format.library.word))


async def destroy(g: World, things: Sequence[int], scope: Scope | None = None) -> list[int]:
    """Gives the old ids of those destroyed."""
    doomed = [thing for thing in things if g.on_battlefield(thing) and not survives(g, thing)]
    await move(g, doomed, "graveyard", "destroy", scope)
    return doomed


def survives(g: World, thing: int) -> bool:
    """Being destroyed: by indestructible, or by using up a regeneration shield (CR 701.19)."""
    obj = g.obj(thing)
    if "indestructible" in g.traits(thing).keywords:
        return True
    if not obj.regenerations or g.ruled(thing, "can't be regenerated"):
        return False
    obj.regenerations -= 1
    obj.tapped, obj.damage, obj.deathtouched = True, 0, False
    leave_combat(g, thing)
    g.say(f"{g.name(thing)} regenerates.")
    return True


async def _destination(g: World, thing: int, dest: Zone) -> Zone:
    if dest == "gone":
        return dest
    obj = g.obj(thing)
    if THEN_EXILE in obj.marks and dest != "battlefield":
        dest = "exile"
    elif dest == "graveyard":
        dies = obj.zone == "battlefield" and (
            BURNING in obj.used or g.ruled(thing, "exiled instead of dying")
        )
        if dies or g.ruled(thing, "exiled instead of going to a graveyard"):
            dest = "exile"
        elif g.ruled(thing, "shuffled in instead of going to a graveyard"):
            dest = "library"
    for rule in g.format.extras:
        dest = await rule.redirect(g, obj, dest)
    return dest


async def _may_enter(g: World, thing: int, arrival: Arrival, ahead: int) -> tuple[bool, int | None]:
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


def _arrive(g: World, old: Obj, dest: Zone, host: int | None, arrival: Arrival) -> Obj:
    if old.zone == "library" and dest != "library" and old.kind == "card":
        g.state.keepers.setdefault(old.card, old.owner)  # rules 1.16, 1.23
    kind = "token" if old.kind == "copy" and dest == "battlefield" else old.kind  # CR 608.3f
    new = place(g, old.card, dest, old.owner, kind)
    new.entered_turn = g.state.turn
    if dest in ("battlefield", "stack"):
        _set_up(g, new, host, arrival)
    elif dest == "library" and arrival.position != BOTTOM:
        library = g.player(old.owner).library
        library.insert(arrival.position, library.pop())
    elif dest == "exile":
        new.counters, new.marks = dict(arrival.counters), list(arrival.marks)
    return new


def _set_up(g: World, obj: Obj, host: int | None, arrival: Arrival) -> None:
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


async def _enter(
    g: World, things: list[int], arrival: Arrival, were: Sequence[int] = ()
) -> list[Event]:
    """Replacement effects on entering. Gives the events for the counters they come with."""
    if not things:
        return []
    g.touch()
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
        defender = target if is_seat(target) else g.controller(target)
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


def _moved(g: World, old: Obj, new: Obj, how: str) -> Event:
    name, audience = g.state.past[old.id].traits.name, None
    unseen = old.zone in HIDDEN_ZONES and (new.zone in (*HIDDEN_ZONES, "gone") or new.face_down)
    if unseen and (old.kind, old.zone) != ("pile land", "library"):  # rule 1.2
        audience = (old.owner,) if "hand" in (old.zone, new.zone) else ()
    elif new.zone in ("battlefield", "stack"):
        name = g.name(new.id)
    elif old.face_down:  # CR 708.9
        name = g.card(old.card).front.name
    seat = g.state.past[old.id].traits.controller if old.zone == "battlefield" else new.controller
    return Event(
        "move",
        seat,
        old.id,
        new.owner,
        word=how,
        origin=old.zone,
        dest=new.zone,
        became=new.id,
        name=name,
        text="creature"
        * (old.zone == "battlefield" and "Creature" in g.state.past[old.id].traits.types),
        private_to=audience,
    )


def _stays(g: World, obj: Obj) -> bool:
    if obj.id not in g.state.objects or obj.kind == "card":
        return True
    if obj.kind == "pile land":
        return obj.zone != "gone" and (obj.zone != "library" or g.format.library.accepts(obj))
    return obj.zone == "battlefield"  # CR 704.5d-e


async def _free_prisoners(g: World, wardens: list[int]) -> None:
    """CR 610.3."""
    if not wardens:
        return
    held = [obj for obj in map(g.obj, g.everything_in("exile")) if obj.exiled_by in wardens]
    for zone in dict.fromkeys(obj.returns_to for obj in held):
        if zone:
            await move(g, [obj.id for obj in held if obj.returns_to == zone], zone)
