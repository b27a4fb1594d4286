"""Invented card data, with every awkward kind of name."""

import json

from bot.cards.lists import parse_list, resolve
from bot.cards.mtgjson import parse_atomic_cards, parse_set
from bot.cards.names import by_name
from bot.cards.sets import CardSet
from bot.cards.starter import built_in_cards
from tests.support.mtgjson_server import card_entry, set_entry


def faces(name, layout="transform", **fields):
    return [
        card_entry(name, uuid=face, faceName=face, side=side, layout=layout, **fields)
        for face, side in zip(name.split(" // "), "abc", strict=False)
    ]


_SINGLE = [
    "Zap",
    "Melt",
    "Nope",
    "About Turn",
    "Deck Hand",
    "Dûl's Æther Café",
    "Bram, the Bold",
    '"Look Out!"',
    "1999 Champion",
    "10,000 Bees",
    "Suit",
    "Suit (Worn)",
]
ATOMIC_CARDS = (
    {name: [card_entry(name)] for name in _SINGLE}
    | {name: faces(name) for name in ("Melt // Herd // Sow", "Pupa // Moth", "Hot // Cold")}
    | {"Wager": [card_entry("Wager", text="Remove it if you're not playing for ante.")]}
    | {"Both Halves": [card_entry("Both Halves", side="b", layout="meld")]}
)


def encoded(data):
    return json.dumps({"data": data}).encode()


def make_set(cards=None, **fields):
    return CardSet(parse_set(encoded(set_entry("TST", cards, **fields))))


_CARDS = by_name(parse_atomic_cards(encoded(ATOMIC_CARDS), "made up")) | built_in_cards()
_NAMES = {key: card.name for key, card in _CARDS.items()}


def read(data):
    """A list, read as the catalog reads it but with no index to build."""
    return resolve(parse_list(data), _CARDS, _NAMES)


def counts(entries):
    return {entry.card.name: entry.count for entry in entries}
