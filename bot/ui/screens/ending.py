"""Going out, and the end of the game."""

from collections import Counter
from collections.abc import Sequence

from bot.cards.card import Card
from bot.ui.screen import DONE, Block, File, Screen
from bot.ui.screens import board, treaty
from bot.ui.screens.scene import Scene
from bot.ui.text import count, escape, fit


def result(scene: Scene, picture: File | None, log: File) -> Screen:
    lines = [board.result_line(scene)]
    if scene.view.outcome and scene.view.outcome.result == "treaty":
        lines += treaty.terms_lines(scene)
    lines.append("/table create opens the next table.")
    buttons = [scene.button("My cards", "pool", style="primary")] if _keeps(scene) else []
    return Screen(
        "",
        [board.table_block(scene, 3_000), Block("Game over", "\n".join(lines), DONE)],
        [[*buttons, scene.button("Log", "log")]],
        [*([picture] if picture else []), log],
    )


def farewell(scene: Scene, notes: Sequence[str] = ()) -> Screen:
    """For a player whose game has ended, whether or not the others play on."""
    where = f"<#{scene.table.channel}>"
    text = (
        f"The game in {where} has ended. {board.result_line(scene)}"
        if scene.over
        else f"You're out of the game in {where}."
    )
    after = board.result_line(scene) if scene.over else "The others play on, and I won't ping you."
    kept = pool(scene) if _keeps(scene) else Screen()
    end = Block("Game over" if scene.over else "You're out", "\n".join([after, *notes]), DONE)
    return Screen(
        text,
        [*kept.blocks, *board.latest_block(scene, 8, 700), end],
        [[scene.button("Status", "status"), scene.button("Log", "log")]],
        kept.files,
    )


def _keeps(scene: Scene) -> bool:
    return scene.table.format.packs


def pool(scene: Scene) -> Screen:
    """The cards that the viewer keeps (rule 1.23)."""
    kept = (scene.me and scene.me.keeps) or ()
    names = sorted(Counter(card.name for card in kept).items())
    lines = [f"{copies} {escape(name)}" for name, copies in names]
    if scene.playing:
        lines.append("*You'll also keep what is left of the pack in front of you at the end.*")
    block = Block(f"You keep {count(len(kept), 'card')}", fit(lines, 3_000))
    return Screen("", [block], [scene.back()], [_export(kept)] if kept else [])


def _export(kept: Sequence[Card]) -> File:
    lines = (
        f"{copies} {card.name if card.layout == 'split' else card.front.name} "
        f"({card.set_code}) {card.number}"
        for card, copies in sorted(Counter(kept).items(), key=lambda pair: pair[0].name)
    )
    return File("cards.txt", "\n".join(lines).encode(), "Your cards, for Arena or Moxfield")
