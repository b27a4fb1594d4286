"""Planning ahead: a seat makes its plays on a copy of the game in which its window is open.

Nothing resolves there, so the copy shows nothing that the seat does not already know.
"""

from bot.engine.actions.zones import vanish
from bot.engine.asking import DeadEnd
from bot.engine.characteristics.effect_reach import reads_combat
from bot.engine.prompts import Answer, Ask, Option, Prompt
from bot.engine.shortcuts import early_answers, pace, plans
from bot.engine.stack.casting import make_play
from bot.engine.stack.plays import Play, conceivable, legal_plays, obstacle
from bot.engine.state import Choice, Slot
from bot.engine.turns.priority import play_option
from bot.engine.turns.steps import current_step
from bot.engine.world import World

MOST_PLAYS = 12  # in one plan


def may_plan(g: World, seat: int) -> bool:
    """Its first main phase."""
    state = g.state
    drawn = state.slot.step not in ("untap", "upkeep")
    return g.format.turns.shared and drawn and Slot("main1", seat) in state.agenda[1:]


def _stage(g: World, seat: int, step: str) -> World | None:
    stage = g.copy(shallow=not g.player(seat).plan)
    if not current_step(g).preview(stage, seat):
        return None
    state, player = stage.state, stage.player(seat)
    state.agenda, state.stage, state.manual = [Slot(step, seat)], "priority", None
    if state.combat:
        state.combat = None
        if reads_combat(g.board):
            stage.touch()
        else:
            stage.touch_only(())
    player.plan_ready, player.plan_for, player.plan_from = True, step, len(state.history)
    return stage


def rehearse(g: World, seat: int) -> tuple[World, Ask] | None:
    """The next thing to ask for the seat's plan, and the game or copy that it is about."""
    if may_plan(g, seat):
        return _before_window(g, seat)
    if g.format.turns.shared and Slot("main1", seat) not in g.state.agenda:
        with g.as_cast(None):  # another seat may be halfway through a play
            return _after_window(g, seat)
    return None


def _before_window(g: World, seat: int) -> tuple[World, Ask] | None:
    """The first main phase, and then the attack of a plan that goes on to combat."""
    player, may_attack = g.player(seat), early_answers.attack_is_ahead(g, seat)
    to_combat = bool(player.plan) and player.plan[-1].choices == (Choice("pass"),)
    if (player.plan_ready and not (to_combat and may_attack)) or not (
        stage := _stage(g, seat, "main1")
    ):
        return None
    ask = _play_through(g, stage, seat)
    if ask and not player.plan_ready:
        return stage, ask
    return _attack(stage, seat) if may_attack else None


def _after_window(g: World, seat: int) -> tuple[World, Ask] | None:
    """The attack, the blocks, and then the second main phase."""
    if early_answers.attack_is_ahead(g, seat) and (found := _attack(g, seat)):
        return found
    if blocks := early_answers.blocks_to_plan(g, seat):
        return g, blocks
    player = g.player(seat)
    planned = player.plan_ready and player.plan_for == "main2"
    if planned or player.ended_turn or Slot("main2", seat) not in g.state.agenda[1:]:
        return None
    # A copy is dear, and most seats have spent their mana by now.
    if not player.plan and all(obstacle(g, play, any_time=True) for play in conceivable(g, seat)):
        return None
    stage = _stage(g, seat, "main2")
    ask = stage and _play_through(g, stage, seat)
    return (stage, ask) if stage and ask else None


def _attack(stage: World, seat: int) -> tuple[World, Ask] | None:
    ask = early_answers.attack_to_plan(stage, seat)
    return (stage, ask) if ask else None


def _play_through(g: World, stage: World, seat: int) -> Ask | None:
    """Make the planned plays, up to the first question that the plan does not answer."""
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
                if ask.prompt.seat != seat:  # another player's choice waits for the real play
                    procedure.close()
                    break
                if not (answer := plans.planned_answer(stage, ask)):
                    ask.prompt.cancellable = True
                    procedure.close()
                    return ask
        except (StopIteration, DeadEnd):
            continue


def _menu(g: World, stage: World, seat: int) -> Ask | None:
    plays = [play for play in legal_plays(stage, seat) if _can_be_planned(g, stage, play)]
    if stage.state.rolls != g.state.rolls or any(event.reveals for event in stage.events):
        plays = []  # a cost has turned up something that the seat has yet to learn
    planned = g.player(seat).plan
    if sum(map(plans.starts_play, planned)) >= MOST_PLAYS:
        plays = []
    begun = any(step.choices and step.choices[0].kind in ("cast", "activate") for step in planned)
    if not (begun or pace.wants_window(stage, seat)):
        return None
    if stage.state.slot.step == "main1":
        endings = [
            Option("pass", "Then to combat"),
            Option("end turn", "Then end my turn (no attack)"),
        ]
        text = "Plan your main phase now, and it plays itself when your window comes."
    else:
        endings = [Option("pass", "Then end my turn")]
        text = "Plan your second main phase now, and it plays itself after combat."
    options = (
        *endings,
        Option("wait", "Wait and see"),
        *([Option("clear", "Start again")] if planned else []),
        *(play_option(stage, play) for play in plays),
    )
    return Ask(Prompt(seat, "plan", text, options, default=(len(endings),)))


def _can_be_planned(g: World, stage: World, play: Play) -> bool:
    zone = stage.obj(play.thing).zone
    if play.kind == "activate":  # what has moved on the copy will get another id in the game
        return zone == "hand" or play.thing in g.state.objects
    # Only cards that the seat already sees: a library's top may change as the copy plays on.
    return play.kind in ("land", "cast") and zone != "library"


def extend_plan(g: World, stage: World, ask: Ask, answer: Answer) -> None:
    player = g.player(answer.seat)
    if ask.prompt.kind in ("attack", "block"):
        choices = [option.choice for option in ask.picked(answer)]
        with stage.as_cast(None):
            early_answers.keep(g, stage, answer.seat, ask.prompt.kind, choices)
        return
    is_number = ask.prompt.kind == "number"
    picked = [] if is_number else ask.picked(answer)
    kind = picked[0].kind if ask.prompt.kind == "plan" else ""
    if kind in ("clear", "wait"):
        player.plan = []
    else:
        player.plan.append(plans.step_for(stage, picked, answer, is_number))
    player.plan_ready = kind in (*plans.ENDINGS, "wait")
    player.plan_for, player.plan_from = stage.state.slot.step, len(g.state.history)


def drop_last_play(g: World, seat: int) -> None:
    plan = g.player(seat).plan
    while plan and not plans.starts_play(plan.pop()):
        pass


def described(g: World, seat: int, asked: Prompt | None = None) -> tuple[str, ...]:
    """An early attack or block that is being `asked` for again has lapsed, and is left out."""
    lines: list[str] = []
    for step in g.player(seat).plan:
        if plans.starts_play(step) or not lines:
            lines.append(step.label)
        else:
            lines[-1] += f" → {step.label}"
    early = g.player(seat).early
    if early and not (asked and asked.kind == early.step):
        lines.insert(len(lines) if g.player(seat).plan_for == "main1" else 0, early.answer.label)
    return tuple(lines)
