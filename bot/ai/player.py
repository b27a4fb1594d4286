"""The computer player. It sees only its seat's view."""

from random import Random

from bot.engine.prompts import Answer
from bot.engine.views import View


def choose(view: View, rng: Random) -> Answer:
    """Always a legal answer to `view.prompt`."""
    prompt = view.prompt
    assert prompt
    me = view.seats[prompt.seat]
    kinds = [option.kind for option in prompt.options]
    if prompt.kind == "draft":
        lands = sum("Land" in card.types for card in (*me.battlefield, *(me.hand or ())))
        if "look" in kinds and lands >= min(2 + view.turn // 3, 6):
            return prompt.answer(kinds.index("look"))
        wanted = "".join(card.colors for card in me.hand or ()) or "WUBRG"
        return prompt.answer("WUBRG".index(rng.choice(wanted)))
    if prompt.kind == "pick":
        cheap = sorted(
            range(len(kinds)),
            key=lambda at: (
                (card.power is None, card.mana_value)
                if (card := prompt.options[at].card)
                else (True, 0)
            ),
        )
        return prompt.answer(*cheap[: prompt.least])
    if prompt.kind == "priority" and not prompt.response:
        plays = [
            at for at, o in enumerate(prompt.options) if o.kind in ("land", "cast") and not o.manual
        ]
        return prompt.answer(*plays[:1]) if plays else prompt.default_answer()
    if prompt.kind == "attack":
        first = {option.thing: at for at, option in reversed(list(enumerate(prompt.options)))}
        return (
            prompt.answer(*first.values())
            if len(first) > 1
            else prompt.answer(*(prompt.default or first.values()))
        )
    return prompt.default_answer()
