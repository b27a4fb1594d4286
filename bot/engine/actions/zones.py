"""Moving objects between zones, and bringing new ones into being."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import NamedTuple, cast

from bot.engine.actions.causes import acting, caused, killer
from bot.engine.actions.entering import Arrival, enter, may_enter, set_up
from bot.engine.actions.operations import counter_events, leave_combat
from bot.engine.actions.replacement import Outcome, Proposal, propose
from bot.engine.characteristics.designations import EXILED_ON_LEAVING
from bot.engine.events import Event
from bot.engine.setup import MAX_PERMANENTS
from bot.engine.state import HIDDEN_ZONES, Kind, Lasting, Obj, Past, Scope, Zone
from bot.engine.words.effect import Effect
from bot.engine.words.replacements import Replace, SendTo, Would
from bot.engine.words.things import THIS
from bot.engine.world import World

BOTTOM = -1
BURNING = "exiled if it dies"  # kept with what a permanent has used, since it lasts the turn
THEN_EXILE = EXILED_ON_LEAVING.name
_TO_EXILE = Replace(Would("move", THIS), SendTo("exile"))


@dataclass
class _Move:
    old: Obj
    dest: Zone
    arrival: Arrival
    host: int | None
    shuffled: bool = False
    sent_by: int | None = None  # the source of the replacement effect that changed `dest`
    parts_to: Zone = "graveyard"  # where a format's rule sends it, it sends the top card alone


class Tokens(NamedTuple):
    """Alike tokens that are to be created."""

    card: int
    number: int
    seat: int
    arrival: Arrival


class MakesTokens(Effect, frozen=True):
    """Its tokens can join another effect's, when a replacement adds them."""

    async def tokens(self, g: World, scope: Scope) -> list[Tokens]:
        raise NotImplementedError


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
        deepcopy(attack) if (attack := g.attack_by(thing)) else None,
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
    if not things:
        return []
    arrival = arrival or Arrival()
    if scope and scope.moved:
        things = [*things, *_came_with(g, [t for t in things if t in scope.moved.values()])]
    present = [thing for thing in dict.fromkeys(things) if thing in g.state.objects]
    proposed = [
        Event("move", g.controller(obj.id), obj.id, obj.owner, 0, how, obj.zone, dest)
        for obj in map(g.obj, present)
    ]
    if dest == "gone":
        outcome = Outcome([Proposal(event) for event in proposed])
    else:
        outcome = await propose(g, proposed, _exiled_instead)
    moves: list[_Move] = []
    for proposal in outcome.proposals:
        if planned := await _plan(g, proposal, arrival, len(moves)):
            moves.append(planned)
    went = await _carry_out(g, moves, how, scope, arrival) if moves else {}
    await outcome.follow_up(g, went)
    return list(went.values())


async def _plan(g: World, proposal: Proposal, arrival: Arrival, ahead: int) -> _Move | None:
    assert proposal.event.obj
    obj, dest = g.obj(proposal.event.obj), cast(Zone, proposal.event.dest)
    planned = _Move(obj, dest, arrival, arrival.attached_to)
    for node, scope, *_ in proposal.applied:
        if isinstance(node.how, SendTo):
            elsewhere = Arrival(
                position=node.how.position, counters=dict(filter(None, [node.how.counters]))
            )
            planned = _Move(obj, dest, elsewhere, None, node.how.shuffled, scope.source)
    planned.parts_to = dest
    for rule in g.format.extras if dest != "gone" else ():
        planned.dest = await rule.redirect(g, obj, planned.dest)
    if planned.dest == "battlefield":
        enters, planned.host = await may_enter(g, obj.id, planned.arrival, ahead)
        if not enters:
            return None
    return planned


async def _carry_out(
    g: World, moves: list[_Move], how: str, scope: Scope | None, arrival: Arrival
) -> dict[int, int]:
    """Gives the new id of each."""
    before, olds = g.board, [one.old for one in moves]
    causes = {old.id: killer(g, old.id) for old in olds if old.zone == "battlefield"}
    if how in ("discard", "counter"):
        causes = {old.id: acting(g) for old in olds}
    places = {m.old.id: _place_of(g, m.old) for m in moves if m.dest == "battlefield"}
    vanish(g, [old.id for old in olds])
    arrived = [_arrive(g, one.old, one.dest, one.host, one.arrival) for one in moves]
    went = {old.id: new.id for old, new in zip(olds, arrived, strict=True)}
    for one, new in zip(moves, arrived, strict=True):
        if new.zone == "exile" and one.sent_by != one.old.id:
            new.exiled_by = one.sent_by  # CR 607.2b
    if scope:
        scope.moved.update(went)
    ways = {went[one.old.id]: one.arrival for one in moves if one.dest == "battlefield"}
    entering = list(ways)
    parties = [([thing for thing in entering if ways[thing] is arrival], arrival)]
    parties += [([t], ways[t]) for t in entering if ways[t] is not arrival]  # sent by a replacement
    if hostless := await enter(g, parties, list(went)):
        vanish(g, hostless)
        for old in sorted((o for o in olds if went[o.id] in hostless), key=lambda o: places[o.id]):
            _put_back(g, old, places[old.id], scope)
            del went[old.id]
        moves = [one for one in moves if one.old.id in went]
        olds, arrived = [one.old for one in moves], [n for n in arrived if n.id not in hostless]
    extra = [e for thing in entering if thing not in hostless for e in counter_events(g, thing)]
    events = [
        caused(g, _moved(g, old, new, how), causes.get(old.id))
        for old, new in zip(olds, arrived, strict=True)
    ]
    for one, new in list(zip(moves, arrived, strict=True)):
        if one.old.parts:
            parts = [_arrive(g, part, one.parts_to, None, one.arrival) for part in one.old.parts]
            new.came_with = [part.id for part in parts if part.zone not in HIDDEN_ZONES]
            events += [_split_off(g, part) for part in parts]
            arrived += parts
    g.emit(*events, *extra, before=before)

    vanish(g, [new.id for new in arrived if not _stays(g, new)])
    for seat in dict.fromkeys(m.old.owner for m in moves if m.shuffled and m.dest == "library"):
        shuffle(g, seat)
    await _free_prisoners(g, list(causes))
    return went


def _place_of(g: World, obj: Obj) -> int:
    return g.zone(obj.zone, obj.owner).index(obj.id)


def _put_back(g: World, obj: Obj, place: int, scope: Scope | None) -> None:
    """It turned out that it cannot enter, so it never left."""
    del g.state.past[obj.id]
    g.state.objects[obj.id] = obj
    g.zone(obj.zone, obj.owner).insert(place, obj.id)
    if scope:
        del scope.moved[obj.id]
    g.touch()


def _came_with(g: World, things: list[int]) -> list[int]:
    """An effect that follows a merged permanent finds all of its cards (CR 730.3c)."""
    return [part for thing in things for part in g.obj(thing).came_with]


def _split_off(g: World, part: Obj) -> Event:
    """It has no origin, since only one permanent has left the battlefield (CR 730.3)."""
    name = g.card(part.card).front.name
    return Event("move", part.owner, None, part.owner, dest=part.zone, became=part.id, name=name)


def hand_on_effects(g: World, old: int, new: int) -> None:
    """Lasting effects go on applying to what a card or spell has become (CR 400.7a, g)."""
    for lasting in g.state.lasting:
        if old in lasting.things:
            lasting.things = [new if thing == old else thing for thing in lasting.things]
            g.touch()
        elif _is_about_damage_from(g, lasting, old):
            lasting.scope.moved[old] = new


def _is_about_damage_from(g: World, lasting: Lasting, spell: int) -> bool:
    """CR 400.7c, 609.7a."""
    scope = lasting.scope
    named = any(spell in things for things in (*scope.named.values(), *scope.targets.values()))
    node = g.node(lasting.node) if named and lasting.node else None
    return isinstance(node, Replace) and node.would.kind == "damage"


def _exiled_instead(g: World, event: Event) -> Iterator[Replace]:
    assert event.obj
    obj = g.obj(event.obj)
    dies = (event.origin, event.dest) == ("battlefield", "graveyard")
    leaves = THEN_EXILE in obj.marks and event.dest not in ("battlefield", "exile")
    if leaves or (dies and (BURNING in obj.used or "finality" in obj.counters)):  # CR 122.1h
        yield _TO_EXILE


async def create_tokens(g: World, card: int, count: int, seat: int, arrival: Arrival) -> list[int]:
    made, besides = await create_together(g, [Tokens(card, count, seat, arrival)])
    return made[0] + besides


async def create_together(g: World, kinds: Sequence[Tokens]) -> tuple[list[list[int]], list[int]]:
    """As one event. Gives those of each kind, and any that were made with them or instead."""
    due, outcomes = await _replaced(g, kinds)
    made = await _create(g, due)
    besides = [thing for party in made[len(kinds) :] for thing in party]
    first = g.state.next_id
    for outcome in outcomes:
        await outcome.follow_up(g)
    if g.state.next_id != first:
        besides += [t for t in g.state.battlefield if t >= first and g.obj(t).kind == "token"]
    return made[: len(kinds)], besides


async def _replaced(g: World, kinds: Sequence[Tokens]) -> tuple[list[Tokens], list[Outcome]]:
    """What is left of each kind, and then the tokens that replacement effects add (CR 614.6)."""
    outcome = await propose(g, [_proposed(g, one, at) for at, one in enumerate(kinds)])
    counts = [0] * len(kinds)
    for event in outcome.events:
        counts[event.became or 0] += event.amount
    due = [one._replace(number=n) for one, n in zip(kinds, counts, strict=True)]
    outcomes = [outcome]
    for then, scope in outcome.owed(g, lambda then: isinstance(then, MakesTokens)):
        assert isinstance(then, MakesTokens)
        added, later = await _replaced(g, await then.tokens(g, scope))
        due += added
        outcomes += later
    return due, outcomes


def _proposed(g: World, tokens: Tokens, place: int) -> Event:
    card, count, seat, arrival = tokens
    traits = g.printed(card, arrival.face).traits
    kinds = ",".join((*traits.types, *traits.subtypes))
    how = "tapped" * arrival.tapped + " attacking" * bool(arrival.sent_to_attack)
    # Its `became` tells the kinds apart once replacement effects have changed them.
    return Event("tokens", seat, None, arrival.attacking, count, kinds, became=place, text=how)


async def create(g: World, cards: Sequence[int], seat: int, arrival: Arrival) -> list[int]:
    """Exactly these tokens. An effect uses `create_tokens`, which may be replaced."""
    made = await _create(g, [Tokens(card, 1, seat, arrival) for card in cards])
    return [thing for party in made for thing in party]


async def _create(g: World, kinds: Sequence[Tokens]) -> list[list[int]]:
    if len(g.state.battlefield) + sum(one.number for one in kinds) > MAX_PERMANENTS:
        g.say(f"The battlefield holds at most {MAX_PERMANENTS:,} permanents, so no more are made.")
    parties: list[tuple[list[int], Arrival]] = []
    for card, count, seat, arrival in kinds:
        count = min(count, MAX_PERMANENTS - len(g.state.battlefield))
        placed = [place(g, card, "battlefield", seat, "token") for _ in range(count)]
        for obj in placed:
            set_up(g, obj, arrival.attached_to, arrival)
        parties.append(([obj.id for obj in placed], arrival))
    hostless = await enter(g, parties)
    vanish(g, hostless)
    made = [[thing for thing in party if thing not in hostless] for party, _ in parties]
    tokens = [g.obj(thing) for party in made for thing in party]
    events = [
        Event("move", o.owner, word="create", dest="battlefield", became=o.id, name=g.name(o.id))
        for o in tokens
    ]
    g.emit(*events, *(event for obj in tokens for event in counter_events(g, obj.id)))
    return made


def shuffle(g: World, seat: int, quietly: bool = False) -> None:
    g.random("shuffle", seat).shuffle(g.player(seat).library)
    g.touch_only(())
    if not quietly:
        g.emit(Event("shuffle", seat, word=g.format.library.word))


def _arrive(g: World, old: Obj, dest: Zone, host: int | None, arrival: Arrival) -> Obj:
    if old.zone == "library" and dest != "library" and old.kind == "card":
        g.state.keepers.setdefault(old.card, old.owner)  # rules 1.16, 1.23
    kind = "token" if old.kind == "copy" and dest == "battlefield" else old.kind  # CR 608.3f
    new = place(g, old.card, dest, old.owner, kind)
    new.entered_turn = g.state.turn
    if dest in ("battlefield", "stack"):
        set_up(g, new, host, arrival)
        if old.zone == "stack" and new.face_down and not arrival.profile:
            new.profile = old.profile
        if arrival.cast:
            hand_on_effects(g, old.id, new.id)
    elif dest == "library" and arrival.position != BOTTOM:
        library = g.player(old.owner).library
        library.insert(arrival.position, library.pop())
    elif dest == "exile":
        new.counters, new.marks = dict(arrival.counters), list(arrival.marks)
        new.face_down, new.lookers = arrival.face_down, list(arrival.lookers)
    return new


def _moved(g: World, old: Obj, new: Obj, how: str) -> Event:
    name = g.state.past[old.id].traits.name
    audience: tuple[int, ...] | None = None
    if old.face_down:  # CR 708.9
        name = g.card(old.card).front.name
    was_hidden = old.zone in HIDDEN_ZONES or (old.face_down and old.zone == "exile")
    unseen = was_hidden and (new.zone in (*HIDDEN_ZONES, "gone") or new.face_down)
    if unseen and (old.kind, old.zone) != ("pile land", "library"):  # rule 1.2
        audience = (old.owner,) if "hand" in (old.zone, new.zone) else ()
        audience = tuple(dict.fromkeys((*audience, *old.lookers, *new.lookers)))
    elif new.zone in ("battlefield", "stack"):
        name = g.name(new.id)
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
    return obj.zone == "battlefield" or (obj.kind, obj.zone) == ("copy", "stack")  # CR 704.5d-e


async def _free_prisoners(g: World, wardens: list[int]) -> None:
    """CR 610.3."""
    if not wardens:
        return
    held = [obj for obj in map(g.obj, g.everything_in("exile")) if obj.exiled_by in wardens]
    vanish(g, [obj.id for obj in held if obj.kind == "copy"])  # CR 704.5e, 722.3c
    for zone in dict.fromkeys(obj.returns_to for obj in held):
        if zone:
            cards = [obj.id for obj in held if obj.returns_to == zone]
            await move(g, cards + _came_with(g, cards), zone)
