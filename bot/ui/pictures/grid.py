"""Lays out a hand, a pack or kept cards."""

from collections.abc import Collection, Mapping, Sequence
from io import BytesIO
from math import ceil

from msgspec import structs
from PIL import Image

from bot.cards.card import Card
from bot.ui.pictures.frames import FULL_HEIGHT, WIDTH, frame, height_for, manual_mark, more_frame
from bot.ui.pictures.lettering import label
from bot.ui.pictures.scans import scan_of
from bot.ui.pictures.sprites import Sprite, png, put, put_centered
from bot.ui.pictures.theme import BACKGROUND, MUTED

MOST_CARDS = 56
_FEWEST_COLUMNS = 3  # or a small hand would push the buttons off a phone's screen
_GAP = 12
_CAPTION = 32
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
    photos = {
        card.scryfall_id: photo
        for card in shown
        if (photo := scan_of(card, art, (WIDTH, FULL_HEIGHT)))
    }
    height = FULL_HEIGHT if photos else max(map(height_for, shown))
    cells: list[tuple[Sprite, bool]] = []  # and whether a manual mark goes beneath
    for card in shown:
        by_hand = card.name in manual or any(face.name in manual for face in card.faces)
        if card.scryfall_id not in photos:
            cells.append((frame(card, height, by_hand), False))
            continue
        cells.append((photos[card.scryfall_id], by_hand))
        if card.layout in _TWO_SIDED and len(card.faces) > 1:
            back = structs.replace(card, faces=card.faces[1:])
            cells.append((frame(back, height, by_hand, f"Back of {card.front.name}"), False))
    if len(shown) < len(cards):
        cells.append((more_frame(len(cards) - len(shown), height), False))
    return encoded(_arrange(cells, height, fewest_columns), has_art=bool(photos))


def _columns(count: int, height: int, fewest: int) -> int:
    """The fewest, and so the largest cards, that do not make the picture tall."""
    widths = range(fewest, MOST_CARDS)
    return next(n for n in widths if n >= count or ceil(count / n) * height <= n * WIDTH * _TALLEST)


def _arrange(cells: list[tuple[Sprite, bool]], height: int, fewest_columns: int) -> Image.Image:
    step = height + _GAP + (_CAPTION if any(marked for _, marked in cells) else 0)
    columns = _columns(len(cells), step - _GAP, fewest_columns)
    size = (columns * (WIDTH + _GAP) + _GAP, ceil(len(cells) / columns) * step + _GAP)
    picture = Image.new("RGB", size, BACKGROUND)
    for index, (sprite, marked) in enumerate(cells):
        line, column = divmod(index, columns)
        x, y = _GAP + column * (WIDTH + _GAP), _GAP + line * step
        put(picture, sprite, x + (WIDTH - sprite.width) // 2, y)
        if marked:
            put_centered(picture, manual_mark(), x + WIDTH // 2, y + height + _CAPTION // 2 + 2)
    return picture


def encoded(picture: Image.Image, *, has_art: bool) -> bytes:
    if not has_art:
        return png(picture)
    # A palette would recolour the art, and a full-colour PNG of it runs to megabytes.
    out = BytesIO()
    picture.save(out, "JPEG", quality=86)
    return out.getvalue()
