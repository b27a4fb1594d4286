"""Since your last move: all that touched the viewer, and then the others' doings in brief."""

from collections.abc import Sequence

from bot.engine.events import Event
from bot.engine.log.news import news
from bot.ui.screen import Block
from bot.ui.screens.scene import Scene
from bot.ui.text import clip, fit

TITLE = "Since your last move"
LONGEST_LINE = 500
OTHERS_ROOM = 450
_MORE = "… and {} more, in the log"


def blocks(scene: Scene, room: int, events: Sequence[Event] | None = None) -> list[Block]:
    """Of the viewer's unread events, unless others are given."""
    told = scene.news if events is None else news(events, scene.view)
    span, _, causes = told.life.partition(": ")
    own = [f"• **{span}**: {scene.rich(clip(causes, room // 2))}"] if span else []
    own += [f"• {scene.rich(clip(line, LONGEST_LINE))}" for line in told.own]
    text = fit(own, room, _MORE)
    others = [f"• {scene.rich(clip(line, LONGEST_LINE // 2))}" for line in told.others]
    if (left := min(room - len(text), OTHERS_ROOM)) > 2 * len(_MORE):
        text = f"{text}\n{fit(others, left, _MORE)}".strip()
    return [Block(TITLE if scene.me else "This turn", text)] if text else []
