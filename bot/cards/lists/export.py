"""Writing a list in the form that Arena exports, which other programs read too."""

from collections import Counter
from collections.abc import Sequence

from bot.cards.card import Card
from bot.cards.starter import STARTER

ARENA_CODES = {"DOM": "DAR"}  # where Arena's code for a set is not MTGJSON's


def exported(cards: Sequence[Card]) -> str:
    counted = Counter(map(_line, cards))
    return "\n".join(f"{copies} {line}" for line, copies in sorted(counted.items()))


def who_imports(cards: Sequence[Card]) -> str:
    """A sentence about the attached list, which claims no more than is so."""
    if any(card.set_code == STARTER and not card.is_basic_land for card in cards):
        return "The starter set's cards exist only here: /deck import reads the attached list."
    return "Moxfield imports the attached list, and Arena those cards of it that it has."


def _line(card: Card) -> str:
    names = [face.name for face in card.faces]
    name = {"split": " // ".join(names), "aftermath": " /// ".join(names)}.get(
        card.layout, names[0]
    )
    if card.set_code in ("", STARTER) or not card.number:
        return name
    return f"{name} ({ARENA_CODES.get(card.set_code, card.set_code)}) {card.number}"
