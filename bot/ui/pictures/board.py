"""Lays out the board: a heading, the attacks and the stack, then one band for each seat."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from PIL import Image

from bot.ui.pictures import theme
from bot.ui.pictures.bands import Band, band, stacked
from bot.ui.pictures.icons import icon
from bot.ui.pictures.lettering import fitted, label, shorten
from bot.ui.pictures.mana import symbol
from bot.ui.pictures.scene import Assault, Badge, Lands, Scene, Spell, Territory
from bot.ui.pictures.sprites import Sprite, box, paint_box, pill, put, put_level, row, wrap
from bot.ui.pictures.theme import GOLD, INK, MUTED, PANEL, TEXT, Color, mix, seat_color
from bot.ui.pictures.tiles import (
    GAP,
    NAME_WIDTHS,
    SMALL,
    TILE_HEIGHT,
    TileRow,
    badge,
    draw_row,
    rows_needed,
    tile_rows,
)

WIDTH = 800  # twice a phone's
# Discord shrinks a tall picture to fit. Past the first height names are cut short, and past
# the second permanents are left off. The second leaves every seat a row, whatever else is shown.
_EASY_HEIGHT = 900
MAX_HEIGHT = 1170

_SEATS_KEPT = 2_048  # those of 200 tables, and what changes between their moves
_MARGIN = 8
_CORNER = 12
_BAND = WIDTH - 2 * _MARGIN
_LEFT = _MARGIN + 9
_ROOM = WIDTH - 2 * _LEFT
_HEADING = 52
_SEAT_LINE = 42
_LINE = 29
_ROW = TILE_HEIGHT + GAP
_CAPTION = 80
_LIFE_AT = 250
_ZONES_AT = 336
_KEY = (
    (Badge(icon="T"), "tapped"),
    (Badge(icon="hand", tone="manual"), "manual"),
    (Badge(icon="shield", tone="block"), "blocked"),
    (Badge(icon="burst", tone="damage"), "damage"),
    (Badge(icon="flag"), "controller"),
    (Badge(icon="star", tone="gold"), "commander"),
    (Badge(icon="target", tone="target"), "targeted"),
    (Badge(icon="sleep"), "summoning sick"),
    (Badge(icon="wing"), "flying"),
    (Badge(icon="gear"), "has an ability"),
    (Badge(icon="link"), "attached"),
)


class _Header(NamedTuple):
    height: int
    parts: list[tuple[Sprite, int, int]]  # each with its left edge and its middle


class _Needs(NamedTuple):
    header: int  # its height
    rows: int
    fewest_rows: int  # with names cut short


def draw_board(scene: Scene) -> bytes:
    """A PNG. Each part but the first begins with the gap above it."""
    seats = scene.territories
    strips = [strip for strip in (_attack_strip(scene), _stack_strip(scene)) if strip]
    parts = [strip.height for strip in strips] + [_needs(seat).header for seat in seats]
    fixed = _HEADING + sum(parts) + GAP * len(parts) + _LINE
    rows = _share_rows(seats, fixed + 3 * len(seats))
    return stacked(
        [
            _heading_band(scene.title, scene.step, scene.holder),
            *map(_strip_band, strips),
            *chain.from_iterable(map(_seat_band, seats, rows)),
            _key_band(_marks_on(scene), any(seat.lands for seat in seats)),
        ]
    )


def _ground(height: int) -> Image.Image:
    return Image.new("RGB", (WIDTH, height), theme.BACKGROUND)


def _strip_band(strip: Sprite) -> Band:
    picture = _ground(GAP + strip.height)
    put(picture, strip, _MARGIN, GAP)
    return band(picture)


@lru_cache(maxsize=_SEATS_KEPT)
def _seat_band(seat: Territory, rows: int) -> list[Band]:
    """In parts, since a move seldom changes both the header and every row of tiles."""
    lines = tile_rows(seat.tiles, seat.more, rows, _ROOM) if rows else []
    return [
        _header_band(_without_tiles(seat), not lines),
        *(
            _row_band(line, seat.active, seat.alive, number == len(lines))
            for number, line in enumerate(lines, 1)
        ),
    ]


def _without_tiles(seat: Territory) -> Territory:
    return seat._replace(tiles=(), more=0)


@lru_cache(maxsize=_SEATS_KEPT)
def _header_band(seat: Territory, last: bool) -> Band:
    header = _seat_header(seat)
    picture = _ground(GAP + header.height)
    _draw_panel(picture, seat.active, seat.alive, GAP, last)
    for part, x, middle in header.parts:
        put_level(picture, part, x, GAP + middle)
    return band(picture)


@lru_cache(maxsize=_SEATS_KEPT)
def _row_band(tiles: TileRow, active: bool, alive: bool, last: bool) -> Band:
    picture = _ground(_ROW + 3 * last)
    _draw_panel(picture, active, alive, -_CORNER, last)
    draw_row(picture, _LEFT, 0, tiles)
    return band(picture)


@lru_cache(maxsize=_SEATS_KEPT)
def _header_height(seat: Territory) -> int:
    return _seat_header(seat).height


@lru_cache(maxsize=_SEATS_KEPT)
def _needs(seat: Territory) -> _Needs:
    roomy, tight = (rows_needed(seat.tiles, NAME_WIDTHS[at], _ROOM) for at in (0, -1))
    return _Needs(_header_height(_without_tiles(seat)), roomy, tight)


def _share_rows(seats: Sequence[Territory], taken: int) -> list[int]:
    """Rows of tiles for each seat. The most crowded seat is the first to give one up."""
    rows = [_needs(seat).rows for seat in seats]
    tight = [_needs(seat).fewest_rows for seat in seats]
    for height, least in ((_EASY_HEIGHT, tight), (MAX_HEIGHT, [1] * len(seats))):
        while taken + sum(rows) * _ROW > height:
            able = [seat for seat, count in enumerate(rows) if count > least[seat]]
            if not able:
                break
            rows[max(able, key=lambda seat: (rows[seat], len(seats[seat].tiles)))] -= 1
    return rows


@lru_cache(maxsize=256)
def _heading_band(title: str, step: str, holder: str) -> Band:
    picture = _ground(_HEADING - GAP)
    parts = [label(title, 30, GOLD, bold=True), label(shorten(step, 290, 28), 28, TEXT)]
    left = row(parts, 14)
    put_level(picture, left, _LEFT, 27)
    whose = fitted(holder, _ROOM - left.width - 60, range(26, 19, -2), TEXT)
    right = row([icon("crown", 28, GOLD), whose], 8)
    put_level(picture, right, WIDTH - _LEFT - right.width, 27)
    return band(picture)


def _draw_panel(picture: Image.Image, active: bool, alive: bool, top: int, last: bool) -> None:
    """A seat's ground, which runs off the bottom of all its bands but the last."""
    left, right, bottom = _MARGIN, WIDTH - _MARGIN, picture.height + (0 if last else _CORNER)
    fill = GOLD if active else PANEL if alive else mix(PANEL, theme.BACKGROUND, 0.6)
    paint_box(picture, (left, top, right, bottom), _CORNER, fill)
    if active:
        paint_box(picture, (left + 2, top + 2, right - 2, bottom - 2), 10, mix(PANEL, GOLD, 0.07))


@lru_cache(maxsize=8)  # it is measured, and then drawn
def _seat_header(seat: Territory) -> _Header:
    zones = row([_count(word, number) for word, number in seat.zones], 10)
    lands = row([_lands(group) for group in seat.lands], 9)
    notes = [badge(note, widest=420) for note in seat.notes]
    lands_fit = _ZONES_AT + zones.width + 12 + lands.width <= WIDTH - _LEFT
    if not lands_fit:
        notes.insert(0, lands)
    lines = _lines(notes, _ROOM, most=1)

    first = [(_identity(seat), _LEFT)]
    if seat.alive:
        first += [(_life(seat.life), _LIFE_AT), (zones, _ZONES_AT)]
        first += [(lands, WIDTH - _LEFT - lands.width)] if lands_fit else []
    else:
        first.append((label("out of the game", SMALL, MUTED), _LIFE_AT))
    parts = [(part, x, _SEAT_LINE // 2) for part, x in first]
    parts += [(line, _LEFT, _SEAT_LINE + 11) for line in lines]
    return _Header(_SEAT_LINE + _LINE * len(lines), parts)


def _identity(seat: Territory) -> Sprite:
    color = seat_color(seat.seat) if seat.alive else MUTED
    team = []
    if seat.team is not None:
        # Light against dark as well as numbered, so that the sides stand out at a glance.
        fill, ink = (theme.RAISED, TEXT) if seat.team % 2 else (TEXT, INK)
        team = [pill(label(f"Team {seat.team + 1}", SMALL, ink), 24, fill, 5)]
    room = _LIFE_AT - _LEFT - 40 - sum(part.width + 6 for part in team)
    name = fitted(seat.name, room, range(24, 19, -2), color, bold=True)
    sign = icon("crown", 28, GOLD) if seat.active else _number(seat.seat, color)
    return row([sign, name, *team], 6)


@lru_cache(maxsize=16)
def _number(seat: int, color: Color) -> Sprite:
    return pill(label(str(seat + 1), SMALL, INK, bold=True), 28, color, 0, 14)


@lru_cache(maxsize=64)
def _life(life: int) -> Sprite:
    number = fitted(str(life), 58, range(30, 19, -5), TEXT, bold=True)
    return row([icon("heart", 22, theme.ROSE), number], 4)


@lru_cache(maxsize=128)
def _count(word: str, number: int) -> Sprite:
    return row([label(word, SMALL, MUTED), label(str(number), 22, TEXT, bold=True)], 4)


@lru_cache(maxsize=128)
def _lands(group: Lands) -> Sprite:
    ready = label(str(group.untapped), 22, TEXT if group.untapped else MUTED, bold=True)
    amount = row([ready, label(f"/{group.total}", SMALL, MUTED)], 0)
    return row([symbol(group.mana, 24), amount], 3)


def _lines(parts: Sequence[Sprite], room: int, most: int, gap: int = GAP) -> list[Sprite]:
    """The parts in at most so many lines, and a count of any left over."""
    widths = [part.width for part in parts]
    found = wrap(widths, room, gap)
    if len(found) > most:
        found = wrap(widths, room - 80, gap)[:most]
    lines = [[parts[index] for index in line] for line in found]
    if left_over := len(parts) - sum(map(len, lines)):
        lines[-1].append(label(f"+{left_over} more", SMALL, MUTED))
    return [row(line, gap) for line in lines]


def _strip(caption: str, lines: Sequence[Sprite], color: Color) -> Sprite:
    strip = box(_BAND, _LINE * len(lines) + 8, 12, mix(theme.BACKGROUND, color, 0.3))
    put_level(strip, label(caption, SMALL, mix(color, TEXT, 0.65), bold=True), 10, 18)
    for number, line in enumerate(lines):
        put_level(strip, line, _CAPTION + 9, 18 + number * _LINE)
    return strip


def _name(scene: Scene, seat: int) -> Sprite:
    return label(scene.territories[seat].name, 22, seat_color(seat), bold=True)


def _attack_strip(scene: Scene) -> Sprite | None:
    def part(assault: Assault) -> Sprite:
        power = badge(Badge(str(assault.power), "sword", "attack"))
        names = _name(scene, assault.attacker), _name(scene, assault.defender)
        return row([names[0], icon("arrow", 18, TEXT), names[1], power], 5)

    parts = [part(assault) for assault in scene.assaults]
    lines = _lines(parts, _ROOM - _CAPTION, most=3, gap=22)
    return _strip("Attacks", lines, theme.RED) if lines else None


def _stack_strip(scene: Scene) -> Sprite | None:
    lines = [_spell(scene, spell) for spell in scene.stack]
    if beneath := scene.stack_size - len(lines):
        lines.append(label(f"+{beneath} more beneath", SMALL, MUTED))
    return _strip("Stack", lines, theme.VIOLET) if lines else None


def _spell(scene: Scene, spell: Spell) -> Sprite:
    name = label(shorten(spell.name, 240, SMALL, True), SMALL, INK, bold=True)
    parts = [_name(scene, spell.controller), pill(name, 25, theme.light(spell.hue))]
    if not spell.is_spell:
        parts.append(label("ability", SMALL, MUTED))
    if spell.manual:
        parts.append(badge(Badge(icon="hand", tone="manual")))
    if spell.targets:
        room = _ROOM - _CAPTION - sum(part.width + 7 for part in parts) - 25
        parts += [icon("arrow", 18, TEXT), label(shorten(spell.targets, room, SMALL), SMALL, TEXT)]
    return row(parts, 7)


def _marks_on(scene: Scene) -> frozenset[str]:
    hosts = [tile for seat in scene.territories for tile in seat.tiles]
    tiles = hosts + [worn for tile in hosts for worn in tile.attached]
    used = {mark.icon for tile in tiles for mark in tile.badges}
    used |= {"T" for tile in tiles if tile.tapped} | {"flag" for tile in tiles if tile.guest_of}
    return frozenset(used)


@lru_cache(maxsize=256)
def _key_band(used: frozenset[str], has_lands: bool) -> Band:
    """Explains the marks that are on this board, as far as one line goes."""
    parts = [
        row([badge(mark, MUTED), label(word, SMALL, MUTED)], 4)
        for mark, word in _KEY
        if mark.icon in used
    ]
    if has_lands:
        parts.insert(0, label("lands: untapped/all", SMALL, MUTED))
    lines = wrap([part.width for part in parts], _ROOM, 14)
    picture = _ground(GAP + _LINE)
    key = row([parts[index] for index in lines[0]] if lines else [], 14)
    put_level(picture, key, _LEFT, GAP + 11)
    return band(picture)
