"""Building a sealed deck."""

from collections import Counter
from itertools import combinations

from bot.ai.ratings import rating
from bot.cards.card import BASIC_LANDS, COLORS, Card, basic_land
from bot.engine.costs.mana_costs import bills, mana_value
from bot.oracle import compile_face, manual_abilities

SIZE, SPELLS = 40, 23
_CURVE = {1: 3, 2: 6, 3: 6, 4: 5, 5: 3, 6: 2}  # more than this at one cost, and they crowd
_OTHER_SPELLS = 8  # likewise, of cards that are not creatures
_DUALS = 4
_FEWEST_SOURCES = 6


def sealed_deck(pool: list[Card]) -> list[Card]:
    """Forty cards in two colours. Basic lands make up for a pool that is short of spells."""
    builds = {
        first + second: _spells(pool, first + second) for first, second in combinations(COLORS, 2)
    }
    pair = max(builds, key=lambda pair: sum(_quality(card) + 10 for card in builds[pair]))
    deck = sorted(builds[pair], key=lambda card: mana_value(card.front.mana_cost))
    duals = [card for card in pool if _is_dual(card, pair)][:_DUALS]
    return deck + duals + _basics(deck, pair, SIZE - len(deck) - len(duals))


def _pips(card: Card) -> tuple[str, ...]:
    return bills(card.front.mana_cost)[0].pips


def _quality(card: Card) -> float:
    manual = 6 if manual_abilities(card) else 0
    return rating(card) - 1.1 * mana_value(card.front.mana_cost) - manual


def _spells(pool: list[Card], pair: str) -> list[Card]:
    left = [
        (_quality(card), min(max(mana_value(card.front.mana_cost), 1), 6), card)
        for card in pool
        if card.front.mana_cost
        and "Land" not in card.front.types
        and all({*pip} & {*pair} for pip in _pips(card))
    ]
    deck: list[Card] = []
    curve: Counter[int] = Counter()

    def fit(entry: tuple[float, int, Card]) -> float:
        quality, cost, card = entry
        crowded = max(curve[cost] + 1 - _CURVE[cost], 0)
        if "Creature" not in card.front.types:
            others = sum("Creature" not in one.front.types for one in deck)
            crowded += max(others + 1 - _OTHER_SPELLS, 0)
        return quality - 1.5 * crowded

    while left and len(deck) < SPELLS:
        left.remove(best := max(left, key=fit))
        curve[best[1]] += 1
        deck.append(best[2])
    return deck


def _is_dual(card: Card, pair: str) -> bool:
    if "Land" not in card.front.types or manual_abilities(card):
        return False
    made = {BASIC_LANDS.get(subtype, "") for subtype in card.front.subtypes}
    for ability in compile_face(card.front, card.layout, False).mana:
        if len(ability.costs) == 1 and not ability.provided:
            made.update(ability.effect.produces())
    return {*pair} <= made


def _basics(spells: list[Card], pair: str, count: int) -> list[Card]:
    first, second = (sum(_pips(card).count(color) for card in spells) for color in pair)
    share = round(count * first / (first + second)) if first + second else count // 2
    if first and second:
        share = min(max(share, _FEWEST_SOURCES), count - _FEWEST_SOURCES)
    names = {color: name for name, color in BASIC_LANDS.items()}
    return [basic_land(names[pair[place >= share]]) for place in range(count)]
