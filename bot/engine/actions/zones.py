"""Moving objects between zones, and bringing new ones into being."""

from collections.abc import Sequence
from copy import deepcopy

from bot.engine.actions.entering import Arrival, enter, may_enter, set_up
from bot.engine.actions.operations import leave_combat
from bot.engine.events import Event
from bot.engine.setup import MAX_PERMANENTS
from bot.engine.state import HIDDEN_ZONES, Kind, Obj, Past, Scope, Zone
from bot.engine.world import World

BOTTOM = -1
BURNING = "exiled if it dies"  # kept with what a permanent has used, since it lasts the turn
THEN_EXILE = "exiled when it leaves"  # a mark: flashback, unearth


def place(g: World, card: int, zone: Zone, owner: int, kind: Kind = "card") -> Obj:
    """A new object, with no event. It goes to the end of its zone."""
    thing = g.fresh_id()
    obj = Obj(thing, card, zone, owner, owner, kind, stamp=thing)
    if zone == "battlefield":
        obj.entered_under = obj.territory = owner
    g.state.objects[thing] = obj
    g.zone(zone, owner).append(thing)
    g.touch_only([thing])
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
    g.touch_only(past.obj.id for past in memories)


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
            enters, host = await may_enter(g, thing, arrival, len(moves))
            if not enters:
                continue
        moves.append((g.obj(thing), goes_to, host))
    if not moves:
        return []

    before = g.board
    shuffled = [old.owner for old, to, _ in moves if to == "library" and dest == "graveyard"]
    vanish(g, [old.id for old, _, _ in moves])
    arrived = [_arrive(g, old, goes_to, host, arrival) for old, goes_to, host in moves]
    extra = await enter(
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
        set_up(g, obj, arrival.attached_to, arrival)
    extra = await enter(g, [obj.id for obj in made], arrival)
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
    g.touch_only([thing])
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


def _arrive(g: World, old: Obj, dest: Zone, host: int | None, arrival: Arrival) -> Obj:
    if old.zone == "library" and dest != "library" and old.kind == "card":
        g.state.keepers.setdefault(old.card, old.owner)  # rules 1.16, 1.23
    kind = "token" if old.kind == "copy" and dest == "battlefield" else old.kind  # CR 608.3f
    new = place(g, old.card, dest, old.owner, kind)
    new.entered_turn = g.state.turn
    if dest in ("battlefield", "stack"):
        set_up(g, new, host, arrival)
    elif dest == "library" and arrival.position != BOTTOM:
        library = g.player(old.owner).library
        library.insert(arrival.position, library.pop())
    elif dest == "exile":
        new.counters, new.marks = dict(arrival.counters), list(arrival.marks)
    return new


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
