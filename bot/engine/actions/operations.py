"""The small changes that effects and tools are made of. Each emits its event."""

from collections.abc import Sequence

from msgspec import structs

from bot.engine.actions.causes import acting, caused
from bot.engine.actions.replacement import propose
from bot.engine.characteristics.board import Board
from bot.engine.characteristics.card_types import PERMANENT_TYPES
from bot.engine.characteristics.designations import lapse
from bot.engine.characteristics.predefined import KEYWORD_COUNTERS
from bot.engine.characteristics.printed import TURNS_OVER
from bot.engine.events import Event, EventKind
from bot.engine.setup import MAX_NUMBER
from bot.engine.state import HIDDEN_ZONES, Scope, is_seat
from bot.engine.words.effect import Effect
from bot.engine.words.replacements import TURNED, Replace, Skip, Would
from bot.engine.words.things import THIS
from bot.engine.world import World


def event_about(g: World, kind: EventKind, thing: int, amount: int = 0, word: str = "") -> Event:
    return Event(kind, g.controller(thing), thing, None, amount, word, name=g.name(thing))


class UseCounter(Effect, frozen=True):
    """What a stun or shield counter does in place of an event."""

    kind: str

    async def resolve(self, g: World, scope: Scope) -> bool:
        return bool(await remove_counters(g, scope.source, self.kind, 1))

    def __str__(self) -> str:
        return f"remove a {self.kind} counter"


_STUN = Replace(Would("untap", THIS), Skip(), UseCounter("stun"))  # CR 122.1d


def _stunned(g: World, event: Event) -> list[Replace]:
    return [_STUN] if event.obj and "stun" in g.obj(event.obj).counters else []


async def set_tapped(g: World, things: Sequence[int], tapped: bool, why: str = "") -> list[int]:
    """Gives those that changed."""
    able = [t for t in things if g.on_battlefield(t) and g.obj(t).tapped != tapped]
    proposed = [event_about(g, "tap" if tapped else "untap", thing, word=why) for thing in able]
    if tapped and (cause := acting(g)) is not None:
        proposed = [structs.replace(event, by=g.controller(cause)) for event in proposed]
    outcome = await propose(g, proposed, None if tapped else _stunned)
    changed = [event.obj for event in outcome.events if event.obj]
    for thing in changed:
        g.obj(thing).tapped = tapped
    g.emit(*outcome.events)
    await outcome.follow_up(g)
    return changed


async def add_counters(
    g: World, things: Sequence[int], kind: str, count: int, by: int | None = None
) -> None:
    """`by` is who puts them on, where that is not the spell or ability being carried out."""
    if count <= 0:
        return
    for thing in things:
        if thing in g.entering:  # `entering` adds them up, and proposes them as one event
            g.counters(thing)[kind] = g.counters(thing).get(kind, 0) + count
    cause = acting(g) if by is None else None
    by = by if cause is None else g.controller(cause)
    things = [thing for thing in things if thing not in g.entering]
    await put_counters(g, things, kind, count, by, "" if cause is None else "effect")


def can_get(g: World, thing: int, kind: str) -> bool:
    if kind == "+1/+1" and g.ruled(thing, "can't get +1/+1 counters"):
        return False
    return not g.ruled(thing, "can't get counters")


async def put_counters(
    g: World, things: Sequence[int], kind: str, count: int, by: int | None, origin: str
) -> None:
    things = [thing for thing in things if can_get(g, thing, kind)]
    proposed = [
        Event("counters", g.controller(t) if by is None else by, t, None, count, kind, origin)
        for t in things
    ]
    outcome = await propose(g, proposed)
    put = [(event.obj, event.amount) for event in outcome.events if event.obj is not None]
    events = [event_about(g, "counters", thing, min(n, MAX_NUMBER), kind) for thing, n in put]
    events = [structs.replace(e, by=e.seat if by is None else by) for e in events]
    for thing, amount in put:
        counters = g.counters(thing)
        if kind in KEYWORD_COUNTERS and not is_seat(thing):
            g.obj(thing).counter_stamps[kind] = g.fresh_id()
        counters[kind] = min(counters.get(kind, 0) + amount, MAX_NUMBER)
    g.emit(*events)
    await outcome.follow_up(g)


async def remove_counters(
    g: World, thing: int, kind: str, count: int, quietly: bool = False
) -> int:
    """Gives how many were removed."""
    count = min(count, g.counters(thing).get(kind, 0))
    if count <= 0:
        return 0
    outcome = await propose(g, [event_about(g, "remove counters", thing, count, kind)])
    removed = sum(_take_off(g, thing, kind, event.amount, quietly) for event in outcome.events)
    await outcome.follow_up(g)
    return removed


def _take_off(g: World, thing: int, kind: str, count: int, quietly: bool) -> int:
    counters = g.counters(thing)
    count = min(count, counters.get(kind, 0))
    if count <= 0:
        return 0
    event = event_about(g, "counters", thing, -count, kind)
    counters[kind] -= count
    if not counters[kind]:
        del counters[kind]
    g.touch_only([thing])
    if not quietly:
        g.emit(event)
    return count


def counter_events(g: World, thing: int) -> list[Event]:
    """For the counters that it entered with (CR 122.6)."""
    events = (event_about(g, "counters", thing, n, kind) for kind, n in g.counters(thing).items())
    return [structs.replace(event, by=event.seat) for event in events]


async def gain_life(g: World, seat: int, amount: int, source: int | None = None) -> int:
    if amount <= 0 or not g.exists(seat) or g.ruled(seat, "can't gain life"):
        return 0
    outcome = await propose(g, [Event("gain life", seat, amount=min(amount, MAX_NUMBER))])
    for event in outcome.events:
        player = g.player(seat)
        player.life = min(player.life + event.amount, MAX_NUMBER)
        gained = structs.replace(event, text=str(player.life))
        g.emit(caused(g, gained, acting(g) if source is None else source))
    await outcome.follow_up(g)
    return sum(event.amount for event in outcome.events)


def life_lost(g: World, seat: int, amount: int, why: str = "") -> Event:
    """Take life that replacement effects have let go, and give the event for the caller to emit."""
    amount = min(amount, MAX_NUMBER)
    g.player(seat).life -= amount
    g.state.last_life_lost = g.state.turn
    return Event("lose life", seat, amount=amount, word=why, text=str(g.player(seat).life))


async def lose_life(g: World, seat: int, amount: int, why: str = "") -> int:
    if amount <= 0 or not g.exists(seat):
        return 0
    outcome = await propose(g, [Event("lose life", seat, amount=amount, word=why)])
    for event in outcome.events:
        g.emit(caused(g, life_lost(g, seat, event.amount, why), acting(g)))
    await outcome.follow_up(g)
    return sum(event.amount for event in outcome.events)


async def replaced_amount(g: World, kind: EventKind, seat: int, amount: int, word: str = "") -> int:
    """How many a player mills or scries, say, once replacement effects have had their say."""
    outcome = await propose(g, [Event(kind, seat, amount=amount, word=word)] if amount > 0 else [])
    await outcome.follow_up(g)
    return sum(event.amount for event in outcome.events)


async def goes_ahead(g: World, thing: int, action: str) -> bool:
    """Whether it takes the keyword action, once anything that comes first has been done."""
    outcome = await propose(g, [Event("keyword", g.controller(thing), thing, word=action)])
    await outcome.follow_up(g)
    return bool(outcome.events)


def can_attach(g: World, thing: int, host: int, controller: int | None = None) -> bool:
    """CR 301.5, 303.4, 702.16c-d."""
    if thing == host or not g.exists(host) or g.ruled(host, "protection", thing):
        return False
    if g.ruled(host, "can't have attached", thing):
        return False
    traits = g.traits(thing)
    if "Creature" in traits.types and not g.ruled(thing, "can be attached as a creature"):
        return False
    if enchant := g.abilities(thing).enchant:
        you = traits.controller if controller is None else controller
        return enchant.matches(g, host, Scope(you, thing))
    if "Equipment" in traits.subtypes:
        return g.is_creature(host)
    return is_seat(host) or g.on_battlefield(host)  # put there by hand


async def attach(g: World, thing: int, host: int | None) -> bool:
    obj = g.obj(thing)
    if not g.on_battlefield(thing) or obj.attached_to == host:
        return False
    if host is not None and not can_attach(g, thing, host):
        return False
    other_name = "" if host is None else g.name(host)
    event = Event("attach", obj.controller, thing, host, name=g.name(thing), other_name=other_name)
    outcome = await propose(g, [event])
    if outcome.events:
        old, obj.attached_to, obj.stamp = obj.attached_to, host, g.fresh_id()  # CR 613.7e
        if old is not None:
            g.emit(Event("keyword", obj.controller, thing, old, word="unattach"))
        g.emit(event)
    await outcome.follow_up(g)
    return bool(outcome.events)


def has_another_face(g: World, thing: int) -> bool:
    card = g.card(g.obj(thing).card)
    return card.layout in TURNS_OVER and len(card.faces) > 1


async def transform(g: World, thing: int, by_the_sky: bool = False) -> bool:
    """`by_the_sky` is for the one ability that may, where a rule says that nothing else can."""
    obj = g.obj(thing)
    if not g.on_battlefield(thing) or obj.face_down or not has_another_face(g, thing):
        return False
    if not by_the_sky and g.ruled(thing, "can't transform"):
        return False
    outcome = await propose(g, [event_about(g, "transform", thing)])
    if outcome.events:
        was = g.name(thing)
        obj.face, obj.stamp = 1 - obj.face, g.fresh_id()
        g.touch()
        # CR 712.20: the new face has its say too, before anything can trigger.
        await (await propose(g, [event_about(g, "transform", thing, word=TURNED)])).follow_up(g)
        g.emit(Event("transform", obj.controller, thing, name=was, other_name=g.name(thing)))
    await outcome.follow_up(g)
    return bool(outcome.events)


async def turn_face_up(g: World, thing: int, x: int = 0) -> bool:
    """`x` was paid for it, and its abilities may refer to that (CR 702.37f)."""
    obj = g.obj(thing)
    if (
        not g.on_battlefield(thing)
        or not obj.face_down
        or g.ruled(thing, "can't be turned face up")
    ):
        return False
    if PERMANENT_TYPES.isdisjoint(g.printed(obj.card, obj.face).traits.types):  # CR 701.40g
        show(g, [thing], g.controller(thing), to_all=True)
        return False
    obj.face_down, obj.profile, obj.lookers, obj.stamp = False, None, [], g.fresh_id()
    if x:
        obj.scope = structs.replace(obj.scope or Scope(obj.controller, thing), x=x)
    g.touch()
    event = event_about(g, "turn up", thing)
    await (await propose(g, [event])).follow_up(g)  # CR 708.11
    g.emit(event)
    return True


def turn_face_down(g: World, thing: int) -> None:
    obj = g.obj(thing)
    double_faced = has_another_face(g, thing) and g.card(obj.card).layout != "flip"  # CR 712.16
    if g.on_battlefield(thing) and not obj.face_down and not double_faced:
        g.say(f"{g.name(thing)} is turned face down.")
        obj.face_down, obj.stamp = True, g.fresh_id()
        g.touch()


def leave_combat(g: World, thing: int) -> None:
    if not (combat := g.state.combat):
        return
    combat.attacks = [attack for attack in combat.attacks if attack.attacker != thing]
    if thing in combat.blocking:
        combat.blocking.remove(thing)
        for attack in combat.attacks:
            attack.blockers = [blocker for blocker in attack.blockers if blocker != thing]
    g.touch_only([thing])


def settle_control(g: World) -> None:
    """Act on what the layers say about control: a creature that changes hands goes home."""
    traits, objects = g.board.traits, g.state.objects
    changed = [
        t
        for t in g.board.unchecked
        if t in traits and traits[t].controller != objects[t].controller
    ]
    if not changed:
        return
    changed.sort()
    had = {thing: objects[thing].controller for thing in changed}
    for thing in changed:
        obj = objects[thing]
        obj.controller = obj.territory = traits[thing].controller  # rule 3.7
        obj.sick = True
        leave_combat(g, thing)
    lapse(g, changed, "change of control")
    # CR 603.10d: such an ability triggers for whoever controlled its source until now.
    watching = g.board.watchers.get("control", ())
    before = Board(watchers={"control": [(a, t, had.get(t, you)) for a, t, you in watching]})
    events = (structs.replace(event_about(g, "control", t), other=had[t]) for t in changed)
    g.emit(*events, before=before)


def show(g: World, cards: Sequence[int], seat: int, to_all: bool) -> None:
    """Reveal them, or let one seat look."""
    cards = [card for card in cards if not is_seat(card)]
    if not cards:
        return
    first = g.obj(cards[0])
    names = "; ".join(g.card(g.obj(card).card).name for card in cards)
    where = first.zone if first.zone in HIDDEN_ZONES else ""
    g.emit(
        Event(
            "reveal" if to_all else "look",
            seat,
            other=first.owner,
            amount=len(cards),
            origin=where,
            name=names,
            private_to=None if to_all else (seat,),
        )
    )
