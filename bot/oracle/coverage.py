"""How much of a set plays itself."""

from collections import Counter

from bot.cards.card import Card
from bot.oracle.reading import manual_abilities


def _counted(weights: dict[Card, float]) -> dict[Card, float]:
    return {card: weight for card, weight in weights.items() if not card.is_basic_land}


def share_automatic(weights: dict[Card, float]) -> float:
    """Of the cards opened, basic lands aside, the share with no manual ability."""
    counted = _counted(weights)
    automatic = sum(weight for card, weight in counted.items() if not manual_abilities(card))
    return automatic / sum(counted.values()) if counted else 1.0


def unread(weights: dict[Card, float]) -> list[tuple[str, float]]:
    """The manual abilities, with how often a pack holds each, commonest first."""
    found: Counter[str] = Counter()
    for card, weight in _counted(weights).items():
        for text in manual_abilities(card):
            found[text] += weight  # type: ignore[assignment]
    return list(found.most_common())
