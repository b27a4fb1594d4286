"""Plays queued ahead of a seat's main phase, and carried out when its window opens."""

from msgspec import structs

from bot.engine.events import Event
from bot.engine.prompts import Answer, Ask, Illegal, Option
from bot.engine.stack.plays import has_window, legal_plays
from bot.engine.state import Choice, PlanStep, Slot, is_seat
from bot.engine.world import World

ENDINGS = ("pass", "end turn")
_PLAYS = ("land", "cast", "activate", "mana")


def remembered(g: World, choice: Choice) -> Choice:
    """As a plan holds it: a card in hand goes by its name, since a drafted one gets a new id."""
    thing = choice.thing
    if thing is None or is_seat(thing) or g.obj(thing).zone != "hand":
        return choice
    name = g.card(g.obj(thing).card).name
    return structs.replace(choice, thing=None, value=f"{name}/{choice.value}")


def step_for(g: World, options: list[Option], answer: Answer, is_number: bool) -> PlanStep:
    if is_number:
        return PlanStep((), str(answer.picks[0]), answer.picks[0])
    choices = tuple(remembered(g, option.choice) for option in options)
    return PlanStep(choices, ", ".join(option.label for option in options) or "none")


def starts_play(step: PlanStep) -> bool:
    return bool(step.choices) and step.choices[0].kind in (*_PLAYS, *ENDINGS)


def queue_land(g: World, seat: int, name: str) -> None:
    """Take and play."""
    g.player(seat).plan = [PlanStep((Choice("land", value=f"{name}/0"),), f"Play {name}")]
    g.player(seat).plan_from = len(g.state.history)


def next_play(g: World, seat: int) -> list[Choice] | None:
    """The plan's next play, if it is time for it and it still makes sense."""
    player = g.player(seat)
    if not player.plan or g.state.slot != Slot(player.plan_for, seat) or not has_window(g, seat):
        return None
    step, *rest = player.plan
    player.plan = []
    if not starts_play(step):
        return None
    wanted = step.choices[0]
    # A land is safe whatever has happened; anything else needs a finished, undisturbed plan.
    if wanted.kind != "land" and not player.plan_ready:
        tell_dropped(g, seat, step, "it wasn't finished")
        return None
    if wanted.kind != "land" and _disturbed(g, seat, [step, *rest]):
        tell_dropped(g, seat, step, "something has touched you, your cards or your targets")
        return None
    if wanted.kind in ENDINGS:
        return [wanted]
    for play in legal_plays(g, seat):
        if remembered(g, play.choice) == wanted:
            player.plan = rest
            return [play.choice]
    tell_dropped(g, seat, step, "that is no longer possible")
    return None


def tell_dropped(g: World, seat: int, step: PlanStep, why: str) -> None:
    """Not through `emit`: nothing in the game has changed."""
    text = f"Your plan stopped before “{step.label}”: {why}."
    g.events.append(Event("say", seat, word="plan", text=text, private_to=(seat,), secret=True))


def _disturbed(g: World, seat: int, plan: list[PlanStep]) -> bool:
    """Whether anything since has touched the seat, its things or its targets, or given it cards."""
    aimed_at = {
        choice.thing for step in plan for choice in step.choices if choice.thing is not None
    }

    def touches(event: Event) -> bool:
        if event.kind == "move" and event.dest == "hand" and event.other == seat:
            return event.word not in ("draft", "draft pile")
        if event.kind == "move" and event.word in ("cast", "play", "resolve", "fizzle", "create"):
            return False
        if event.kind not in ("target", "damage", "move", "control") or event.origin == "library":
            return False
        if event.kind == "damage" and event.word == "combat":
            return False  # whoever plans their second main phase expects that
        thing = event.other if event.kind == "damage" else event.obj
        if thing is None or (event.kind != "move" and event.seat == seat):
            return False
        return thing in aimed_at or g.controller(thing) == seat

    return any(map(touches, g.state.history[g.player(seat).plan_from :]))


def planned_answer(g: World, ask: Ask) -> Answer | None:
    """For a choice within a planned play. A plan that no longer fits is dropped."""
    prompt, player = ask.prompt, g.player(ask.prompt.seat)
    if not player.plan or starts_play(player.plan[0]):
        return None
    if g.state.slot != Slot(player.plan_for, prompt.seat):
        return None
    step, *rest = player.plan
    answer = _answer_from(g, ask, step)
    player.plan = rest if answer else []
    if answer is None:
        tell_dropped(g, prompt.seat, step, "that is no longer possible")
    return answer


def _answer_from(g: World, ask: Ask, step: PlanStep) -> Answer | None:
    prompt = ask.prompt
    offered = [remembered(g, option.choice) for option in prompt.options]
    picks = [] if step.number is None else [step.number]
    for choice in step.choices:
        fitting = [at for at, other in enumerate(offered) if other == choice and at not in picks]
        if not fitting:
            return None
        picks.append(fitting[0])
    if (step.number is None) == (prompt.kind == "number"):
        return None
    try:
        ask.validate(prompt.answer(*picks))
    except Illegal:
        return None
    return prompt.answer(*picks)
