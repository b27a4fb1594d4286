"""The computer player. It sees only its seat's view, and remembers nothing between prompts."""

from collections.abc import Sequence
from random import Random

from bot.ai import attacks, blocks, choices, drafting, plays
from bot.ai.budget import Charge, free
from bot.ai.position import Position
from bot.engine.prompts import Answer, Prompt
from bot.engine.views import View

MOST_PASSES = 20  # of a loop that gains something each time round


def choose(view: View, rng: Random, charge: Charge = free) -> Answer:
    """Always a legal answer to `view.prompt`."""
    prompt = view.prompt
    assert prompt
    if prompt.kind == "text":
        return Answer(prompt.seat, prompt.id, text="none".ljust(prompt.least, ".")[: prompt.most])
    in_a_loop = prompt.circling or prompt.passes >= MOST_PASSES
    if in_a_loop and (way_out := _way_out(prompt, rng)) is not None:
        return prompt.answer(*way_out)
    return prompt.answer(*_picks(Position(view, prompt.seat, charge), prompt, rng))


def _way_out(prompt: Prompt, rng: Random) -> Sequence[int] | None:
    """An answer that may end a loop. None if this question offers none."""
    if prompt.kind == "confirm" and prompt.purpose == "may":
        return [1]
    if prompt.kind == "choose" and prompt.purpose in ("target", "mode") and not prompt.cancellable:
        if prompt.least == 0:
            return []
        if prompt.least == 1 and prompt.passes >= MOST_PASSES:
            return [rng.randrange(len(prompt.options))]
    return None


def _picks(board: Position, prompt: Prompt, rng: Random) -> Sequence[int]:
    match prompt.kind:
        case "draft":
            return [drafting.land_or_pack(board, prompt, rng)]
        case "pick":
            cards = [option.card for option in prompt.options]
            return choices.best(prompt, [drafting.desire(board, c) if c else 0 for c in cards])
        case "priority":
            return [plays.act(board, prompt, rng)]
        case "attack":
            return attacks.declare(board, prompt)
        case "block":
            return blocks.declare(board, prompt)
        case "confirm":
            return [0 if choices.confirm(board, prompt) else 1]
        case "number":
            return [choices.number(board, prompt)]
        case "choose":
            return choices.pick(board, prompt, rng)
    return prompt.default
