"""A hand as a list, one card to a strip, so that its text can be read on a phone."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.cards.card import Card, Face
from bot.ui.keywords import without_evergreen_reminders
from bot.ui.pictures import frames
from bot.ui.pictures.lettering import fitted, label
from bot.ui.pictures.mana import cost
from bot.ui.pictures.mosaic import BLOCK_HEIGHT, Piece, joined, kept, piece
from bot.ui.pictures.rules_text import draw_text, set_text
from bot.ui.pictures.scans import scaled
from bot.ui.pictures.sprites import (
    Sprite,
    pill,
    png,
    put,
    put_centered,
    put_level,
    rounded_mask,
    row,
)
from bot.ui.pictures.theme import BACKGROUND, INK, PAPER, TEXT, deep, light, mix

WIDTH = 800  # twice a phone's
TALLEST = 900  # Discord shrinks anything taller
MOST_HELD = 9  # different cards, even with no text
_GAP = 8
_STRIP = WIDTH - 2 * _GAP
_SIDE = 108  # for the card's scan or its scenery
_PAD = 12
_ROOM = _STRIP - _SIDE - 2 * _PAD
_TITLE = 46
_TYPE = 38
_TEXT_SIZE = 28


class Held(NamedTuple):
    card: Card
    copies: int = 1
    manual: bool = False


def draw_hand(hand: Sequence[Held], art: Mapping[str, bytes]) -> bytes:
    """Empty if it would be too tall to read."""
    if _GAP + sum(_height(held.card) + _GAP for held in hand) > TALLEST:
        return b""
    scans = [
        _with_scan(held, art[held.card.scryfall_id]) if held.card.scryfall_id in art else None
        for held in hand
    ]
    if any(scans):
        lines = [[scan or _with_scenery(held)] for held, scan in zip(hand, scans, strict=True)]
        return joined([*lines, [_margin()]])
    strips = [_strip(held, None) for held in hand]
    picture = _ground(_GAP + sum(strip.height + _GAP for strip in strips))
    y = _GAP
    for strip in strips:
        put(picture, strip, _GAP, y)
        y += strip.height + _GAP
    return png(picture)


def _ground(height: int) -> Image.Image:
    return Image.new("RGB", (WIDTH, height), BACKGROUND)


def _under_a_gap(strip: Sprite) -> Piece:
    picture = _ground(_GAP + strip.height)
    put(picture, strip, _GAP, _GAP)
    return piece(picture)


@kept
def _with_scan(held: Held, data: bytes) -> Piece | None:
    scan = scaled(data, (_SIDE, _height(held.card)))
    return _under_a_gap(_strip(held, scan)) if scan else None


@kept
def _with_scenery(held: Held) -> Piece:
    return _under_a_gap(_strip(held, None))


@kept
def _margin() -> Piece:
    return piece(_ground(_GAP))


def _text(face: Face) -> str:
    return without_evergreen_reminders(face.text)


def _face_height(face: Face) -> int:
    text = set_text(_text(face), _ROOM, _TEXT_SIZE).height
    height = _TITLE + _TYPE + (text + _PAD if text else 0)
    return (height + BLOCK_HEIGHT // 2) // BLOCK_HEIGHT * BLOCK_HEIGHT


@lru_cache(maxsize=1_024)
def _height(card: Card) -> int:
    return sum(map(_face_height, card.faces))


def _strip(held: Held, scan: Sprite | None) -> Sprite:
    card, height = held.card, _height(held.card)
    strip = Image.new("RGB", (_STRIP, height), mix(deep(frames.hue_of_face(card.front)), INK, 0.5))
    if scan is None:
        strip.paste(frames.draw_scenery(card.front, height, _SIDE), (0, 0))
    else:  # whole, since Scryfall asks that the artist's name is never cropped off
        put_centered(strip, scan, _SIDE // 2, height // 2)
    y = 0
    for face in card.faces:
        _draw_face(strip, face, y, held if face is card.front else Held(card))
        y += _face_height(face)
    strip.putalpha(rounded_mask(_STRIP, height, 12))
    return strip


def _draw_face(strip: Image.Image, face: Face, top: int, held: Held) -> None:
    hue, left, right = frames.hue_of_face(face), _SIDE + _PAD, _STRIP - _PAD
    strip.paste(mix(PAPER, light(hue), 0.15), (_SIDE, top, _STRIP, top + _face_height(face)))
    strip.paste(light(hue), (_SIDE, top, _STRIP, top + _TITLE))
    price = cost(face.mana_cost, 32)
    put_level(strip, price, right - price.width, top + _TITLE // 2)
    copies = [pill(label(f"{held.copies}×", 26, TEXT, True), 32, INK)] if held.copies > 1 else []
    room = _ROOM - price.width - 70
    name = row([*copies, fitted(face.name, room, range(32, 21, -2), INK, bold=True)], 8)
    put_level(strip, name, left, top + _TITLE // 2)

    marks = [frames.manual_mark()] if held.manual else []
    if stats := frames.stats_of(face, 28, 32):
        marks.append(stats)
    beside, middle = row(marks, 8), top + _TITLE + _TYPE // 2
    put_level(strip, beside, right - beside.width, middle)
    kind = fitted(face.type_line, _ROOM - beside.width - 8, range(24, 19, -2), mix(INK, PAPER, 0.3))
    put_level(strip, kind, left, middle)
    draw_text(strip, set_text(_text(face), _ROOM, _TEXT_SIZE), left, top + _TITLE + _TYPE)
