"""Planning ahead as a person would, for `simulate --plan-ahead`."""

from random import Random

from msgspec import structs

from bot.ai.player import choose
from bot.engine.prompts import Answer, Option
from bot.engine.views import Phase, View


def plan(view: View, rng: Random) -> Answer:
    """What the computer player would do if the seat's place had come."""
    prompt = view.prompt
    assert prompt
    if prompt.kind != "plan":
        return choose(view, rng)
    places = [at for at, option in enumerate(prompt.options) if _is_worth_weighing(view, option)]
    options = tuple(prompt.options[at] for at in places)
    phase: Phase = "main1" if any(option.kind == "end turn" for option in options) else "main2"
    now = structs.replace(prompt, kind="priority", options=options)
    window = structs.replace(view, prompt=now, phase=phase, window=view.viewer, stack=())
    return prompt.answer(places[choose(window, rng).picks[0]])


def _is_worth_weighing(view: View, option: Option) -> bool:
    """The view does not show what the plan has done, so an ability would be planned for ever."""
    if option.kind == "activate":
        return not any(line.startswith(option.label) for line in view.plan)
    return option.kind not in ("wait", "clear")
