"""Going out, and the end of the game."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from bot.cards.card import Card
from bot.cards.lists.export import exported, who_imports
from bot.engine.log.knockouts import Knockout, knockouts
from bot.ui.screen import DONE, WARNING, Block, Button, File, Screen
from bot.ui.screens import board, cards, news, night, treaty
from bot.ui.screens.scene import Scene
from bot.ui.text import clip, count, escape, fit

CHART = "life.png"
TURNS_IN_REACH = 2  # of an undo: this one and the last
_MEANWHILE = "The others play on. I'll write again only with the result."


def result(scene: Scene, pictures: Sequence[File], log: File) -> Screen:
    lines = [board.result_line(scene)]
    if scene.view.outcome and scene.view.outcome.result == "treaty":
        lines += treaty.terms_lines(scene)
    lines.append(f"It took {count(scene.view.turn, 'turn')}.")
    outs = sorted((s for s in scene.view.seats if s.out_turn), key=lambda s: -s.out_turn)
    lines += [
        f"💀 {scene.name(s.seat)}, turn {s.out_turn}: {scene.rich(s.out_reason)}" for s in outs
    ]
    buttons = [scene.button("My cards", "pool")] if _keeps(scene) else []
    table = board.table_block(scene, 2_500)
    if drawn := cards.picture_of("board", pictures):
        buttons.append(scene.button("As text", "as-text"))
    return Screen(
        "",
        [
            Block(picture=drawn, picture_in_words=lambda: table.text) if drawn else table,
            *([] if scene.view.outcome else board.latest_block(scene, 3, 600)),
            Block("Game over", "\n".join(lines), DONE, CHART),
        ],
        [
            [*night.queue_buttons(scene.table), _rematch(scene), scene.button("Replay", "replay")],
            [*buttons, scene.button("Log", "log"), scene.button("Stats", "stats")],
        ],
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
    me, where = scene.me, f"<#{scene.table.channel}>"
    out = next(
        (k for k in knockouts(scene.unread, scene.view.turn) if me and k.seat == me.seat), None
    )
    lines = [_how_it_ended(scene, out)] if me and not me.alive else []
    lines.append(board.result_line(scene) if scene.over else _MEANWHILE)
    just_out = bool(me and not me.alive and (out or not scene.over))
    words = "\n".join([*lines, *notes])
    end = Block("", words, WARNING) if just_out else Block("Game over", words, DONE)
    text = (
        f"{lines[0]}\n-# In {where}" if just_out else f"The game in {where} has ended. {lines[-1]}"
    )
    # What the others did afterwards is no news to someone who is out.
    own = takewhile(lambda e: not (me and e.kind == "out" and e.seat == me.seat), scene.unread)
    kept = pool(scene, pictures) if _keeps(scene) else Screen()
    onwards = _rematch(scene) if scene.over else scene.button("Status", "status")
    return Screen(
        text,
        [*kept.blocks, *news.blocks(scene, 1_200, list(own)), end],
        [[*night.queue_buttons(scene.table), onwards, scene.button("Log", "log")]],
        kept.files,
    )


def _how_it_ended(scene: Scene, out: Knockout | None) -> str:
    me = scene.view.seats[scene.view.viewer or 0]
    turn = out.turn if out else me.out_turn
    why = out.cause(me.seat) if out else me.out_reason
    why = "you conceded" if why == "conceded" else scene.rich(clip(why, 400))
    return f"**You're out**{f' on turn {turn}' if turn else ''}: {why}."


def _keeps(scene: Scene) -> bool:
    return scene.table.format.packs


def leftover_is_safe(scene: Scene) -> bool:
    """Whether no undo can bring the viewer back to a game in which those cards are hidden."""
    me = scene.me
    if me is None or scene.over:
        return True
    return me.out_reason == "conceded" or scene.view.turn - me.out_turn >= TURNS_IN_REACH


def kept_cards(scene: Scene) -> tuple[list[Card], list[Card]]:
    """The viewer's picks, and their leftover pack once they may see it (rule 1.23)."""
    me = scene.me
    leftover = Counter(me.leftover if me else ())
    picks = Counter((me and me.keeps) or ()) - leftover
    return list(picks.elements()), list(leftover.elements()) if leftover_is_safe(scene) else []


def pool(scene: Scene, pictures: Sequence[File] = ()) -> Screen:
    """The cards that the viewer keeps."""
    picks, leftover = kept_cards(scene)
    lines = _listed(picks)
    if scene.playing:
        lines.append("*You'll also keep what is left of the pack in front of you at the end.*")
    elif scene.me and scene.me.leftover and not leftover:
        lines.append("*The rest of your pack is yours too. I show it once no undo can reach it.*")
    picture = cards.picture_of("kept", pictures)
    total = count(len(picks) + len(leftover), "card")
    title = f"You keep {total}" + (f": your {count(len(picks), 'pick')}" if leftover else "")
    blocks = [Block(title, fit(lines, 2_000), picture=picture)]
    if leftover:
        blocks.append(
            Block(f"…and the leftover pack of {len(leftover)}", fit(_listed(leftover), 1_200))
        )
    if not (picks or leftover):
        return Screen("", blocks, [scene.back()])
    hint = f"\n-# {who_imports([*picks, *leftover])}"
    blocks[-1] = replace(blocks[-1], text=blocks[-1].text + hint)
    files = [file for file in pictures if file.name == picture]
    return Screen("", blocks, [scene.back()], [*files, export_file([*picks, *leftover])])


def _listed(kept: Sequence[Card]) -> list[str]:
    names = sorted(Counter(card.name for card in kept).items())
    return [f"{copies} {escape(name)}" for name, copies in names]


def export_file(kept: Sequence[Card]) -> File:
    return File("cards.txt", exported(kept).encode(), "Your cards, as a list")
