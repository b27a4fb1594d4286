"""Lays out a hand, a pack or kept cards."""

from collections.abc import Collection, Mapping, Sequence
from math import ceil

from msgspec import structs
from PIL import Image

from bot.cards.card import Card
from bot.ui.pictures.frames import FULL_HEIGHT, WIDTH, frame, height_for, manual_mark, more_frame
from bot.ui.pictures.lettering import label
from bot.ui.pictures.mosaic import Piece, joined, kept, piece
from bot.ui.pictures.scans import scaled
from bot.ui.pictures.sprites import Sprite, png, put, put_centered
from bot.ui.pictures.theme import BACKGROUND, MUTED

MOST_CARDS = 56
_FEWEST_COLUMNS = 3  # or a small hand would push the buttons off a phone's screen
_GAP = 12
_CAPTION = 32
_CELL_WIDTH, _CELL_HEIGHT = 384, 528  # a card and its margin, in a mosaic's whole blocks
_TALLEST = 1.25  # of its width: Discord shrinks anything taller
# Scryfall's picture of these shows the front alone.
_TWO_SIDED = ("transform", "modal_dfc", "reversible_card", "double_faced_token", "meld")


def draw_cards(
    cards: Sequence[Card],
    manual: Collection[str],
    art: Mapping[str, bytes],
    fewest_columns: int = _FEWEST_COLUMNS,
) -> bytes:
    if not cards:
        empty = Image.new("RGB", (2 * WIDTH, 120), BACKGROUND)
        put_centered(empty, label("No cards", 30, MUTED), WIDTH, 60)
        return png(empty)
    shown = cards if len(cards) <= MOST_CARDS else cards[: MOST_CARDS - 1]
    left_off = len(cards) - len(shown)
    by_hand = {c: c.name in manual or any(face.name in manual for face in c.faces) for c in shown}
    scans = {
        card: _scan(card.scryfall_id, art[card.scryfall_id])
        for card in shown
        if card.scryfall_id in art
    }
    if any(scans.values()):
        return _with_art(
            [(card, scans.get(card), by_hand[card]) for card in shown], left_off, fewest_columns
        )
    height = max(map(height_for, shown))
    cells = [frame(card, height, by_hand[card]) for card in shown]
    cells += [more_frame(left_off, height)] if left_off else []
    return png(_arrange(cells, height, fewest_columns))


def _columns(count: int, height: int, fewest: int) -> int:
    """The fewest, and so the largest cards, that do not make the picture tall."""
    widths = range(fewest, MOST_CARDS)
    return next(n for n in widths if n >= count or ceil(count / n) * height <= n * WIDTH * _TALLEST)


def _arrange(cells: list[Sprite], height: int, fewest_columns: int) -> Image.Image:
    step, columns = height + _GAP, _columns(len(cells), height, fewest_columns)
    size = (columns * (WIDTH + _GAP) + _GAP, ceil(len(cells) / columns) * step + _GAP)
    picture = Image.new("RGB", size, BACKGROUND)
    for index, sprite in enumerate(cells):
        line, column = divmod(index, columns)
        put(picture, sprite, _GAP + column * (WIDTH + _GAP), _GAP + line * step)
    return picture


def _with_art(
    cards: list[tuple[Card, Piece | None, bool]], left_off: int, fewest_columns: int
) -> bytes:
    """Each card comes with its scan, if it has one, and whether it is manual."""
    cells: list[tuple[Piece, bool]] = []  # and whether a manual mark goes beneath
    for card, scan, by_hand in cards:
        cells.append((scan, by_hand) if scan else (_framed(card, by_hand, ""), False))
        if scan and card.layout in _TWO_SIDED and len(card.faces) > 1:
            back = structs.replace(card, faces=card.faces[1:])
            cells.append((_framed(back, by_hand, f"Back of {card.front.name}"), False))
    if left_off:
        cells.append((_cell(more_frame(left_off, FULL_HEIGHT), _CELL_HEIGHT), False))
    captions = any(marked for _, marked in cells)
    columns = _columns(len(cells), FULL_HEIGHT + _CAPTION * captions, fewest_columns)
    cells += [(_blank(_CELL_HEIGHT), False)] * (-len(cells) % columns)
    lines = []
    for first in range(0, len(cells), columns):
        line = cells[first : first + columns]
        lines.append([cell for cell, _ in line])
        if any(marked for _, marked in line):
            lines.append([_mark() if marked else _blank(_CAPTION) for _, marked in line])
    return joined(lines)


def _cell(sprite: Sprite | None, height: int) -> Piece:
    picture = Image.new("RGB", (_CELL_WIDTH, height), BACKGROUND)
    if sprite:
        put_centered(picture, sprite, _CELL_WIDTH // 2, height // 2)
    return piece(picture)


@kept
def _scan(scryfall_id: str, data: bytes) -> Piece | None:
    scan = scaled(data, (WIDTH, FULL_HEIGHT))
    return _cell(scan, _CELL_HEIGHT) if scan else None


@kept
def _framed(card: Card, manual: bool, caption: str) -> Piece:
    return _cell(frame(card, FULL_HEIGHT, manual, caption), _CELL_HEIGHT)


@kept
def _blank(height: int) -> Piece:
    return _cell(None, height)


@kept
def _mark() -> Piece:
    return _cell(manual_mark(), _CAPTION)
