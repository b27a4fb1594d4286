"""Cards that cannot be played through a bot."""

import re

from bot.cards.card import Card

_IMPOSSIBLE = re.compile(r"\bplaying for ante\b|\bfrom a height of\b|\bsubgame\b")
_NOT_FOR_DECKS = frozenset(
    {"Conspiracy", "Dungeon", "Phenomenon", "Plane", "Scheme", "Stickers", "Vanguard"}
)


def is_playable(card: Card) -> bool:
    """False for ante, dexterity and subgame cards, and for types that never go in a deck."""
    return not any(
        _IMPOSSIBLE.search(face.text) or _NOT_FOR_DECKS.intersection(face.types)
        for face in card.faces
    )
