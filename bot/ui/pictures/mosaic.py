"""A JPEG put together from pieces that are compressed one by one, so that each can be kept.

A palette would recolour a card's art, and a full-colour PNG of it runs to megabytes. JPEG codes
each run of blocks between two restart markers by itself, so runs can be joined in any order.
"""

import re
import struct
from collections.abc import Callable, Hashable, Sequence
from io import BytesIO
from itertools import cycle
from threading import Lock
from typing import NamedTuple, ParamSpec, TypeVar
from zlib import crc32

from cachetools import LRUCache, cached
from PIL import Image

BLOCK_WIDTH, BLOCK_HEIGHT = 16, 8  # a piece is a whole number of these
_KEPT_BYTES = 40 * 2**20  # a set's cards, each as a scan and as a strip of a hand
_FRAME, _SCAN, _END = b"\xff\xc0", b"\xff\xda", b"\xff\xd9"
_RESTARTS = [bytes([0xFF, 0xD0 + number]) for number in range(8)]
_RESTART = re.compile(b"\xff[\xd0-\xd7]")


class Piece(NamedTuple):
    width: int
    header: bytes
    runs: list[bytes]  # one for each row of blocks


def piece(picture: Image.Image) -> Piece:
    assert not (picture.width % BLOCK_WIDTH or picture.height % BLOCK_HEIGHT)
    out = BytesIO()
    picture.save(out, "JPEG", quality=86, subsampling="4:2:2", restart_marker_rows=1)
    data = out.getvalue()
    length_at = data.index(_SCAN) + 2
    start = length_at + int.from_bytes(data[length_at : length_at + 2])
    return Piece(picture.width, data[:start], _RESTART.split(data[start : -len(_END)]))


def joined(lines: Sequence[Sequence[Piece]]) -> bytes:
    """All the pieces have one width, and those of a line have one height."""
    first = lines[0][0]
    rows = [row for line in lines for row in zip(*(one.runs for one in line), strict=True)]
    size = struct.pack(">HH", len(rows) * BLOCK_HEIGHT, len(lines[0]) * first.width)
    size_at = first.header.index(_FRAME) + 5
    parts, restarts = [first.header[:size_at], size, first.header[size_at + 4 :]], cycle(_RESTARTS)
    for row in rows:
        for run in row:
            parts += run, next(restarts)
    parts[-1] = _END
    return b"".join(parts)


P = ParamSpec("P")
Drawn = TypeVar("Drawn", bound=Piece | None)

_kept: LRUCache[Hashable, Piece | None] = LRUCache(
    _KEPT_BYTES, lambda one: sum(map(len, one.runs)) + 4_096 if one else 1_024
)
_lock = Lock()


def kept(draw: Callable[P, Drawn]) -> Callable[P, Drawn]:
    """Remember what it draws, by its arguments. A picture among those goes by its checksum."""

    def key(*given: Hashable) -> Hashable:
        return draw, *(crc32(one) if isinstance(one, bytes) else one for one in given)

    return cached(_kept, key, _lock)(draw)
