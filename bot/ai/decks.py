"""Building a sealed deck."""

from itertools import combinations

from bot.cards.card import BASIC_LANDS, COLORS, Card, basic_land

SPELLS, LANDS = 23, 17


def sealed_deck(pool: list[Card]) -> list[Card]:
    """Forty cards in two colours."""
    spells = [card for card in pool if "Land" not in card.front.types]
    pair = max(
        combinations(COLORS, 2), key=lambda pair: sum({*c.front.colors} <= {*pair} for c in spells)
    )
    deck = [card for card in spells if {*card.front.colors} <= {*pair}][:SPELLS]
    names = [name for name, color in BASIC_LANDS.items() if color in pair]
    return deck + [basic_land(names[n % 2]) for n in range(SPELLS + LANDS - len(deck))]
