"""Planning ahead: a seat makes its plays on a copy of the game in which its window is open.

Nothing resolves there, so the copy shows nothing that the seat does not already know.
"""

from bot.engine.actions.zones import vanish
from bot.engine.asking import Ask, DeadEnd
from bot.engine.prompts import Answer, Option, Prompt
from bot.engine.shortcuts import plans
from bot.engine.stack.casting import make_play
from bot.engine.stack.plays import legal_plays
from bot.engine.state import Slot
from bot.engine.turns.priority import play_option
from bot.engine.turns.steps import current_step
from bot.engine.world import World


def may_plan(g: World, seat: int) -> bool:
    state = g.state
    drawn = state.slot.step not in ("untap", "upkeep")
    return g.format.turns.shared and drawn and Slot("main1", seat) in state.agenda[1:]


def _stage(g: World, seat: int) -> World | None:
    stage = g.copy()
    if not current_step(g).preview(stage, seat):
        return None
    state = stage.state
    state.agenda, state.stage, state.manual = [Slot("main1", seat)], "priority", None
    stage.player(seat).plan_ready, stage.player(seat).plan_from = True, len(state.history)
    return stage


def rehearse(g: World, seat: int) -> tuple[World, Ask] | None:
    """The next thing to ask for the seat's plan, and the copy that it is about."""
    if g.player(seat).plan_ready or not may_plan(g, seat) or not (stage := _stage(g, seat)):
        return None
    while True:
        vanish(stage, list(stage.state.stack))
        stage.state.history = []
        choices = plans.next_play(stage, seat)
        play = next((p for p in legal_plays(stage, seat) if [p.choice] == choices), None)
        if not play:
            return _menu(g, stage, seat)
        stage.half_made = True
        procedure, answer = make_play(stage, play), None
        try:
            while True:
                ask: Ask = procedure.send(answer)
                if not (answer := plans.planned_answer(stage, ask)):
                    ask.prompt.cancellable = True
                    procedure.close()
                    return stage, ask
        except (StopIteration, DeadEnd):
            continue


def _menu(g: World, stage: World, seat: int) -> tuple[World, Ask] | None:
    plays = [p for p in legal_plays(stage, seat) if p.kind in ("land", "cast")]
    # Only cards that the seat already sees: a library's top may change as the copy plays on.
    plays = [play for play in plays if stage.obj(play.thing).zone != "library"]
    if stage.state.rolls != g.state.rolls or any(event.reveals for event in stage.events):
        plays = []  # a cost has turned up something that the seat has yet to learn
    planned = g.player(seat).plan
    if not plays and not any(step.choices and step.choices[0].kind == "cast" for step in planned):
        return None
    options = (
        Option("pass", "Then to combat"),
        Option("end turn", "Then end my turn (no attack)"),
        Option("wait", "Wait and see"),
        *([Option("clear", "Start again")] if planned else []),
        *(play_option(stage, play) for play in plays),
    )
    text = "Plan your main phase now, and it plays itself when your window comes."
    return stage, Ask(Prompt(seat, "plan", text, options, default=(2,)))


def extend_plan(g: World, stage: World, ask: Ask, answer: Answer) -> None:
    player = g.player(answer.seat)
    is_number = ask.prompt.kind == "number"
    picked = [] if is_number else ask.picked(answer)
    kind = picked[0].kind if ask.prompt.kind == "plan" else ""
    if kind in ("clear", "wait"):
        player.plan = []
    else:
        player.plan.append(plans.step_for(stage, picked, answer, is_number))
    player.plan_ready = kind in (*plans.ENDINGS, "wait")
    player.plan_from = len(g.state.history)


def drop_last_play(g: World, seat: int) -> None:
    plan = g.player(seat).plan
    while plan and not plans.starts_play(plan.pop()):
        pass


def described(g: World, seat: int) -> tuple[str, ...]:
    lines: list[str] = []
    for step in g.player(seat).plan:
        if plans.starts_play(step) or not lines:
            lines.append(step.label)
        else:
            lines[-1] += f" → {step.label}"
    return tuple(lines)
