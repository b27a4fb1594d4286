"""A PNG put together from bands that are compressed one by one, so that each can be kept.

A move seldom changes more than two seats, and compressing costs more than drawing. The bands of
one file must share a palette, so it is fixed: the board's colours, and the blends at their edges.
"""

import struct
import zlib
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from PIL import Image

from bot.ui.pictures import theme
from bot.ui.pictures.theme import BACKGROUND, GOLD, INK, MUTED, PANEL, TEXT, Color, mix
from bot.ui.pictures.tiles import EDGES, TONES, colors_of

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_ZLIB_HEADER, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"
_ADLER = 65_521  # the modulus of zlib's checksum


class Band(NamedTuple):
    width: int
    height: int
    deflated: bytes
    checksum: int


def band(picture: Image.Image) -> Band:
    width, height = picture.size
    indexed = picture.quantize(palette=_palette(), dither=Image.Dither.NONE)
    lines = indexed.crop((-1, 0, width, height)).tobytes()  # each begins with a zero: no filter
    compressor = zlib.compressobj(2, wbits=-zlib.MAX_WBITS)
    deflated = compressor.compress(lines) + compressor.flush(zlib.Z_FULL_FLUSH)
    return Band(width, height, deflated, zlib.adler32(lines))


def stacked(bands: Sequence[Band]) -> bytes:
    """The file, with the first band at the top."""
    header = struct.pack(">IIBBxxx", bands[0].width, sum(one.height for one in bands), 8, 3)
    pixels = (_ZLIB_HEADER, *(one.deflated for one in bands), _LAST_BLOCK, _checksum(bands))
    chunks = {b"IHDR": header, b"PLTE": _colors(), b"IDAT": b"".join(pixels), b"IEND": b""}
    parts = [_SIGNATURE]
    for kind, data in chunks.items():
        crc = zlib.crc32(data, zlib.crc32(kind))
        parts += len(data).to_bytes(4), kind, data, crc.to_bytes(4)
    return b"".join(parts)


def _checksum(bands: Sequence[Band]) -> bytes:
    """Adler-32 of them all, from that of each (RFC 1950)."""
    low, high = 1, 0
    for one in bands:
        high += (one.checksum >> 16) + (low - 1) * (one.width + 1) * one.height
        low += (one.checksum & 0xFFFF) - 1
    return struct.pack(">HH", high % _ADLER, low % _ADLER)


def _blends() -> Iterator[tuple[Color, Color, int]]:
    """Each ground with an ink that is used on it, and the steps from one to the other."""
    yield from ((PANEL, TEXT, 8), (PANEL, MUTED, 5), (PANEL, GOLD, 5), (PANEL, theme.ROSE, 3))
    yield from ((BACKGROUND, PANEL, 2), (BACKGROUND, GOLD, 3), (INK, GOLD, 1))
    yield mix(PANEL, BACKGROUND, 0.6), mix(PANEL, GOLD, 0.07), 1
    yield from ((PANEL, theme.seat_color(seat), 4) for seat in range(6))
    yield from ((fill, ink, 3) for fill, ink in TONES.values())
    yield from ((PANEL, edge, 1) for edge in EDGES.values())
    for color in (theme.RED, theme.VIOLET):
        yield mix(BACKGROUND, color, 0.3), mix(color, TEXT, 0.65), 3
    for hue in "WUBRGMCL":
        for tapped in (False, True):
            fill, ink, edge = colors_of(hue, tapped)
            yield from ((fill, ink, 4 if tapped else 6), (edge, edge, 1))
        yield mix(theme.deep(hue), INK, 0.4), mix(theme.deep(hue), INK, 0.75), 1


@cache
def _colors() -> bytes:
    """What room is left goes to a coarse spread, for any colour that is not listed."""
    blends = [mix(a, b, step / steps) for a, b, steps in _blends() for step in range(steps + 1)]
    colors = dict.fromkeys([*blends, *product((40, 128, 216), repeat=3)])
    return bytes(channel for color in list(colors)[:256] for channel in color)


@cache
def _palette() -> Image.Image:
    holder = Image.new("P", (1, 1))
    holder.putpalette(_colors())
    return holder
