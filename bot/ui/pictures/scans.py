"""Scryfall's pictures at the sizes in which they are shown.

Scaling one takes several times as long as decoding it, so each is kept scaled, as a small JPEG.
"""

from collections.abc import Mapping
from io import BytesIO
from threading import Lock
from zlib import crc32

from cachetools import cached
from PIL import Image, ImageOps

from bot.cards.card import Card
from bot.ui.pictures.recent import Recent

_MOST_PIXELS = 4_000_000
_KEPT_BYTES = 32 * 2**20  # about 450 cards, which is more than a set
Size = tuple[int, int]


def scan_of(card: Card, art: Mapping[str, bytes], size: Size) -> Image.Image | None:
    """As large as fits. None if there is no picture, or it cannot be read."""
    data = art.get(card.scryfall_id)
    scaled = data and _scaled(card.scryfall_id, data, size)
    return Image.open(BytesIO(scaled), formats=("JPEG",)) if scaled else None


@cached(Recent(_KEPT_BYTES), lambda card, data, size: (card, crc32(data), size), Lock())
def _scaled(card: str, data: bytes, size: Size) -> bytes:
    try:
        with Image.open(BytesIO(data), formats=("JPEG", "PNG")) as image:
            if image.width * image.height > _MOST_PIXELS:
                return b""
            image.draft("RGB", size)
            scaled = ImageOps.contain(image.convert("RGB"), size, Image.Resampling.HAMMING)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return b""
    out = BytesIO()
    scaled.save(out, "JPEG", quality=92)
    return out.getvalue()
