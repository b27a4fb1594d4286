"""Noticing that abilities have triggered (CR 603.2). `stacking` puts them on the stack."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec import msgpack, structs

from bot.engine.characteristics.board import Board
from bot.engine.events import Event
from bot.engine.stack.durations import INTERRUPTIONS, notice_change, notice_interruptions
from bot.engine.state import HIDDEN_ZONES, Pending, Scope
from bot.engine.words.abilities import Triggered
from bot.engine.words.soundness import carries_out
from bot.engine.words.things import BATCH
from bot.engine.words.trigger_count import TriggerCount
from bot.engine.words.triggers import Becomes

if TYPE_CHECKING:
    from bot.engine.world import World

_SCOPES = msgpack.Decoder(Scope)
# Events that a card can notice about itself from any zone: "When you cast this spell".
_ABOUT_ITSELF = ("cast", "cycle", "move")
_CHANGE_NOTHING = ("say", "trigger", "target", "look", "reveal")


def copied(scope: Scope) -> Scope:
    return _SCOPES.decode(msgpack.encode(scope))


def notice(g: "World", events: Sequence[Event], before: Board | None) -> None:
    if g.state.lasting and events and events[0].kind not in _CHANGE_NOTHING:
        notice_change(g)
    watchers = g.board.watchers
    for kind in [events[0].kind] if len(events) == 1 else {event.kind: 0 for event in events}:
        if kind in INTERRUPTIONS and (g.state.lasting or g.state.stack or g.state.triggered):
            notice_interruptions(g, [event for event in events if event.kind == kind])
        watched = kind in watchers or (before and kind in before.watchers)
        if not (watched or kind in _ABOUT_ITSELF or g.state.delayed):
            continue
        batch = [event for event in events if event.kind == kind]
        for ability, source, you in before.watchers.get(kind, ()) if before else ():
            _check(g, ability, source, you, batch, looking_back=True, before=before)
        for ability, source, you in g.board.watchers.get(kind, ()):
            _check(g, ability, source, you, batch, looking_back=False)
        if kind in _ABOUT_ITSELF:
            for event in batch:
                card = event.obj if event.became is None else event.became
                for ability in g.abilities(card).triggered if card is not None else ():
                    if ability.zone is None and card is not None:
                        _check(g, ability, card, g.controller(card), [event], looking_back=None)
        if g.state.delayed:
            _check_delayed(g, batch)
    # CR 603.8: however briefly the state lasts, but not halfway through one event.
    if "state" in watchers and events and events[0].kind not in _CHANGE_NOTHING and not g.entering:
        notice_states(g)


def _occurrences(
    g: "World", ability: Triggered, scope: Scope, batch: list[Event], looking_back: bool | None
) -> list[list[Event]]:
    return [
        occurrence
        for trigger in ability.triggers
        if trigger.kind == batch[0].kind and looking_back in (None, trigger.looks_back)
        for occurrence in trigger.occurrences(g, batch, scope)
        if not trigger.provided
        or trigger.provided.holds(g, structs.replace(scope, event=occurrence[0]))
    ]


def _check(
    g: "World",
    ability: Triggered,
    source: int,
    you: int,
    batch: list[Event],
    looking_back: bool | None,
    before: Board | None = None,
) -> None:
    if g.meter:
        g.meter("watching", len(batch))
    for occurrence in _occurrences(g, ability, Scope(you, source), batch, looking_back):
        obj = g.obj(source)
        # Only an ability about the spell's arrival remembers its X (CR 107.3m).
        x = obj.scope.x if obj.scope and occurrence[0].obj == source else 0
        scope = _seeing(g, Scope(you, source, x=x), occurrence, batch)
        if ability.condition and not ability.condition.holds(g, scope):
            continue
        if not (
            times := 1 if ability.at_once else _times(g, before or g.board, source, occurrence)
        ):
            continue
        if most := ability.once_each_turn + 2 * ability.twice_each_turn:
            so_far = obj.used.get(g.keep(ability), 0)
            if not (times := min(times, most - so_far)):
                continue
            obj.used[g.keep(ability)] = so_far + times
        queue(g, ability, scope)
        for _ in range(times - 1):
            queue(g, ability, copied(scope))


@carries_out(TriggerCount)
def _times(g: "World", board: Board, source: int, occurrence: list[Event]) -> int:
    changes = [
        part
        for part, scope, _ in board.parts(TriggerCount)
        if any(part.covers(g, source, event, scope) for event in occurrence)
    ]
    return 0 if any(part.never for part in changes) else 1 + len(changes)


def _seeing(g: "World", scope: Scope, occurrence: list[Event], batch: list[Event]) -> Scope:
    first = occurrence[0]
    scope.event = structs.replace(first, amount=sum(event.amount or 1 for event in occurrence))
    scope.named[BATCH] = [event.obj for event in occurrence if event.obj is not None]
    # CR 400.7e-f: it can find what triggered it, and an Aura that left with that, but no more.
    seen = set(scope.named[BATCH])
    if g.obj(scope.source).attached_to in seen:
        seen.add(scope.source)
    for event in batch:
        public = event.dest not in HIDDEN_ZONES
        if public and event.obj in seen and event.obj is not None and event.became is not None:
            scope.moved[event.obj] = event.became
    return scope


def _check_delayed(g: "World", batch: list[Event]) -> None:
    waiting = []
    for delayed in g.state.delayed:
        ability = g.node(delayed.ability)
        if not isinstance(ability, Triggered):  # a later release reads it differently
            g.state.triggered.append(delayed)
            continue
        found = _occurrences(g, ability, delayed.scope, batch, None)
        for occurrence in found if delayed.repeats else found[:1]:
            scope = copied(delayed.scope)
            # At a later step, "that creature" is still the one from the trigger that set this up.
            scope = (
                scope
                if batch[0].kind in ("step", "turn") and scope.event
                else _seeing(g, scope, occurrence, batch)
            )
            if not ability.condition or ability.condition.holds(g, scope):
                g.state.triggered.append(Pending(delayed.ability, delayed.text, scope))
        lapsed = found and ability.condition and not ability.condition.holds(g, delayed.scope)
        if not found or (delayed.repeats and (delayed.this_turn or not lapsed)):
            waiting.append(delayed)
    g.state.delayed = waiting


def queue(g: "World", ability: Triggered, scope: Scope, text: str = "") -> None:
    g.state.triggered.append(Pending(g.keep(ability), text or ability.wording, scope))


@carries_out(Becomes)
def notice_states(g: "World") -> None:
    """CR 603.8: not again while the last one is waiting or on the stack."""
    for ability, source, you in g.board.watchers.get("state", ()):
        scope, key = Scope(you, source), g.keep(ability)
        stacked = [(item.ability, item.scope) for item in map(g.obj, g.state.stack)]
        waiting = stacked + [(pending.ability, pending.scope) for pending in g.state.triggered]
        if any(held == key and its and its.source == source for held, its in waiting):
            continue
        if ability.condition and not ability.condition.holds(g, scope):  # CR 603.4
            continue
        if any(
            t.kind == "state" and t.provided and t.provided.holds(g, scope)
            for t in ability.triggers
        ):
            queue(g, ability, scope)


def has_triggered(g: "World", source: int) -> bool:
    """Whether a triggered ability of its own is waiting, or is on the stack."""
    items = [item for item in map(g.obj, g.state.stack) if item.kind == "ability"]
    stacked = [item.scope for item in items if isinstance(g.node(item.ability), Triggered)]
    scopes = stacked + [pending.scope for pending in g.state.triggered]
    return any(scope and scope.source == source for scope in scopes)
