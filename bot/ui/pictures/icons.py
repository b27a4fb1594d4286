"""One-colour icons, each drawn on a square of 100 units."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from math import cos, radians, sin

from PIL import Image, ImageDraw

from bot.ui.pictures.sprites import Sprite
from bot.ui.pictures.theme import Color

Point = tuple[float, float]
_SCALE = 3


class _Pen:
    def __init__(self) -> None:
        self.mask = Image.new("L", (100 * _SCALE, 100 * _SCALE))
        self._draw = ImageDraw.Draw(self.mask)

    def shape(self, points: Iterable[Point], erase: bool = False) -> None:
        self._draw.polygon([(x * _SCALE, y * _SCALE) for x, y in points], 0 if erase else 255)

    def disc(self, x: float, y: float, radius: float, erase: bool = False) -> None:
        self.shape(_arc(x, y, radius, 0, 360), erase)

    def line(self, points: list[Point], thick: int, erase: bool = False) -> None:
        scaled = [(x * _SCALE, y * _SCALE) for x, y in points]
        self._draw.line(scaled, 0 if erase else 255, thick * _SCALE)
        for x, y in points:
            self.disc(x, y, thick / 2, erase)


def _polar(x: float, y: float, radius: float, degrees: float) -> Point:
    return x + radius * cos(radians(degrees)), y + radius * sin(radians(degrees))


def _arc(x: float, y: float, radius: float, start: int, end: int) -> list[Point]:
    return [_polar(x, y, radius, angle) for angle in range(start, end + 1, 5)]


def _star(tips: int, *radii: float) -> list[Point]:
    count = tips * 2
    return [_polar(50, 50, radii[n % len(radii)], n * 360 / count - 90) for n in range(count)]


def _points(*numbers: float) -> list[Point]:
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def _waves(pen: _Pen) -> None:
    for y in (24, 50, 76):
        pen.line([(x, y - 7 * sin(radians((x - 12) * 360 / 76))) for x in range(12, 89, 4)], 14)


def _moon(pen: _Pen) -> None:
    pen.disc(50, 50, 45)
    pen.disc(71, 36, 36, erase=True)


def _leaf(pen: _Pen) -> None:
    pen.shape(_arc(80, 80, 72, 175, 275) + _arc(20, 20, 72, -5, 95))
    pen.line(_points(26, 74, 62, 38), 7, erase=True)
    pen.line(_points(8, 92, 22, 78), 9)


def _hexagon(pen: _Pen) -> None:
    pen.shape(_star(3, 48))
    pen.shape(_star(3, 26), erase=True)


def _snow(pen: _Pen) -> None:
    for angle in (30, 90, 150):
        pen.line([_polar(50, 50, 40, angle), _polar(50, 50, -40, angle)], 13)


def _tap(pen: _Pen) -> None:
    pen.line([(16, 84), *_arc(44, 46, 28, 180, 360)], 17)
    pen.shape(_points(45, 48, 99, 48, 72, 86))


def _untap(pen: _Pen) -> None:
    _tap(pen)
    pen.mask = pen.mask.rotate(180)


def _hand(pen: _Pen) -> None:
    for x, top in ((34, 18), (50, 9), (66, 14), (82, 28)):
        pen.line(_points(x, top, x, 64), 12)
    pen.shape([(28, 52), (88, 52), *_arc(58, 68, 30, 0, 180)])
    pen.line(_points(10, 54, 38, 84), 14)


def _crown(pen: _Pen) -> None:
    pen.shape(_points(12, 70, 2, 22, 30, 44, 50, 8, 70, 44, 98, 22, 88, 70))
    pen.shape(_points(12, 77, 88, 77, 88, 90, 12, 90))


def _heart(pen: _Pen) -> None:
    pen.shape([*_arc(28, 35, 25, 135, 335), *_arc(72, 35, 25, 205, 405), (50, 93)])


def _arrow(pen: _Pen) -> None:
    pen.shape(_points(2, 39, 52, 39, 52, 14, 98, 50, 52, 86, 52, 61, 2, 61))


def _sword(pen: _Pen) -> None:
    pen.shape(_points(96, 4, 91, 28, 44, 72, 28, 56, 72, 9))
    pen.line(_points(18, 50, 50, 82), 11)
    pen.line(_points(34, 66, 11, 89), 13)


def _shield(pen: _Pen) -> None:
    pen.shape(_points(50, 3, 90, 17, 88, 52, 76, 76, 50, 97, 24, 76, 12, 52, 10, 17))


def _wing(pen: _Pen) -> None:
    pen.shape([(4, 90), *_arc(56, 66, 46, 180, 260), (99, 8), (88, 32), (58, 42), (84, 44),
               (72, 60), (48, 63), (66, 68), (52, 80), (24, 80)])  # fmt: skip


def _sleep(pen: _Pen) -> None:
    pen.line(_points(8, 46, 44, 46, 8, 88, 44, 88), 12)
    pen.line(_points(60, 14, 92, 14, 60, 50, 92, 50), 11)


def _link(pen: _Pen) -> None:
    for ends in (_points(24, 76, 38, 62), _points(62, 38, 76, 24)):
        pen.line(ends, 42)
    for ends in (_points(24, 76, 36, 64), _points(64, 36, 76, 24)):
        pen.line(ends, 19, erase=True)
    pen.line(_points(35, 65, 65, 35), 11)


def _target(pen: _Pen) -> None:
    pen.disc(50, 50, 47)
    pen.disc(50, 50, 34, erase=True)
    pen.disc(50, 50, 18)


def _flag(pen: _Pen) -> None:
    pen.line(_points(16, 8, 16, 92), 12)
    pen.shape(_points(16, 10, 94, 10, 74, 35, 94, 60, 16, 60))


def _gear(pen: _Pen) -> None:
    pen.shape(_star(16, 48, 48, 35, 35))
    pen.disc(50, 50, 15, erase=True)


def _paw(pen: _Pen) -> None:
    pen.shape([*_arc(50, 70, 25, 180, 360), (78, 84), (66, 92), (50, 87), (34, 92), (22, 84)])
    for x, y in ((13, 44), (35, 22), (65, 22), (87, 44)):
        pen.line(_points(x, y - 3, x, y + 3), 22)


def _solid(points: list[Point]) -> Callable[[_Pen], None]:
    return lambda pen: pen.shape(points)


_DRAWINGS: dict[str, Callable[[_Pen], None]] = {
    "W": _solid(_star(8, 52, 17, 36, 17)),
    "U": _waves,
    "B": _moon,
    "R": _solid(_points(50, 6, 64, 42, 74, 28, 96, 84, 4, 84)),
    "G": _leaf,
    "C": _hexagon,
    "S": _snow,
    "T": _tap,
    "Q": _untap,
    "E": _solid(_points(64, 0, 16, 58, 45, 58, 36, 100, 84, 40, 55, 40)),
    "hand": _hand,
    "crown": _crown,
    "heart": _heart,
    "arrow": _arrow,
    "sword": _sword,
    "shield": _shield,
    "wing": _wing,
    "sleep": _sleep,
    "link": _link,
    "target": _target,
    "flag": _flag,
    "gear": _gear,
    "paw": _paw,
    "burst": _solid(_star(7, 50, 25)),
    "star": _solid(_star(5, 52, 23)),
    "spark": _solid(_star(4, 50, 17)),
    "diamond": _solid(_star(2, 48)),
}


def has_icon(name: str) -> bool:
    return name in _DRAWINGS


@cache
def _master(name: str) -> Image.Image:
    pen = _Pen()
    _DRAWINGS[name](pen)
    return pen.mask


@lru_cache(maxsize=512)
def icon(name: str, size: int, color: Color) -> Sprite:
    sprite = Image.new("RGBA", (size, size), color)
    sprite.putalpha(_master(name).resize((size, size), Image.Resampling.HAMMING))
    return sprite
