"""What happens next at a quiet point: one action, or the questions that are open.

An answer at a quiet point is only recorded. It counts when this module comes to it.
"""

from msgspec import structs

from bot.engine.actions.leaving import CONCEDED, end_game, leave
from bot.engine.actions.replacement import in_force, propose
from bot.engine.asking import Procedure
from bot.engine.events import Event
from bot.engine.prompts import Ask
from bot.engine.setup import MAX_OPERATIONS
from bot.engine.shortcuts import pace, plans
from bot.engine.stack.casting import make_play
from bot.engine.stack.manual import manual_question
from bot.engine.stack.plays import has_window, legal_plays
from bot.engine.stack.resolving import finish_manual, resolve_top
from bot.engine.stack.stacking import stack_triggers
from bot.engine.state import Choice, Manual, Outcome
from bot.engine.turns import loops, priority
from bot.engine.turns.state_based import check_state
from bot.engine.turns.steps import current_step
from bot.engine.turns.turn import next_slot, sit_out_combat
from bot.engine.world import World


def next_move(g: World) -> Procedure | list[Ask]:
    state = g.state
    if state.leaving:
        return _action(g, _concessions(g))
    if loops.counted(g) > MAX_OPERATIONS:
        return _action(g, _endless_loop(g))
    if state.manual:
        return _manual(g, state.manual)
    if state.stage == "begin":
        return _action(g, _begin(g))
    if not state.settled:
        return _action(g, _settle(g))
    if state.stage == "declare":
        return current_step(g).questions(g) or _action(g, _finish(g))
    return _priority(g)


def _action(g: World, procedure: Procedure) -> Procedure:
    g.commit()
    return procedure


def keeps_answers(g: World) -> bool:
    """Whether the open questions belong to a step, such as the draft, that all answer at once."""
    return g.state.stage == "declare" and not g.state.manual and current_step(g).keeps_answers


def interrupted(g: World) -> None:
    """Something out of turn has changed the game, so passes and declarations are asked again."""
    state = g.state
    state.passed, state.settled = [], False
    if not current_step(g).keeps_answers:
        state.recorded = {}
    g.touch()


async def _concessions(g: World) -> None:
    leaving, g.state.leaving = g.state.leaving, []
    for seat in leaving:  # one at a time: if the last two both concede, the later has already won
        if g.exists(seat) and not g.state.outcome:
            await leave(g, {seat: CONCEDED})
    interrupted(g)


async def _endless_loop(g: World) -> None:
    end_game(g, Outcome("draw"), "an endless loop")


def _manual(g: World, manual: Manual) -> Procedure | list[Ask]:
    if manual.done or not g.exists(manual.seat):
        g.state.settled = False
        return _action(g, finish_manual(g))
    return [manual_question(g, manual)]


def record(g: World, seat: int, choices: list[Choice]) -> None:
    if g.state.manual:
        g.state.manual.done = True
        return
    g.state.recorded[seat] = choices
    if g.state.stage == "declare":
        current_step(g).noted(g, seat)


async def _begin(g: World) -> None:
    state, step = g.state, current_step(g)
    state.skipping = []
    if step.skipped(g) or await _all_skip(g):
        next_slot(g)
        return
    if g.board.conditional:
        g.touch_status(())
    g.emit(Event("step", state.slot.seat, word=state.slot.step, text=step.title))
    for rule in g.format.extras:
        rule.on_step(g)
        await rule.begin_step(g)
    await step.begin(g)
    if step.declares:
        state.stage = "declare"
    else:
        await _finish(g)


async def _all_skip(g: World) -> bool:
    """Notes who skips the step (CR 614.10). A draft goes on without them, as packs still pass."""
    if not in_force(g, "step"):
        return False
    step, seats = g.state.slot.step, g.step_players()
    proposed = [Event("step", seat, word="draw" if step == "draft" else step) for seat in seats]
    outcome = await propose(g, proposed)
    await outcome.follow_up(g)
    playing = [event.seat for event in outcome.events]
    g.state.skipping = [seat for seat in seats if seat not in playing]
    if step == "begin combat" and g.state.skipping:
        sit_out_combat(g, whole=not playing)
    return bool(seats) and not playing and step != "draft"


async def _finish(g: World) -> None:
    state = g.state
    gives_priority = not state.outcome and await current_step(g).finish(g)
    if state.outcome:
        return
    if gives_priority:
        state.stage, state.recorded = "priority", {}
        _give_priority(g)
        await _settle(g)
    else:
        next_slot(g)


def _give_priority(g: World) -> None:
    state = g.state
    owner = state.slot.seat
    state.priority = state.active if owner is None else owner
    state.passed, state.settled = [], False


async def _settle(g: World) -> None:
    """CR 117.5."""
    state = g.state
    before = loops.counted(g)
    await check_state(g)
    if state.triggered and state.stage == "priority" and not state.outcome:
        await stack_triggers(g)
        state.passed = []
    else:
        state.settled = True
    loops.excuse(g, before)
    loops.note_stack(g)


def _priority(g: World) -> Procedure | list[Ask]:
    state = g.state
    waiting = [seat for seat in g.in_succession(state.priority) if seat not in state.passed]
    for place, seat in enumerate(waiting):
        state.priority = seat
        choices = state.recorded.pop(seat, None) or plans.next_play(g, seat)
        if choices is None and pace.asks(g, seat):
            # Everyone who may respond is asked at once, but not while a window's owner decides.
            others = [] if has_window(g, seat) else waiting[place + 1 :]
            others = [
                other for other in others if other not in state.recorded and pace.asks(g, other)
            ]
            return [priority.question(g, asked) for asked in (seat, *others)]
        if choices and choices[0].kind not in ("pass", "end turn"):
            g.half_made = True
            return _play(g, seat, choices[0])
        state.passed.append(seat)
        if choices:
            _chose_to_pass(g, seat, choices[0])
    return _action(g, _resolve(g) if state.stack else _end_slot(g))


def _chose_to_pass(g: World, seat: int, choice: Choice) -> None:
    state, player = g.state, g.player(seat)
    if choice.kind == "end turn":
        player.ended_turn = True
    if not state.stack and (hold := pace.HOLDS.get(state.slot.step)):
        holds = tuple(other for other in player.stops.holds if other != hold)
        player.stops = structs.replace(player.stops, holds=holds)


async def _play(g: World, seat: int, choice: Choice) -> None:
    g.attempt = choice
    for play in legal_plays(g, seat):
        if play.choice == choice:
            await make_play(g, play)
            g.state.depth = 0
            g.state.passed, g.state.settled = [], False
            break


async def _resolve(g: World) -> None:
    with loops.resolution(g):
        await resolve_top(g)
    _give_priority(g)


async def _end_slot(g: World) -> None:
    next_slot(g)
