"""Players leaving the game (CR 800.4), and the game ending."""

from bot.engine.actions.operations import settle_control
from bot.engine.actions.zones import move, vanish
from bot.engine.characteristics.designations import held_by
from bot.engine.characteristics.face_down import hidden_parts
from bot.engine.events import Event
from bot.engine.state import Obj, Outcome, Pending
from bot.engine.words.abilities import Triggered
from bot.engine.world import World

CONCEDED = "conceded"


async def leave(g: World, leaving: dict[int, str]) -> None:
    """The seats go out together, each for its reason."""
    state = g.state
    if not leaving:
        return
    for seat, why in leaving.items():
        _keep_library(g, seat)
        g.player(seat).loses, g.player(seat).out_turn = why, state.turn
        g.emit(Event("out", seat, word=why))
        _reveal_face_down(g, seat)
    objects = list(state.objects.values())
    vanish(g, [o.id for o in objects if o.kind in ("ability", "emblem") and o.owner in leaving])
    await move(g, [o.id for o in objects if o.owner in leaving], "gone", "out")
    for seat in leaving:
        player = g.player(seat)
        player.alive, player.pool, player.held, player.plan = False, "", [], []
        state.recorded.pop(seat, None)
    g.touch()
    stranded = [t for t in (*state.battlefield, *state.stack) if g.controller(t) in leaving]
    await move(g, stranded, "exile")
    settle_control(g)
    for obj in map(g.obj, state.battlefield):
        if obj.territory in leaving:  # rule 3.9
            obj.territory = obj.controller
    state.triggered = [
        p for p in state.triggered if p.scope.you not in leaving or _is_undoing(g, p)
    ]
    state.delayed = [p for p in state.delayed if p.scope.you not in leaving]
    state.agenda[1:] = [slot for slot in state.agenda[1:] if slot.seat not in leaving]
    if outcome := g.format.sides.outcome(g):
        end_game(g, outcome)
        return
    for seat in leaving:
        for designation in held_by(g.player(seat)):
            if designation.when_out:
                await designation.when_out(g, seat)


def _is_undoing(g: World, pending: Pending) -> bool:
    """What lasts until a permanent leaves is undone even if its player is out (CR 610.4)."""
    ability, event = g.node(pending.ability), pending.scope.event
    return (
        isinstance(ability, Triggered) and ability.at_once and bool(event and event.dest == "gone")
    )


def _reveal_face_down(g: World, seat: int) -> None:
    """CR 702.143f, 708.9."""
    hidden: list[Obj] = []
    for obj in g.state.objects.values():
        if obj.owner == seat:
            due = obj.zone in ("battlefield", "stack", "phased")
            due = due or any(one.revealed for one in held_by(obj))
            hidden += [obj] * (due and obj.face_down) + hidden_parts(g, obj)
    if hidden:
        names = "; ".join(g.card(obj.card).name for obj in hidden)
        g.emit(Event("reveal", seat, other=seat, amount=len(hidden), name=names))


def _keep_library(g: World, seat: int) -> None:
    """Rule 1.23."""
    for obj in map(g.obj, g.player(seat).library):
        if obj.kind == "card" and obj.card not in g.state.keepers:
            g.state.keepers[obj.card] = seat
            g.player(seat).leftover.append(obj.card)


def end_game(g: World, outcome: Outcome, why: str = "") -> None:
    for seat in g.in_succession():
        _keep_library(g, seat)
        _reveal_face_down(g, seat)
    g.state.outcome = outcome
    winners = " and ".join(map(g.name, outcome.winners))
    g.emit(Event("end", word=outcome.result, amount=len(outcome.winners), name=winners, text=why))
