"""Draws a card in a frame of our own."""

from functools import lru_cache
from math import sin
from random import Random

from PIL import Image, ImageDraw

from bot.cards.card import BASIC_LANDS, Card, Face
from bot.ui.pictures import theme
from bot.ui.pictures.icons import icon
from bot.ui.pictures.lettering import fitted, label
from bot.ui.pictures.mana import SYMBOL, cost, symbol
from bot.ui.pictures.rules_text import (
    COMFORTABLE,
    Setting,
    draw_text,
    fit_texts,
    set_text,
    without_reminders,
)
from bot.ui.pictures.sprites import (
    Sprite,
    box,
    outlined,
    pill,
    put,
    put_centered,
    put_level,
    rounded_mask,
    row,
)
from bot.ui.pictures.theme import INK, PAPER, TEXT, Color, deep, light, mix

WIDTH = 366
FULL_HEIGHT = 510  # the shape of a real card
_HEIGHTS = (390, 450, FULL_HEIGHT)

_EDGE = 10
_INNER = WIDTH - 2 * _EDGE
_TEXT_WIDTH = _INNER - 20
_TITLE = 44
_TYPE = 32
_TEXT_PAD = 7
_FOOT = 42
_SCENERY = 64  # the least worth drawing
_MOST_FACES = 3
_RARITIES: dict[str, Color] = {
    "common": (236, 236, 236),
    "uncommon": (170, 206, 226),
    "rare": theme.GOLD,
    "mythic": (255, 132, 64),
}
# Two faces look alike in these frames, whichever way they are joined.
_LAYOUTS = {
    "transform": "Transforms",
    "modal_dfc": "Either side",
    "split": "Split",
    "flip": "Flips",
}
_EMBLEMS = {
    "Creature": "paw",
    "Planeswalker": "crown",
    "Battle": "shield",
    "Instant": "E",
    "Sorcery": "burst",
    "Artifact": "gear",
    "Enchantment": "spark",
    "Land": "flag",
}


def manual_mark() -> Sprite:
    content = row([icon("hand", 20, INK), label("manual", 20, INK, bold=True)], 3)
    return pill(content, 28, theme.AMBER, 8, 14)


def _text_room(faces: int, height: int) -> int:
    return height - _EDGE - _FOOT - faces * (_TITLE + _TYPE + 2 * _TEXT_PAD) - 4 * (faces - 1)


def height_for(card: Card) -> int:
    """The shortest frame with comfortable text: with no art to show, short ones read larger."""
    faces = card.faces[:_MOST_FACES]
    texts = (without_reminders(face.text) for face in faces)
    needed = sum(set_text(text, _TEXT_WIDTH, COMFORTABLE).height for text in texts)
    return next((h for h in _HEIGHTS if _text_room(len(faces), h) >= needed), FULL_HEIGHT)


@lru_cache(maxsize=16)
def frame(card: Card, height: int, manual: bool, caption: str = "") -> Sprite:
    faces = card.faces[:_MOST_FACES]
    border = mix(deep(hue_of_face(card.front)), INK, 0.35)
    picture = Image.new("RGB", (WIDTH, height), border)
    room = _text_room(len(faces), height)
    settings = _settings(faces, room)
    spare = room - sum(setting.height for setting in settings)
    scenery = _scenery_height(settings, spare)
    y = _EDGE
    for face, setting in zip(faces, settings, strict=True):
        paper = setting.height + 2 * _TEXT_PAD + (spare - scenery) // len(faces)
        panel = _panel(face, setting, scenery, paper, with_stats=len(faces) > 1)
        put(picture, panel, _EDGE, y)
        y += panel.height + 4
    _draw_foot(picture, card, manual, caption)
    picture.putalpha(rounded_mask(WIDTH, height, 18))
    return picture


def _settings(faces: tuple[Face, ...], room: int) -> list[Setting]:
    texts = ["" if face.name in BASIC_LANDS else face.text for face in faces]
    if len(faces) == 1:
        beside_scenery = fit_texts(texts, _TEXT_WIDTH, room - _SCENERY)
        if beside_scenery[0].size > COMFORTABLE:
            return beside_scenery
    return fit_texts(texts, _TEXT_WIDTH, room)


def _scenery_height(settings: list[Setting], spare: int) -> int:
    if len(settings) > 1 or spare < _SCENERY:
        return 0
    if not settings[0].lines:
        return spare + 2 * _TEXT_PAD
    return max(_SCENERY, min(spare - 8, (spare + settings[0].height) * 3 // 5))


def _land_mana(face: Face) -> str:
    return "".join(BASIC_LANDS.get(kind, "") for kind in face.subtypes)


def hue_of_face(face: Face) -> str:
    mana = _land_mana(face)
    return mana if len(mana) == 1 else theme.hue_of(face.colors, face.types)


def _panel(face: Face, setting: Setting, scenery: int, paper: int, with_stats: bool) -> Sprite:
    hue = hue_of_face(face)
    height = _TITLE + scenery + _TYPE + paper
    panel = Image.new("RGB", (_INNER, height), mix(PAPER, light(hue), 0.15))
    panel.paste(light(hue), (0, 0, _INNER, _TITLE))
    pips = len(SYMBOL.findall(face.mana_cost))
    price = cost(face.mana_cost, 28 if pips <= 4 else max(12, min(24, 150 // pips)))
    put_level(panel, price, _INNER - 8 - price.width, _TITLE // 2)
    name = fitted(face.name, _INNER - 24 - price.width, range(28, 15, -2), INK, bold=True)
    put_level(panel, name, 10, _TITLE // 2)
    if scenery:
        panel.paste(draw_scenery(face, scenery), (0, _TITLE))

    y = _TITLE + scenery
    panel.paste(mix(deep(hue), INK, 0.6), (0, y, _INNER, y + _TYPE))
    room = _TEXT_WIDTH
    if with_stats and (stats := stats_of(face, 22, 26)):
        put_level(panel, stats, _INNER - 5 - stats.width, y + _TYPE // 2)
        room -= stats.width + 2
    put_level(panel, fitted(face.type_line, room, range(20, 13, -2), TEXT), 10, y + _TYPE // 2)
    draw_text(panel, setting, 10, y + _TYPE + (paper - setting.height) // 2 - 1)
    panel.putalpha(rounded_mask(_INNER, height, 10))
    return panel


def draw_scenery(face: Face, height: int, wide: int = _INNER) -> Image.Image:
    """Hills that are the card's own, under the sign of its type. Flat colours suit a palette."""
    hue = hue_of_face(face)
    hues = face.colors if len(face.colors) > 1 else hue
    dice = Random(face.name)
    width, tall = wide * 2, height * 2
    picture = Image.new("RGB", (width, tall), mix(light(hue), deep(hue), 0.35))
    draw = ImageDraw.Draw(picture)
    for layer in range(4):
        phase, length = dice.uniform(0, 7), dice.uniform(70, 150)
        level = tall * (0.3 + 0.18 * layer)
        ridge = [
            (x, level + tall * (0.1 * sin(phase + x / length) + 0.03 * sin(2.7 * x / length)))
            for x in range(0, width + 12, 12)
        ]
        own = hues[layer * len(hues) // 4]
        color = mix(mix(light(own), deep(own), min(1, 0.55 + 0.2 * layer)), INK, 0.06 * layer)
        draw.polygon([*ridge, (width, tall), (0, tall)], color)
    picture = picture.reduce(2)
    size = min(128, min(wide, height) * 3 // 4) // 8 * 8
    put_centered(picture, _emblem(face, size), wide // 2, height // 2)
    return picture


def _emblem(face: Face, size: int) -> Sprite:
    if mana := _land_mana(face):
        return row([symbol(letter, min(size, 56) if mana[2:] else size) for letter in mana], 6)
    hue = hue_of_face(face)
    sign = next((sign for kind, sign in _EMBLEMS.items() if kind in face.types), "diamond")
    disc = outlined(size, size, size // 2, mix(deep(hue), INK, 0.6), light(hue), 2)
    put_centered(disc, icon(sign, size * 5 // 8, light(hue)), size // 2, size // 2)
    return disc


def stats_of(face: Face, size: int, height: int) -> Sprite | None:
    if face.power or face.toughness:
        content = label(f"{face.power}/{face.toughness}", size, INK, bold=True)
    elif number := face.loyalty or face.defense:
        word = label("loyalty" if face.loyalty else "defense", 18, INK)
        content = row([word, label(number, size, INK, bold=True)], 5)
    else:
        return None
    return pill(content, height, light(hue_of_face(face)), 10, 9)


def _draw_foot(picture: Image.Image, card: Card, manual: bool, caption: str) -> None:
    middle = picture.height - _FOOT // 2 - 1
    right = [manual_mark()] if manual else []
    if len(card.faces) == 1 and (stats := stats_of(card.front, 30, 34)):
        right.append(stats)
    marks = row(right, 8)
    put_level(picture, marks, WIDTH - _EDGE - marks.width, middle)
    facts = (card.rarity.capitalize(), card.set_code, _LAYOUTS.get(card.layout))
    words = caption or " · ".join(filter(None, facts))
    if words:
        gem = icon("diamond", 18, _RARITIES.get(card.rarity, (200, 160, 255)))
        text = fitted(words, _INNER - marks.width - 32, range(18, 13, -2), TEXT)
        put_level(picture, row([gem, text], 5), _EDGE + 2, middle)


def more_frame(count: int, height: int) -> Sprite:
    sprite = box(WIDTH, height, 18, theme.PANEL)
    put_centered(sprite, label(f"+{count} more", 48, TEXT, bold=True), WIDTH // 2, height // 2)
    return sprite
