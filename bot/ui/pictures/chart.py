"""Draws every seat's life, turn by turn."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.ui.pictures.icons import icon
from bot.ui.pictures.lettering import fitted, label, seat_names
from bot.ui.pictures.sprites import Sprite, pill, put, put_centered, put_level, row
from bot.ui.pictures.theme import BACKGROUND, GOLD, MUTED, PANEL, RAISED, TEXT, seat_color

_SIZE = (800, 480)
_LEFT, _TOP, _RIGHT, _BOTTOM = 64, 72, 560, 416
_LABEL_HEIGHT = 32
_OVERSAMPLE = 3
_MARKERS = ("diamond", "star", "R", "shield", "spark", "heart")  # for those who see no colour
_LARGEST = 10**6  # the scale stops here, so that endless life gain cannot overflow it

Point = tuple[float, float]


class _Scale(NamedTuple):
    turns: int
    low: int
    high: int

    def point(self, turn: int, life: int) -> Point:
        life = max(self.low, min(self.high, life))
        return (
            _LEFT + (_RIGHT - _LEFT) * turn / self.turns,
            _BOTTOM - (_BOTTOM - _TOP) * (life - self.low) / (self.high - self.low),
        )


def draw_chart(history: Sequence[Sequence[int]], names: Sequence[str]) -> Image.Image:
    seats = max([len(names), *map(len, history)])
    lives = [_until_out([turn[s] for turn in history if s < len(turn)]) for s in range(seats)]
    every = [life for line in lives for life in line] or [20]
    low, high = max(-_LARGEST, min(0, *every)), min(_LARGEST, max(1, *every))
    step = _step(high - low, 7)
    scale = _Scale(max(1, len(history) - 1), low, -(-high // step) * step)

    picture = Image.new("RGB", _SIZE, BACKGROUND)
    put_level(picture, label("Life by turn", 30, GOLD, bold=True), 17, 30)
    _draw_axes(picture, scale, step)
    lines = {
        seat: [_apart(scale.point(*at), seat, seats) for at in enumerate(line)]
        for seat, line in enumerate(lives)
        if line
    }
    for seat, points in lines.items():
        _draw_line(picture, points, seat)
    short = seat_names(names, seats)
    order = sorted(lines, key=lambda seat: (-max(0, lives[seat][-1]), -len(lives[seat])))
    for seat, y in zip(order, _spread([lines[seat][-1][1] for seat in order]), strict=True):
        name = label(short[seat], 22, seat_color(seat), bold=True)
        life = fitted(str(lives[seat][-1]), 56, range(22, 19, -2), TEXT, bold=True)
        put_level(picture, row([_marker(seat), name, life], 6), _RIGHT + 16, y)
    return picture


def _until_out(line: list[int]) -> list[int]:
    while len(line) > 1 and line[-1] == line[-2] <= 0:
        line.pop()
    return line


def _step(span: int, most: int) -> int:
    steps = (lead * 10**power for power in count() for lead in (1, 2, 5))
    return int(next(step for step in steps if span <= step * most))


def _apart(point: Point, seat: int, seats: int) -> Point:
    """Seats often have the same life, and one line would hide the rest."""
    return point[0], point[1] + (seat - (seats - 1) / 2) * 2


def _draw_axes(picture: Image.Image, scale: _Scale, step: int) -> None:
    for life in range(scale.high, scale.low - 1, -step):
        y = round(scale.point(0, life)[1])
        picture.paste(PANEL if life else RAISED, (_LEFT, y - 1, _RIGHT, y + 1))
        number = label(str(life) if step < 1000 else f"{life // 1000}k", 20, MUTED)
        put_level(picture, number, _LEFT - 14 - number.width, y)
    for turn in range(0, scale.turns + 1, _step(scale.turns, 10)):
        x = round(scale.point(turn, 0)[0])
        put_centered(picture, label(str(turn) if turn else "start", 20, MUTED), x, _BOTTOM + 36)


def _marker(seat: int) -> Sprite:
    return pill(icon(_MARKERS[seat % len(_MARKERS)], 18, seat_color(seat)), 20, BACKGROUND, 0, 10)


def _draw_line(picture: Image.Image, points: list[Point], seat: int) -> None:
    mask = Image.new("L", (_SIZE[0] * _OVERSAMPLE, _SIZE[1] * _OVERSAMPLE))
    large = [(x * _OVERSAMPLE, y * _OVERSAMPLE) for x, y in points]
    ImageDraw.Draw(mask).line(large, 255, 3 * _OVERSAMPLE + 1, joint="curve")
    picture.paste(seat_color(seat), mask=mask.reduce(_OVERSAMPLE))
    # Staggered, so that seats with the same life do not cover each other's markers.
    every = max(len(_MARKERS), len(points) // 4)
    marked = points[1 + seat * every // len(_MARKERS) : -1 : every]
    # A line that runs to the edge ends at its label's marker.
    for x, y in marked if points[-1][0] == _RIGHT else [*marked, points[-1]]:
        put(picture, _marker(seat), round(x) - 10, round(y) - 10)


def _spread(wanted: list[float]) -> list[int]:
    """Heights for the labels, top first, as near their lines as they can be without touching."""
    placed: list[int] = []
    for y in wanted:
        placed.append(max(round(y), placed[-1] + _LABEL_HEIGHT if placed else 0))
    return [
        min(y, _BOTTOM + 8 - (len(placed) - 1 - place) * _LABEL_HEIGHT)
        for place, y in enumerate(placed)
    ]
