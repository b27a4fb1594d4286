"""Draws the board's permanents and badges, and fits a seat's tiles into the rows it is given."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from bot.ui.pictures import theme
from bot.ui.pictures.icons import icon
from bot.ui.pictures.lettering import label, shorten, text_width
from bot.ui.pictures.mana import symbol
from bot.ui.pictures.scene import Badge, Tile, Tone
from bot.ui.pictures.sprites import Sprite, outlined, pill, put, put_level, row, wrap
from bot.ui.pictures.theme import INK, PANEL, TEXT, Color, mix

SMALL = 20  # 10 px on a phone: nothing on the board is smaller
TILE_HEIGHT = 58
BADGE_HEIGHT = 24
GAP = 5
NAME_WIDTHS = (240, 150, 104)  # names are cut shorter before anything is left off

TileRow = tuple[tuple[tuple[Tile, int], ...], ...]  # hosts and their attachments, with widths

_PAD = 7
_MOST_DETAIL = 520
_TUCK = 8  # how far an attachment slides under its host
EDGES: dict[Tone, Color] = {"attack": (255, 72, 72), "block": (64, 140, 255)}
TONES: dict[Tone, tuple[Color, Color]] = {
    "counter": (theme.RAISED, TEXT),
    "damage": ((104, 20, 30), (255, 208, 200)),
    "attack": (theme.RED, TEXT),
    "block": (theme.BLUE, TEXT),
    "target": (theme.VIOLET, TEXT),
    "manual": (theme.AMBER, INK),
    "gold": ((84, 64, 16), (255, 220, 120)),
}


@lru_cache(maxsize=512)
def badge(mark: Badge, ink: Color = TEXT, widest: int = 140) -> Sprite:
    """`ink` is for a plain badge, which has no ground of its own."""
    fill, ink = TONES.get(mark.tone, (None, ink))
    parts = [icon(mark.icon, 18, ink)] if mark.icon else []
    if mark.text:
        bold = fill is not None
        parts.append(label(shorten(mark.text, widest, SMALL, bold), SMALL, ink, bold))
    content = row(parts, 3)
    return content if fill is None else pill(content, BADGE_HEIGHT, fill, 5 if mark.text else 3)


@lru_cache(maxsize=32)
def colors_of(hue: str, tapped: bool) -> tuple[Color, Color, Color]:
    """A tile's fill, ink and edge."""
    light = theme.light(hue)
    if not tapped:
        return light, INK, mix(light, INK, 0.3)
    fill = mix(theme.deep(hue), PANEL, 0.62)
    return fill, mix(light, TEXT, 0.4), mix(fill, light, 0.3)


@lru_cache(maxsize=512)
def _details(tile: Tile) -> Sprite:
    _, ink, _ = colors_of(tile.hue, tile.tapped)
    parts = [label(tile.stat, 24, ink, bold=True)] if tile.stat else []
    if tile.tapped:
        parts.append(icon("T", 20, ink))
    if tile.guest_of:
        seat, name = tile.guest_of
        owner = row([icon("flag", 16, INK), label(name, SMALL, INK, bold=True)], 2)
        parts.append(pill(owner, BADGE_HEIGHT, theme.seat_color(seat), 5))
    for mark in _words_joined(tile.badges):
        if sum(part.width + 4 for part in parts) > _MOST_DETAIL:
            parts.append(label("…", SMALL, ink, bold=True))
            break
        is_word = mark.tone == "plain" and not mark.icon
        parts.append(
            badge(mark, ink, 200) if is_word or mark.tone == "counter" else badge(mark, ink)
        )
    return row(parts, 4)


def _words_joined(marks: Sequence[Badge]) -> list[Badge]:
    """With a comma between neighbours, or "first strike" and "reach" would run together."""
    words = [mark.tone == "plain" and not mark.icon for mark in marks]
    return [
        mark._replace(text=f"{mark.text},") if words[place : place + 2] == [True, True] else mark
        for place, mark in enumerate(marks)
    ]


def _copies(tile: Tile) -> str:
    return f"{tile.copies}×" if tile.copies > 1 else ""


@lru_cache(maxsize=8192)
def _own_width(tile: Tile, name_width: int) -> int:
    title = min(
        name_width, text_width(shorten(tile.name, NAME_WIDTHS[0], SMALL, True), SMALL, True)
    )
    if tile.copies > 1:
        title += text_width(_copies(tile), SMALL, True) + 14
    return max(title, _details(tile).width + 18 * len(tile.symbols) + 4, 56) + 2 * _PAD


@lru_cache(maxsize=256)
def _face(tile: Tile, width: int, indent: int) -> Sprite:
    fill, ink, edge = colors_of(tile.hue, tile.tapped)
    tones = {mark.tone for mark in tile.badges}
    fighting = [color for tone, color in EDGES.items() if tone in tones]
    edge, thick = (fighting[0], 3) if fighting else (edge, 1)
    sprite = outlined(width + indent, TILE_HEIGHT, 9, fill, edge, thick)
    x, right = indent + _PAD, indent + width - _PAD
    put_level(sprite, _details(tile), x, 41)
    for place, letter in enumerate(reversed(tile.symbols), 1):
        put_level(sprite, symbol(letter, 18), right - 18 * place + 1, 42)
    if tile.copies > 1:
        count = pill(label(_copies(tile), SMALL, fill, bold=True), 22, ink, 5)
        put_level(sprite, count, x, 16)
        x += count.width + 4
    name = shorten(tile.name, right - x, SMALL, True)
    put_level(sprite, label(name, SMALL, ink, bold=True), x, 16)
    return sprite


def _chain(tile: Tile, name_width: int, room: int) -> list[tuple[Tile, int]]:
    """A host and as many of its attachments as one row holds, each with its width."""
    chain = [(tile, _own_width(tile, name_width))]
    for place, worn in enumerate(tile.attached):
        width = _own_width(worn, name_width)
        if sum(used for _, used in chain) + width > room - 100:
            rest = _more(sum(each.copies for each in tile.attached[place:]), Badge(icon="link"))
            return [*chain, (rest, _own_width(rest, name_width))]
        chain.append((worn, width))
    return chain


def _width(tile: Tile, name_width: int, room: int) -> int:
    return sum(width for _, width in _chain(tile, name_width, room))


def _more(count: int, hint: Badge) -> Tile:
    return Tile(f"+{count} more", "C", "", "", False, (hint,), None, 0)


def rows_needed(tiles: Sequence[Tile], name_width: int, room: int) -> int:
    return len(wrap([_width(tile, name_width, room) for tile in tiles], room, GAP))


def _fit(tiles: Sequence[Tile], more: int, rows: int, room: int) -> tuple[list[Tile], int]:
    if not more:
        for name_width in NAME_WIDTHS:
            if rows_needed(tiles, name_width, room) <= rows:
                return list(tiles), name_width
    name_width = NAME_WIDTHS[-1]
    lines = wrap([_width(tile, name_width, room) for tile in tiles], room, GAP)
    keep = sum(len(line) for line in lines[:rows])
    while True:
        left_off = more + sum(tile.permanents for tile in tiles[keep:])
        shown = [*tiles[:keep], _more(left_off, Badge("see /zone"))]
        if keep == 0 or rows_needed(shown, name_width, room) <= rows:
            return shown, name_width
        keep -= 1


def tile_rows(tiles: Sequence[Tile], more: int, rows: int, room: int) -> list[TileRow]:
    """Exactly so many, of which the last may be empty."""
    shown, name_width = _fit(tiles, more, rows, room)
    chains = [tuple(_chain(tile, name_width, room)) for tile in shown]
    lines = wrap([sum(width for _, width in chain) for chain in chains], room, GAP)
    filled = [tuple(chains[index] for index in line) for line in lines]
    return filled + [()] * (rows - len(filled))


def draw_tiles(
    ground: Image.Image, at: tuple[int, int], tiles: Sequence[Tile], more: int, rows: int, room: int
) -> None:
    for number, chains in enumerate(tile_rows(tiles, more, rows, room)):
        draw_row(ground, at[0], at[1] + number * (TILE_HEIGHT + GAP), chains)


def draw_row(ground: Image.Image, left: int, y: int, chains: TileRow) -> None:
    for chain in chains:
        x = right = left + sum(width for _, width in chain)
        # From the right, so that each attachment lies under the tile before it.
        for place, (tile, width) in reversed(list(enumerate(chain))):
            indent = _TUCK if place else 0
            x -= width
            put(ground, _face(tile, width, indent), x - indent, y)
        left = right + GAP
