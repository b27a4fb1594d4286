"""Text in the shipped font: what it can draw, how wide that is, and the drawing itself."""

import threading
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib import resources
from io import BytesIO
from math import ceil

from PIL import Image, ImageDraw, ImageFont

from bot.ui.pictures.theme import Color

# Glyphs land on whole pixels, which spaces small text unevenly, so it is drawn large and reduced.
_OVERSAMPLE = 3
_LONGEST = 120  # characters in a line; it bounds what the caches hold
_NAME_SIZE = 24
_NAME_WIDTH = 140

# A FreeType face must not be used by two threads at once.
_freetype = threading.Lock()


@cache
def _font_file(bold: bool) -> bytes:
    name = f"RobotoCondensed-{'Bold' if bold else 'Regular'}.ttf"
    return (resources.files("data") / "fonts" / name).read_bytes()


@lru_cache(maxsize=64)
def _font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    # The basic layout is in every Pillow build, so pictures are the same on every host.
    return ImageFont.truetype(
        BytesIO(_font_file(bold)), size * _OVERSAMPLE, layout_engine=ImageFont.Layout.BASIC
    )


def _mask(text: str, size: int, bold: bool) -> Image.Image:
    wide = max(1, text_width(text, size, bold))
    mask = Image.new("L", (wide * _OVERSAMPLE, line_height(size) * _OVERSAMPLE))
    # Capitals and digits sit in the middle of the line, level with any icon beside them.
    baseline = round(line_height(size) / 2 + size * 0.355) * _OVERSAMPLE
    with _freetype:
        ImageDraw.Draw(mask).text((0, baseline), text, 255, _font(size, bold), anchor="ls")
    return mask.reduce(_OVERSAMPLE)


_cached_mask = lru_cache(maxsize=4096)(_mask)


def line_height(size: int) -> int:
    return round(size * 1.22)


@lru_cache(maxsize=16384)
def text_width(text: str, size: int, bold: bool = False) -> int:
    with _freetype:
        return ceil(_font(size, bold).getlength(text) / _OVERSAMPLE)


def label(text: str, size: int, color: Color, bold: bool = False) -> Image.Image:
    """One line on a clear ground. Anything the font lacks is left out."""
    mask = _cached_mask(drawable(text), size, bold)
    sprite = Image.new("RGBA", mask.size, color)
    sprite.putalpha(mask)
    return sprite


def write(ground: Image.Image, text: str, size: int, color: Color, x: int, y: int) -> int:
    """Like putting a `label` on an opaque ground, but quicker. Gives its width."""
    mask = _cached_mask(drawable(text), size, False)
    ground.paste(color, (x, y), mask)
    return mask.width


@lru_cache(maxsize=4096)
def shorten(text: str, width: int, size: int, bold: bool = False) -> str:
    text = drawable(text)
    if not text or text_width(text, size, bold) <= width:
        return text
    keep = min(len(text), len(text) * width // text_width(text, size, bold) + 1)
    while keep > 1 and text_width(text[:keep].rstrip(" ,") + "…", size, bold) > width:
        keep -= 1
    return text[:keep].rstrip(" ,") + "…"


def fitted(text: str, width: int, sizes: range, color: Color, bold: bool = False) -> Image.Image:
    """At the first of `sizes` that fits, or else cut short at the last."""
    size = next((s for s in sizes if text_width(drawable(text), s, bold) <= width), sizes[-1])
    return label(shorten(text, width, size, bold), size, color, bold)


@lru_cache(maxsize=4096)
def _has_glyph(char: str) -> bool:
    # Marks, controls and direction changes would disturb the text around them.
    if unicodedata.category(char)[0] in "CM":
        return False
    # Pillow cannot list a font's characters, but every missing one draws as U+FFFF does.
    return char == " " or _mask(char, 8, False) != _cached_mask("\uffff", 8, False)


def drawable(text: str) -> str:
    """The text without whatever would come out as an empty box."""
    text = text[:_LONGEST]
    if text.isascii() and text.isprintable():
        return text
    # Decorative alphabets, which nicknames are fond of, have plain equivalents.
    plain = (
        char if _has_glyph(char) else unicodedata.normalize("NFKC", char)
        for char in unicodedata.normalize("NFC", " ".join(text.split()))
    )
    return " ".join("".join(filter(_has_glyph, "".join(plain))).split())[:_LONGEST]


def seat_names(names: Sequence[str], seats: int) -> tuple[str, ...]:
    """A short, drawable and different name for every seat."""
    whole = [_legible(names[seat] if seat < len(names) else "", seat) for seat in range(seats)]
    short = tuple(shorten(name, _NAME_WIDTH, _NAME_SIZE, True) for name in whole)
    numbered = tuple(
        f"{shorten(name, _NAME_WIDTH - 32, _NAME_SIZE, True)} ({seat + 1})"
        for seat, name in enumerate(whole)
    )
    folded = [name.casefold() for name in short]
    chosen = tuple(
        numbered[seat] if folded.count(name) > 1 else short[seat]
        for seat, name in enumerate(folded)
    )
    # Someone may be called what a namesake has just become.
    return chosen if len(set(chosen)) == seats else numbered


def _legible(name: str, seat: int) -> str:
    kept = drawable(name).strip()
    letters, kept_letters = (sum(map(str.isalnum, text)) for text in (name[:_LONGEST], kept))
    return kept if kept and kept_letters * 2 >= letters else f"Player {seat + 1}"
