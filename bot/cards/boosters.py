"""Opening boosters, and what to expect from them."""

import random
from collections import Counter, defaultdict

from bot.cards.card import Card
from bot.cards.errors import NoBoosters
from bot.cards.sets import CardSet
from bot.cards.sheets import Sheet

_RARITIES = {"common": 1, "uncommon": 2, "rare": 3}


def open_pack(card_set: CardSet, kind: str | None, rng: random.Random) -> list[Card]:
    """One booster, sheet by sheet: shuffle it before it serves as a library."""
    layouts = card_set.layouts(kind)
    (layout,) = rng.choices(layouts, [layout.weight for layout in layouts])
    return [card for sheet, count in layout.slots for card in sheet.draw(count, rng)]


def pull_rates(card_set: CardSet, kind: str | None = None) -> dict[Card, float]:
    """How many copies of each printing a pack holds, on average."""
    layouts = card_set.layouts(kind)
    total = sum(layout.weight for layout in layouts)
    slots: dict[tuple[Sheet, int], float] = defaultdict(float)
    for layout in layouts:
        for slot in layout.slots:
            slots[slot] += layout.weight / total
    rates: dict[Card, float] = defaultdict(float)
    for (sheet, count), chance in slots.items():
        for card, rate in zip(sheet.cards, sheet.rates(count), strict=True):
            rates[card] += chance * rate
    return dict(rates)


def pack_size(card_set: CardSet, kind: str | None = None) -> int:
    """The usual number of cards. A few products sometimes hold one more."""
    sizes: Counter[int] = Counter()
    for layout in card_set.layouts(kind):
        sizes[layout.size] += layout.weight
    return sizes.most_common(1)[0][0]


def expected_legends(card_set: CardSet, kind: str | None = None) -> float:
    """Legendary creatures a pack, on average. Zero means that no pack can hold one."""
    return sum(_legend_rates(card_set, kind).values())


def guarantee_legend(
    pack: list[Card], card_set: CardSet, kind: str | None, rng: random.Random
) -> list[Card]:
    """A copy of `pack` with a legendary creature in it (rule 2.1).

    If it had none, one replaces a basic land or else one of its commonest cards.
    """
    pack = list(pack)
    if any(card.is_legendary_creature for card in pack):
        return pack
    legends = _legend_rates(card_set, kind)
    if not legends:
        raise NoBoosters(f"{card_set} has no legendary creatures in its boosters.")
    worth = [0 if card.is_basic_land else _RARITIES.get(card.rarity, 4) for card in pack]
    place = rng.choice([i for i, value in enumerate(worth) if value == min(worth)])
    (pack[place],) = rng.choices(list(legends), list(legends.values()))
    return pack


def _legend_rates(card_set: CardSet, kind: str | None) -> dict[Card, float]:
    rates = pull_rates(card_set, kind)
    return {card: rate for card, rate in rates.items() if rate and card.is_legendary_creature}
