"""Finished games: choosing one, and stepping through it."""

from collections.abc import Sequence

from bot.tables.finished_games import FinishedGame
from bot.tables.replays import Pick, Turn
from bot.tables.table import Table
from bot.ui.address import address
from bot.ui.screen import MENU_ITEMS, Block, Button, File, Item, Menu, Row, Screen
from bot.ui.screens import board, cards, night, recap
from bot.ui.screens.scene import Scene
from bot.ui.text import clip, count, escape, fit, listing, rich

BOARD, PICKS, TEXT = "board", "picks", "text"  # what a replay shows of each turn


def choose(games: Sequence[FinishedGame]) -> Screen:
    if not games:
        return Screen("There is no finished game that you played, or whose channel you can see.")
    items = [Item(_title(game), str(game.table.id), _result(game)) for game in games]
    return Screen("Which game?", rows=[Menu("Newest first…", address("replay-game"), items)])


def _title(game: FinishedGame) -> str:
    return f"Game {game.table.id}: {game.table.format.title}, {count(game.summary.turns, 'turn')}"


def _result(game: FinishedGame) -> str:
    if game.summary.places:
        return night.result(game.table.names, game.summary)
    return f"No result: {', '.join(game.table.names)}"


def turn_screen(scene: Scene, turn: Turn, showing: str, picture: File | None) -> Screen:
    """`scene` is an onlooker's, of the game's end."""
    table = scene.table
    title = f"Replay · turn {turn.number} of {turn.last}"
    if showing == PICKS:
        lines = [_pick(table, pick) for pick in turn.picks] or ["Nobody drafted in this turn."]
        blocks = [Block(f"{title} · picks", fit(lines, 4_000))]
    else:
        told = "\n".join(block.text for block in recap.turn_blocks(scene, turn.events))
        lines = [clip(told, 2_300), board.result_line(scene) if turn.number == turn.last else ""]
        blocks = [Block(title, "\n".join(filter(None, lines))), _board(table, turn, picture)]
    return Screen(
        "", blocks, _rows(table, turn, showing, bool(picture)), [picture] if picture else []
    )


def _board(table: Table, turn: Turn, picture: File | None) -> Block:
    if turn.board is not None:
        words = board.table_block(Scene(table, turn.board, []), 3_200).text
        if picture:
            return Block(picture=picture.name, picture_in_words=lambda: words)
        return Block("As the turn ended", words)
    lives = table.lives[turn.number] if turn.number < len(table.lives) else []
    lines = []
    for seat, name in enumerate(table.names):
        lines.append(f"**{escape(name)}**" + (f" ❤️ {lives[seat]}" if lives else ""))
        if names := (turn.permanents or {}).get(seat):
            lines.append(f"└ {rich(' · '.join(cards.grouped(names)))}")
    note = "-# No board was kept of this turn, so this is from the log."
    return Block("As the turn ended", f"{fit(lines, 3_000)}\n{note}")


def _pick(table: Table, pick: Pick) -> str:
    name, taken = escape(table.names[pick.seat]), rich(listing(pick.taken))
    line = f"{name} took **{taken}**" + ("" if pick.from_pack else " from the piles")
    if not pick.passed:
        return line
    passed = rich(" · ".join(cards.grouped(pick.passed)))
    return f"{line}\n-# Passed{'' if pick.from_pack else ' unseen'}: {passed}"


def _rows(table: Table, turn: Turn, showing: str, pictured: bool) -> list[Row]:
    def to(label: str, number: int, what: str = showing) -> Button:
        return Button(label, address("replay", table.id, what, number))

    steps = [to(f"◀ Turn {turn.number - 1}", turn.number - 1)] if turn.number > 1 else []
    if turn.number < turn.last:
        onwards = address("replay", table.id, showing, turn.number + 1)
        steps.append(Button(f"Turn {turn.number + 1} ▶", onwards, "primary"))
    views = [] if showing == BOARD else [to("Board", turn.number, BOARD)]
    if table.format.packs and showing != PICKS:
        views.append(to("Picks", turn.number, PICKS))
    if pictured:
        views.append(to("As text", turn.number, TEXT))
    views.append(Button("Log", address("log", table.id)))
    stride = -(-turn.last // (MENU_ITEMS - 1)) or 1
    numbers = dict.fromkeys([*range(1, turn.last, stride), turn.last])
    turns = [Item(f"Turn {number}", str(number)) for number in numbers]
    jump = Menu("Go to turn…", address("replay", table.id, showing), turns)
    return [views, jump, steps] if turn.last > 2 else [views, steps]
