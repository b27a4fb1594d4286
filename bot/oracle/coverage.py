"""How much of a set plays itself."""

from collections import defaultdict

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
    found: defaultdict[str, float] = defaultdict(float)
    for card, weight in _counted(weights).items():
        for text in manual_abilities(card):
            found[text] += weight
    return sorted(found.items(), key=lambda pair: -pair[1])
