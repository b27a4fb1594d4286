"""Small clear-backed images, and putting them together. Cached ones are shared: copy to change."""

from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageDraw

from bot.ui.pictures.theme import Color

Sprite = Image.Image


@lru_cache(maxsize=32)
def _quarters(radius: int) -> list[tuple[Image.Image, int, int]]:
    """A disc's corner masks, each with 1 if it is on the right, and 1 if at the bottom."""
    # Pillow draws without anti-aliasing.
    large = Image.new("L", (radius * 8, radius * 8))
    ImageDraw.Draw(large).ellipse((0, 0, radius * 8 - 1, radius * 8 - 1), 255)
    disc = large.reduce(4)
    return [
        (disc.crop((x * radius, y * radius, (x + 1) * radius, (y + 1) * radius)), x, y)
        for x in (0, 1)
        for y in (0, 1)
    ]


def rounded_mask(width: int, height: int, radius: int) -> Image.Image:
    radius = max(1, min(radius, width // 2, height // 2))
    mask = Image.new("L", (width, height), 255)
    for quarter, x, y in _quarters(radius):
        mask.paste(quarter, (x * (width - radius), y * (height - radius)))
    return mask


def box(width: int, height: int, radius: int, fill: Color) -> Sprite:
    sprite = Image.new("RGBA", (width, height), fill)
    sprite.putalpha(rounded_mask(width, height, radius))
    return sprite


def paint_box(
    ground: Image.Image, area: tuple[int, int, int, int], radius: int, fill: Color
) -> None:
    """Like putting a `box` on an opaque ground, but only its corners are blended."""
    left, top, right, bottom = area
    ground.paste(fill, (left + radius, top, right - radius, bottom))
    for x in (left, right - radius):
        ground.paste(fill, (x, top + radius, x + radius, bottom - radius))
    for quarter, x, y in _quarters(radius):
        ground.paste(fill, (right - radius if x else left, bottom - radius if y else top), quarter)


def outlined(width: int, height: int, radius: int, fill: Color, edge: Color, thick: int) -> Sprite:
    sprite = box(width, height, radius, edge)
    put(sprite, box(width - 2 * thick, height - 2 * thick, radius - thick, fill), thick, thick)
    return sprite


def put(ground: Image.Image, sprite: Sprite, x: int, y: int) -> None:
    if sprite.mode != "RGBA":
        ground.paste(sprite, (x, y))
    elif ground.mode == "RGBA":
        ground.alpha_composite(sprite, (x, y))
    else:
        ground.paste(sprite, (x, y), sprite)


def put_level(ground: Image.Image, sprite: Sprite, x: int, middle: int) -> None:
    put(ground, sprite, x, middle - sprite.height // 2)


def put_centered(ground: Image.Image, sprite: Sprite, x: int, y: int) -> None:
    put_level(ground, sprite, x - sprite.width // 2, y)


def row(parts: Sequence[Sprite], gap: int) -> Sprite:
    width = sum(part.width for part in parts) + gap * (len(parts) - 1)
    height = max((part.height for part in parts), default=1)
    sprite = Image.new("RGBA", (max(1, width), height))
    x = 0
    for part in parts:
        sprite.paste(part, (x, (height - part.height) // 2))
        x += part.width + gap
    return sprite


def pill(content: Sprite, height: int, fill: Color, pad: int = 6, radius: int = 7) -> Sprite:
    sprite = box(max(height, content.width + 2 * pad), height, radius, fill)
    put_centered(sprite, content, sprite.width // 2, height // 2)
    return sprite


def wrap(widths: Sequence[int], room: int, gap: int) -> list[list[int]]:
    """The indexes of `widths`, broken into lines."""
    lines: list[list[int]] = []
    used = 0
    for index, width in enumerate(widths):
        if not lines or used + width > room:
            lines.append([])
            used = 0
        lines[-1].append(index)
        used += width + gap
    return lines


def png(picture: Image.Image) -> bytes:
    """With a palette: a third of the size of full colour, and quicker to compress."""
    out = BytesIO()
    picture.quantize(256, Image.Quantize.FASTOCTREE).save(out, "PNG", compress_level=2)
    return out.getvalue()
