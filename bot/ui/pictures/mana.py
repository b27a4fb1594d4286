"""Mana symbols of our own design. Each colour has a shape, so none is told by colour alone."""

import re
from functools import lru_cache

from PIL import Image, ImageDraw

from bot.ui.pictures.icons import has_icon, icon
from bot.ui.pictures.lettering import fitted
from bot.ui.pictures.sprites import Sprite, outlined, put_centered, row
from bot.ui.pictures.theme import INK, deep, light, mix

SYMBOL = re.compile(r"\{([^{}\s]{1,9})\}")
_MASTER = 128


def _disc(part: str) -> Sprite:
    return outlined(_MASTER, _MASTER, _MASTER // 2, light(part), mix(deep(part), INK, 0.4), 5)


def _glyph(part: str, size: int) -> Sprite:
    color = mix(deep(part), INK, 0.75)
    if part == "P":  # may be paid with life
        return icon("heart", size, color)
    if len(part) == 1 and has_icon(part):
        return icon(part, size, color)
    return fitted(part, size + 12, range(size + 12, 23, -12), color, bold=True)


@lru_cache(maxsize=96)
def _master(code: str) -> Sprite:
    first, *rest = code.split("/")
    sprite = _disc(first)
    if not rest:
        put_centered(sprite, _glyph(first, 84), 64, 64)
        return sprite
    second = rest[0]
    if second != "P":
        half = Image.new("L", sprite.size)
        ImageDraw.Draw(half).polygon([(_MASTER, 0), (_MASTER, _MASTER), (0, _MASTER)], 255)
        sprite.paste(_disc(second), mask=half)
    put_centered(sprite, _glyph(first, 48), 43, 43)
    put_centered(sprite, _glyph(second, 48), 85, 85)
    if len(rest) > 1:
        put_centered(sprite, _glyph(rest[1], 30), 36, 90)
    return sprite


@lru_cache(maxsize=512)
def symbol(code: str, size: int) -> Sprite:
    """`code` is what stands between the braces: "W", "2", "G/U", "T"."""
    return _master(code).resize((size, size), Image.Resampling.LANCZOS)


def cost(text: str, size: int) -> Sprite:
    return row([symbol(code, size) for code in SYMBOL.findall(text)], 1)
