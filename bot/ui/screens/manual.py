"""A manual ability that is due: its words, its ready-made steps, and the tools for the rest."""

from bot.engine.prompts import Part, Prompt
from bot.engine.tools import called_for, likely_tools
from bot.ui.screen import MENU_ITEMS, ROW_BUTTONS, Item, Menu, Row, button_rows
from bot.ui.screens import cards
from bot.ui.screens.question import Question
from bot.ui.screens.scene import Scene
from bot.ui.text import clip, fit

STEP_LABEL = 38  # characters that a phone shows on a button
TOOL_BUTTONS = 3


def tool_menu(scene: Scene, text: str = "") -> Menu:
    items = [Item(tool.label, tool.name, tool.description) for tool in likely_tools(text)]
    return Menu("Use a tool…", scene.address("tool"), items)


def question(scene: Scene, prompt: Prompt) -> Question:
    own = prompt.seat == scene.view.viewer
    ready = any(part.ready for part in prompt.parts)
    lines = [f"**{scene.rich(line)}**" for line in clip(prompt.text, 1_200).split("\n") if line]
    if ready:
        remarks = (_line(scene, n, part) for n, part in enumerate(prompt.parts, 1))
        lines.append(fit(list(filter(None, remarks)), 1_200))
    if own:
        how = "Take the steps that apply, and use the tools for the rest"
        how = how if ready else "I can't play this by myself. Carry it out with the tools"
        lines.append(f"{how}, then press **Done**.")
        last = [scene.button("Done", "answer", prompt.id, 0, style="success")]
    else:
        lines.append(
            f"{scene.name(prompt.seat)} can't use the tools. Anyone may carry this out for it "
            "and press **Done**, or **Skip** it."
        )
        last = [
            scene.button("Done", "for-bot", prompt.id, "done", style="success"),
            scene.button("Skip", "for-bot", prompt.id, "skip"),
        ]
    unread = "\n".join(part.text for part in prompt.parts if not part.ready)
    called = called_for(unread) or (called_for(prompt.text) if unread or not ready else [])
    tools = [scene.button(tool.label, "tool", tool.name) for tool in called[:TOOL_BUTTONS]]
    menu = tool_menu(scene, f"{unread}\n{prompt.text}")
    return Question(lines, [*_steps(scene, prompt, "answer" if own else "step"), tools, menu], last)


def _line(scene: Scene, number: int, part: Part) -> str:
    """A step that needs no remark has only its button."""
    if not part.ready:
        return f"{cards.MANUAL} **{number}.** *With the tools:* {scene.rich(clip(part.text, 200))}"
    if part.taken:
        return f"✅ **{number}.** {scene.rich(clip(part.text, STEP_LABEL))}"
    left = "; ".join(scene.rich(clip(words, 100)) for words in part.left)
    return left and f"▶️ **{number}.** *You judge:* {left}"


def _steps(scene: Scene, prompt: Prompt, verb: str) -> list[Row]:
    labels = {
        place: f"{int(option.value) + 1}. {scene.plain(option.label)}"
        for place, option in enumerate(prompt.options)
        if option.kind == "step"
    }
    if len(labels) > 2 * ROW_BUTTONS:
        items = [Item(label, str(place)) for place, label in labels.items()]
        return [Menu("Take a step…", scene.address(verb, prompt.id), items[:MENU_ITEMS])]
    return button_rows(
        [
            scene.button(clip(label, STEP_LABEL), verb, prompt.id, place, style="primary")
            for place, label in labels.items()
        ]
    )
