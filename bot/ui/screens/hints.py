"""A word of help the first time someone meets each step, and warnings that come every time."""

from bot.engine.prompts import Prompt
from bot.tables.pace import in_words
from bot.ui.screens.scene import Scene

_HINTS = {
    "opening": "Any will do: you can take another land on any turn, once you have seen cards.",
    "draft": (
        "Each turn you take a land *or* a card, and then the packs pass left. Most decks want "
        "a land about every other turn."
    ),
    "pick": "You keep what you take. The rest of the pack goes to the player on your left.",
    "plan": (
        "Planning saves everyone a wait. I ask you again if someone's play touches you or your "
        "cards first."
    ),
    "main": "Green buttons are what you can play now, and mana pays for itself.",
    "shared attack": (
        "Everyone attacks before anyone blocks, and an attacker is tapped, so it can't block "
        "this turn."
    ),
    "march": (
        "A creature attacks only an enemy who sits next to it. Instead, it may move to a teammate "
        "next door, to block there and attack from there later."
    ),
    "block": "Tick your blocks in the menus, then confirm.",
    "response": "Nobody is told that I asked you. After {response}, I pass for you.",
    "manual": "The likeliest tools come first. Everything you do with them is in the log.",
}


def step_of(scene: Scene, prompt: Prompt) -> str:
    """Which hint fits, or ""."""
    if prompt.response:
        return "response"
    if prompt.kind == "draft" and not scene.view.turn:
        return "opening"
    if prompt.kind == "attack":
        marches = any(option.kind == "march" for option in prompt.options)
        return "march" if marches else "shared attack" * scene.view.shared_turns
    step = "main" if prompt.kind == "priority" else prompt.kind
    return step if step in _HINTS else ""


def line(scene: Scene, step: str) -> str:
    return f"💡 {_HINTS[step].format(response=in_words(scene.table.pace.response))}"


def before_passing(scene: Scene, prompt: Prompt) -> list[str]:
    """What is easily forgotten, and cannot be made up for later."""
    kinds, lines = {option.kind for option in prompt.options}, []
    if "land" in kinds and not prompt.response:
        lines.append("❗ You haven't played a land this turn.")
    if prompt.kind == "plan" and scene.view.plan:
        lines.append("❗ Your spells play themselves only if you finish with a **Then…** button.")
    return lines
