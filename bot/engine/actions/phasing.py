"""Phasing out and in (CR 702.26). A phased-out permanent keeps its id, in a zone of its own."""

from collections.abc import Sequence

from bot.engine.actions.operations import leave_combat
from bot.engine.characteristics.designations import Track
from bot.engine.events import Event
from bot.engine.state import Obj, Zone
from bot.engine.words.abilities import Continuous
from bot.engine.words.node import Things
from bot.engine.words.soundness import carries_out
from bot.engine.world import World

HELD_OUT = Track("phased out until this leaves", "Phased out until what holds it leaves")


class StaysPhasedIn(Continuous, frozen=True):
    what: Things

    def __str__(self) -> str:
        return f"{self.what} can't phase out"


def phased_out(g: World) -> list[Obj]:
    return [g.obj(thing) for player in g.state.players for thing in player.phased]


def _with_attachments(things: Sequence[int], among: Sequence[Obj]) -> list[int]:
    """CR 702.26g."""
    found = list(things)
    for host in found:
        found += [obj.id for obj in among if obj.attached_to == host and obj.id not in found]
    return found


def _put(g: World, things: Sequence[int], zone: Zone) -> None:
    for obj in map(g.obj, things):
        g.zone(obj.zone, obj.owner).remove(obj.id)
        obj.zone = zone
        g.zone(zone, obj.owner).append(obj.id)
    g.state.battlefield.sort()
    g.touch()


def _announce(g: World, things: Sequence[int], way: str) -> None:
    events = [
        Event("keyword", g.controller(t), t, word=f"phase {way}", text=f"{g.name(t)} phases {way}.")
        for t in things
    ]
    g.emit(*events)


@carries_out(StaysPhasedIn)
def phase_out(g: World, things: Sequence[int]) -> None:
    for part, scope, _ in g.board.parts(StaysPhasedIn):
        things = [thing for thing in things if not part.what.includes(g, thing, scope)]
    leaving = _with_attachments(things, [g.obj(thing) for thing in g.state.battlefield])
    _announce(g, leaving, "out")  # first, since abilities look back to see it (CR 603.10b)
    for thing in leaving:
        leave_combat(g, thing)
    _put(g, leaving, "phased")


def phase_in(g: World, things: Sequence[int], meanwhile_out: Sequence[int] = ()) -> None:
    returning = _with_attachments(things, phased_out(g))
    phase_out(g, meanwhile_out)
    _put(g, returning, "battlefield")
    for thing in returning:
        HELD_OUT.take(g, thing)
    _announce(g, returning, "in")


def _is_held(g: World, thing: int) -> bool:
    holder = g.state.objects.get(HELD_OUT.of(g, thing))
    return holder is not None and holder.zone in ("battlefield", "phased")


def phase_in_and_out(g: World, seats: list[int]) -> None:
    """As those seats' untap step begins (CR 502.1). What a player who is out had returns too."""
    away = phased_out(g)
    if not away and "phases" not in g.board.rules:
        return
    hosts = [obj.id for obj in away]
    due = [
        obj.id
        for obj in away
        if obj.attached_to not in hosts
        and (obj.controller in seats or not g.exists(obj.controller))
    ]
    for obj in away:
        obj.sick = obj.sick and obj.controller not in seats
    going = [t for seat in seats for t in g.controlled_by(seat) if g.ruled(t, "phases")]
    phase_in(g, [thing for thing in due if not _is_held(g, thing)], going)
