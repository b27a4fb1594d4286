"""A treaty's terms, and the buttons that answer them."""

from bot.engine.setup import MAX_TEXT
from bot.tables.pace import in_words
from bot.ui.screen import DECIDE, Block, Button, Form, Screen
from bot.ui.screens.scene import Scene
from bot.ui.text import escape, listing


def terms_lines(scene: Scene) -> list[str]:
    terms = scene.table.treaty.terms if scene.table.treaty else {}
    return [f"{scene.name(seat)}: “{escape(words)}”" for seat, words in terms.items() if words]


def blocks(scene: Scene) -> list[Block]:
    treaty = scene.table.treaty
    if scene.over:
        return []
    if treaty is None:
        hint = "Every pack is empty, and nobody's life is lower than a round ago. Call it a draw?"
        return [Block("🕊️ A treaty?", hint)] if scene.view.stalled else []
    people = (s.seat for s in scene.view.seats if s.alive and scene.table.seats[s.seat].is_expected)
    waiting = listing(scene.name(seat) for seat in people if seat not in treaty.accepted)
    lines = [
        *(terms_lines(scene) or ["No terms so far."]),
        f"Still to accept: {waiting}. One refusal ends it, as does silence for "
        f"{in_words(scene.table.pace.vote)}. Play goes on meanwhile.",
    ]
    return [Block(f"🕊️ {scene.name(treaty.proposer)} proposes a draw", "\n".join(lines), DECIDE)]


def buttons(scene: Scene) -> list[Button]:
    treaty = scene.table.treaty
    if treaty is None:
        return [scene.button("Propose a treaty", "terms-form")] if scene.view.stalled else []
    accept = scene.button("Accept treaty", "sign", treaty.draft, style="success")
    return [
        *([] if scene.view.viewer in treaty.accepted else [accept]),
        scene.button("Give my terms", "terms-form"),
        scene.button("Refuse treaty", "refuse", style="danger"),
    ]


def screen(scene: Scene) -> Screen:
    if scene.table.treaty is not None:
        return Screen("🕊️ A treaty is proposed.", blocks(scene), [buttons(scene), scene.back()])
    text = (
        "A treaty ends the game as a draw. Everyone still in may give terms, in their own words, "
        "and it takes effect once all have accepted all the terms."
    )
    propose = scene.button("Propose a treaty", "terms-form", style="success")
    return Screen("", [Block("🕊️ Treaty", text)], [[propose, *scene.back()]])


def form(scene: Scene) -> Form:
    return Form(
        "Treaty",
        scene.address("terms"),
        "Your terms (you may leave this empty)",
        MAX_TEXT,
        hint="Ana buys the pizza",
        required=False,
    )
