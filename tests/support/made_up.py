"""Cards made for a test, so that rules tests need no card data."""

from bot.cards.card import COLORS, Card, Face
from bot.engine.characteristics.card_types import SUPERTYPES


def card(name, cost, type_line, text="", size="", colors=None):
    """`size` is "2/2", or a planeswalker's loyalty. Colours follow the cost unless given."""
    line, _, subtypes = type_line.partition(" — ")
    power, slash, toughness = size.partition("/")
    face = Face(
        name,
        cost,
        supertypes=tuple(word for word in line.split() if word in SUPERTYPES),
        types=tuple(word for word in line.split() if word not in SUPERTYPES),
        subtypes=tuple(subtypes.split()),
        colors="".join(c for c in COLORS if c in (cost if colors is None else colors)),
        text=text,
        power=power if slash else "",
        toughness=toughness,
        loyalty="" if slash else size,
    )
    return Card(name, (face,), rarity="common")


def creature(name, size="2/2", text="", cost="{0}", kind="Beast"):
    return card(name, cost, f"Creature — {kind}", text, size)


def instant(name, text, cost="{0}"):
    return card(name, cost, "Instant", text)


def sorcery(name, text, cost="{0}"):
    return card(name, cost, "Sorcery", text)


def two_faced(layout, front, back):
    """`layout` is MTGJSON's: "transform", "modal_dfc", "split", "aftermath" or "adventure"."""
    return Card(f"{front.name} // {back.name}", (front.front, back.front), layout, "common")
