"""Sets rules text, with its symbols inline, at the largest size that fits a box."""

import re
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.ui.pictures.lettering import drawable, line_height, text_width, write
from bot.ui.pictures.mana import SYMBOL, symbol
from bot.ui.pictures.sprites import put, wrap
from bot.ui.pictures.theme import INK, Color

COMFORTABLE = 18
_SIZES = (26, 24, 22, 20, 18, 16, 14, 12)
_REMINDER = re.compile(r" ?\([^()]*\)")
_REMINDER_INK: Color = (104, 98, 92)


class _Word(NamedTuple):
    pieces: tuple[str, ...]  # text and symbols by turns, as `SYMBOL.split` gives them
    reminder: bool


class Setting(NamedTuple):
    size: int
    lines: tuple[tuple[int, tuple[_Word, ...]], ...]  # each with its top
    height: int


def _words(paragraph: str) -> list[_Word]:
    words, reminder = [], False
    for word in paragraph.split():
        reminder = reminder or word.startswith("(")
        words.append(_Word(tuple(SYMBOL.split(drawable(word))), reminder))
        reminder = reminder and ")" not in word
    return words


def _space(size: int) -> int:
    return round(size * 0.22)


def _width(word: _Word, size: int) -> int:
    letters = sum(text_width(piece, size) + 1 for piece in word.pieces[::2] if piece)
    return letters + (size + 1) * (len(word.pieces) // 2) - 1


@lru_cache(maxsize=512)
def set_text(text: str, width: int, size: int) -> Setting:
    lines: list[tuple[int, tuple[_Word, ...]]] = []
    top = 0
    for paragraph in text.splitlines():
        words = _words(paragraph)
        top += size // 3 if lines else 0
        for line in wrap([_width(word, size) for word in words], width, _space(size)):
            lines.append((top, tuple(words[index] for index in line)))
            top += round(size * 1.14)
    return Setting(size, tuple(lines), top)


def without_reminders(text: str) -> str:
    return _REMINDER.sub("", text).strip()


def fit_texts(texts: list[str], width: int, height: int) -> list[Setting]:
    """Several faces' texts at one size. Reminder text goes before the size gets uncomfortable."""
    brief = [without_reminders(text) for text in texts]
    attempts = [(size, texts) for size in _SIZES if size >= COMFORTABLE]
    attempts += [(size, brief) for size in _SIZES if size <= COMFORTABLE]
    for size, attempt in attempts:
        settings = [set_text(text, width, size) for text in attempt]
        if sum(setting.height for setting in settings) <= height:
            return settings
    return [_cut(setting, height // len(texts)) for setting in settings]


def _cut(setting: Setting, height: int) -> Setting:
    if setting.height <= height:
        return setting
    lines = [line for line in setting.lines if line[0] + setting.size * 1.14 <= height]
    if lines:
        lines[-1] = (lines[-1][0], (_Word(("…",), False),))
    return Setting(setting.size, tuple(lines), height)


def draw_text(ground: Image.Image, setting: Setting, left: int, top: int) -> None:
    """On an opaque ground."""
    size = setting.size
    for y, words in setting.lines:
        x = left
        for word in words:
            x = _draw_word(ground, word, size, x, top + y) + _space(size)


def _draw_word(ground: Image.Image, word: _Word, size: int, x: int, y: int) -> int:
    """Gives its right edge."""
    ink = _REMINDER_INK if word.reminder else INK
    for place, piece in enumerate(word.pieces):
        if piece and place % 2:
            put(ground, symbol(piece, size), x, y + (line_height(size) - size) // 2)
            x += size + 1
        elif piece:
            x += write(ground, piece, size, ink, x, y) + 1
    return x - 1
