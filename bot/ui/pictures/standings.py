"""Draws a season's standings."""

from collections.abc import Sequence

from PIL import Image

from bot.tables.league import Standing
from bot.ui.pictures.lettering import fitted, label, seat_names
from bot.ui.pictures.sprites import paint_box, png, put_level
from bot.ui.pictures.theme import BACKGROUND, GOLD, MUTED, PANEL, TEXT

_WIDTH, _MARGIN, _TOP, _ROW = 560, 12, 96, 46
_NAME = 72
_COLUMNS = {"Points": 320, "Games": 400, "Won": 464, "Drawn": 534}  # their right edges


def standings_picture(title: str, standings: Sequence[Standing]) -> bytes:
    picture = Image.new("RGB", (_WIDTH, _TOP + _ROW * len(standings) + _MARGIN), BACKGROUND)
    heading = fitted(title, _WIDTH - 4 * _MARGIN, range(34, 23, -2), GOLD, bold=True)
    put_level(picture, heading, 2 * _MARGIN, 34)
    for column, right in _COLUMNS.items():
        head = label(column, 22, MUTED)
        put_level(picture, head, right - head.width, _TOP - 20)
    names = seat_names([row.name for row in standings], len(standings))
    for place, (row, name) in enumerate(zip(standings, names, strict=True)):
        top, color = _TOP + place * _ROW, GOLD if row.rank == 1 else TEXT
        middle = top + _ROW // 2 - 2
        paint_box(picture, (_MARGIN, top, _WIDTH - _MARGIN, top + _ROW - 4), 8, PANEL)
        put_level(picture, label(str(row.rank), 26, MUTED), 2 * _MARGIN, middle)
        put_level(picture, label(name, 28, color, bold=True), _NAME, middle)
        numbers = (row.points, row.games, row.wins, row.draws)
        for (column, right), number in zip(_COLUMNS.items(), numbers, strict=True):
            leads = column == "Points"
            cell = label(str(number), 28, color if leads else MUTED, bold=leads)
            put_level(picture, cell, right - cell.width, middle)
    return png(picture)
