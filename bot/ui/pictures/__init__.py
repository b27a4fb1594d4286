"""The pictures that Discord shows. Drawing takes a while: call these in a thread, any thread.

`names` are the seats' names as people typed them, not escaped for Markdown.
"""

from collections.abc import Collection, Mapping, Sequence
from types import MappingProxyType

from bot.cards.card import Card
from bot.engine.views import View
from bot.ui.pictures.board import draw_board
from bot.ui.pictures.chart import draw_chart
from bot.ui.pictures.grid import draw_cards
from bot.ui.pictures.scene import Scene
from bot.ui.pictures.sprites import png
from bot.ui.pictures.staging import stage

__all__ = ["board_key", "board_picture", "cards_picture", "draw_board", "file_name", "life_chart"]


def board_picture(view: View, names: Sequence[str]) -> bytes:
    """A PNG of the public facts, the same from any seat's view."""
    return draw_board(stage(view, names))


def board_key(view: View, names: Sequence[str]) -> Scene:
    """All that `draw_board` needs, so redraw only when this changes."""
    return stage(view, names)


def cards_picture(
    cards: Sequence[Card],
    manual: Collection[str] = (),
    art: Mapping[str, bytes] = MappingProxyType({}),
) -> bytes:
    """A grid of cards: a PNG, or a JPEG if any `art` (by Scryfall id) is used. See `file_name`."""
    return draw_cards(cards, manual, art)


def life_chart(history: Sequence[Sequence[int]], names: Sequence[str]) -> bytes:
    """A PNG. `history[turn][seat]` is life after that turn, and `history[0]` at the start."""
    return png(draw_chart(history, names))


def file_name(stem: str, picture: bytes) -> str:
    """The name to attach a picture under: "hand.png" or "hand.jpg"."""
    return f"{stem}.png" if picture.startswith(b"\x89PNG") else f"{stem}.jpg"
