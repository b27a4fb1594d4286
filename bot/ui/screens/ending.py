"""Going out, and the end of the game."""

from collections import Counter
from collections.abc import Sequence

from bot.cards.card import Card
from bot.ui.screen import DONE, Block, Button, File, Screen
from bot.ui.screens import board, cards, treaty
from bot.ui.screens.scene import Scene
from bot.ui.text import count, escape, fit

CHART = "life.png"


def result(scene: Scene, pictures: Sequence[File], log: File) -> Screen:
    lines = [board.result_line(scene)]
    if scene.view.outcome and scene.view.outcome.result == "treaty":
        lines += treaty.terms_lines(scene)
    lines.append(f"It took {count(scene.view.turn, 'turn')}.")
    buttons = [scene.button("My cards", "pool")] if _keeps(scene) else []
    return Screen(
        "",
        [
            board.table_block(scene, 2_500),
            *board.latest_block(scene, 6, 600),
            Block("Game over", "\n".join(lines), DONE, CHART),
        ],
        [[_rematch(scene), *buttons, scene.button("Log", "log"), scene.button("Stats", "stats")]],
        [*pictures, log],
    )


def _rematch(scene: Scene) -> Button:
    return scene.button("Rematch", "rematch", style="success")


def chart_description(scene: Scene) -> str:
    by_seat = zip(scene.table.names, zip(*scene.table.lives, strict=True), strict=True)
    told = (f"{name}: {', '.join(map(str, lives))}" for name, lives in by_seat)
    return f"Life, turn by turn. {'. '.join(told)}."


def farewell(scene: Scene, notes: Sequence[str] = (), pictures: Sequence[File] = ()) -> Screen:
    """For a player whose game has ended, whether or not the others play on."""
    where = f"<#{scene.table.channel}>"
    text = (
        f"The game in {where} has ended. {board.result_line(scene)}"
        if scene.over
        else f"You're out of the game in {where}."
    )
    after = board.result_line(scene) if scene.over else "The others play on, and I won't ping you."
    kept = pool(scene, pictures) if _keeps(scene) else Screen()
    end = Block("Game over" if scene.over else "You're out", "\n".join([after, *notes]), DONE)
    return Screen(
        text,
        [*kept.blocks, *board.latest_block(scene, 8, 700), end],
        [
            [
                _rematch(scene) if scene.over else scene.button("Status", "status"),
                scene.button("Log", "log"),
            ]
        ],
        kept.files,
    )


def _keeps(scene: Scene) -> bool:
    return scene.table.format.packs


def pool(scene: Scene, pictures: Sequence[File] = ()) -> Screen:
    """The cards that the viewer keeps (rule 1.23)."""
    kept = (scene.me and scene.me.keeps) or ()
    names = sorted(Counter(card.name for card in kept).items())
    lines = [f"{copies} {escape(name)}" for name, copies in names]
    if scene.playing:
        lines.append("*You'll also keep what is left of the pack in front of you at the end.*")
    elif kept:
        lines.append("*Arena and Moxfield import the attached list.*")
    picture = cards.picture_of("kept", pictures)
    block = Block(f"You keep {count(len(kept), 'card')}", fit(lines, 3_000), picture=picture)
    files = [file for file in pictures if file.name == picture]
    return Screen("", [block], [scene.back()], [*files, _export(kept)] if kept else [])


def _export(kept: Sequence[Card]) -> File:
    lines = (
        f"{copies} {card.name if card.layout == 'split' else card.front.name} "
        f"({card.set_code}) {card.number}"
        for card, copies in sorted(Counter(kept).items(), key=lambda pair: pair[0].name)
    )
    return File("cards.txt", "\n".join(lines).encode(), "Your cards, for Arena or Moxfield")
