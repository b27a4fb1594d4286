"""The part of a panel that asks for a decision."""

from dataclasses import dataclass, field

from bot.engine.prompts import Prompt
from bot.ui.screen import Button, Row
from bot.ui.screens.scene import Scene


@dataclass
class Question:
    lines: list[str] = field(default_factory=list)  # under the prompt's own text
    rows: list[Row] = field(default_factory=list)  # at most four
    last: list[Button] = field(default_factory=list)  # at most four: they share the fifth row


def page_buttons(scene: Scene, prompt: Prompt, page: int, pages: int) -> list[Button]:
    buttons = []
    if pages > 2:
        buttons.append(scene.button("◀", "page", prompt.id, (page - 1) % pages))
    if pages > 1:
        following = (page + 1) % pages
        label = f"▶ Page {following + 1} of {pages}"
        buttons.append(scene.button(label, "page", prompt.id, following))
    return buttons
