"""Deck and cube lists: decode the file, parse it into rows, then match the rows to cards."""

from bot.cards.lists.decode import MAX_BYTES, MAX_LINES
from bot.cards.lists.matching import CardList, Entry, Unknown, garbled_keys, resolve
from bot.cards.lists.parse import parse_list
from bot.cards.lists.rows import MAX_CARDS

__all__ = [
    "MAX_BYTES",
    "MAX_CARDS",
    "MAX_LINES",
    "CardList",
    "Entry",
    "Unknown",
    "garbled_keys",
    "parse_list",
    "resolve",
]
