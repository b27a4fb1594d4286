"""A print sheet: drawing cards from it, and how often each comes."""

import math
import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from bot.cards.card import COLORS, Card

# A colour rarer than this (in cards a pack) is not forced, which would make its cards too common.
_COMMON_ENOUGH = 0.8


@dataclass(frozen=True)
class Sheet:
    """Cards drawn by weight, none twice in a pack."""

    cards: tuple[Card, ...]
    weights: tuple[int, ...]

    def can_fill(self, count: int) -> bool:
        return count <= len(self.cards)

    def size(self, count: int) -> int:
        """How many cards a slot that asks for `count` gets."""
        return count

    def draw(self, count: int, rng: random.Random) -> list[Card]:
        if count == 1:
            return rng.choices(self.cards, cum_weights=self._totals)
        # Each card waits a random time that shrinks with its weight. The order of arrival is
        # that of drawing one by one, and no weights, however uneven, make it slow.
        waits = [rng.expovariate(weight) for weight in self.weights]
        return [self.cards[i] for i in sorted(range(len(waits)), key=waits.__getitem__)[:count]]

    def rates(self, count: float) -> Sequence[float]:
        """Expected copies of each card: exact for one card or even weights, else close."""
        if count <= 1 or len(set(self.weights)) == 1:
            return self._shares(count)
        # Rosén's approximation: find the time by which `count` cards have arrived, on average.
        low, high = 1 / self._totals[-1], 50 / min(self.weights)
        for _ in range(45):
            time = math.sqrt(low * high)
            rates = [-math.expm1(-time * weight) for weight in self.weights]
            low, high = (time, high) if sum(rates) < count else (low, time)
        return rates

    def _shares(self, count: float) -> list[float]:
        return [count * weight / self._totals[-1] for weight in self.weights]

    @cached_property
    def _totals(self) -> list[int]:
        return list(accumulate(self.weights))


class RepeatingSheet(Sheet):
    """A sheet that may give the same card twice."""

    def can_fill(self, count: int) -> bool:
        return bool(self.cards)

    def draw(self, count: int, rng: random.Random) -> list[Card]:
        return rng.choices(self.cards, cum_weights=self._totals, k=count)

    def rates(self, count: float) -> Sequence[float]:
        return self._shares(count)


@dataclass(frozen=True)
class FixedSheet(Sheet):
    """A list that is taken whole. Its weights are counts."""

    unplayable: int = 0  # how many copies were taken out, to be replaced from the rest

    def can_fill(self, count: int) -> bool:
        return bool(self.cards) and count <= self.size(count)

    def size(self, count: int) -> int:
        return sum(self.weights) + self.unplayable

    def draw(self, count: int, rng: random.Random) -> list[Card]:
        whole = [card for card, n in zip(self.cards, self.weights, strict=True) for _ in range(n)]
        return whole + rng.choices(whole, k=self.unplayable)

    def rates(self, count: float) -> Sequence[float]:
        return self._shares(self.size(0))


class BalancedSheet(Sheet):
    """A sheet that gives a card of each colour.

    Each colour gets one slot. The other slots go to colours in proportion to what each is still
    owed, so every card stays as frequent as its weight says.
    """

    def draw(self, count: int, rng: random.Random) -> list[Card]:
        sure, owed = self._plan(count)
        if not sure:
            return super().draw(count, rng)
        counts = Counter(sure)
        for _ in range(count - len(sure)):
            left = [key for key, group in self._groups.items() if group.can_fill(counts[key] + 1)]
            weights = [owed[key] for key in left]
            counts.update(rng.choices(left, weights if any(weights) else None))
        cards = [card for key, n in counts.items() for card in self._groups[key].draw(n, rng)]
        rng.shuffle(cards)
        return cards

    def rates(self, count: float) -> Sequence[float]:
        sure, owed = self._plan(count)
        if not sure:
            return super().rates(count)
        scale = (count - len(sure)) / (sum(owed.values()) or 1)
        rates: dict[Card, float] = {}
        for key, group in self._groups.items():
            slots = (key in sure) + owed[key] * scale
            rates.update(zip(group.cards, group.rates(slots), strict=True))
        return [rates[card] for card in self.cards]

    def _plan(self, count: float) -> tuple[list[str], dict[str, float]]:
        """The colours sure of a slot, and how many more slots each group is owed."""
        due = {
            key: count * group._totals[-1] / self._totals[-1] for key, group in self._groups.items()
        }
        sure = [color for color in COLORS if due.get(color, 0) >= _COMMON_ENOUGH]
        if count < len(sure):
            sure = []
        return sure, {key: max(0.0, slots - (key in sure)) for key, slots in due.items()}

    @cached_property
    def _groups(self) -> dict[str, Sheet]:
        """One sheet for each colour, and one under "" for gold and colourless cards."""
        groups: dict[str, dict[Card, int]] = {}
        for card, weight in zip(self.cards, self.weights, strict=True):
            colors = card.front.colors
            groups.setdefault(colors if colors in COLORS else "", {})[card] = weight
        return {key: Sheet(tuple(group), tuple(group.values())) for key, group in groups.items()}
