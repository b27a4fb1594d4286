"""The points that an undo can go back to: one before each action of a person's."""

from bot.engine.prompts import Answer, Input, Prompt, UseTool
from bot.tables.table import Record

_DEEDS = {
    "draft": "draft",
    "pick": "pick",
    "attack": "attack",
    "block": "blocks",
    "manual": "Done",
    "plan": "plan",
}
_ENDINGS = ("pass", "end turn")


class Moment(Record):
    id: int
    seat: int
    turn: int
    step: str
    deed: str  # "play", "pass", "attack"…
    secret: bool  # the others may not know that the seat acted here
    logged: int  # how many events the log held


def deed_of(given: Input, prompt: Prompt | None, *, waited: bool) -> str:
    """What an input amounts to, or "" for one that cannot be taken back by itself."""
    if isinstance(given, UseTool):
        return "play"
    if not isinstance(given, Answer) or prompt is None:
        return ""
    kind = prompt.options[given.picks[0]].kind if prompt.options and given.picks else ""
    if not waited:
        return "plan" if kind in _ENDINGS or prompt.kind in ("attack", "block") else ""
    if prompt.early:
        return "plan"
    if prompt.kind == "priority":
        return "pass" if kind in _ENDINGS else "play"
    if kind == "step":
        return "play"
    if kind == "look":
        return "look at the pack"
    return "play" if prompt.cancellable else _DEEDS.get(prompt.kind, "choice")


def is_secret(prompt: Prompt | None) -> bool:
    return prompt is None or prompt.response or prompt.kind in ("draft", "pick", "plan")
