"""A cube in place of a set's boosters."""

import random
from collections.abc import Sequence

from bot.cards.card import Card
from bot.cards.errors import BadList

PACK_SIZE = 15


def check_cube(cards: Sequence[Card], seats: int) -> None:
    if len(cards) < seats * PACK_SIZE:
        raise BadList(
            f"That cube has {len(cards)} playable cards, and {seats} packs of {PACK_SIZE} "
            f"need {seats * PACK_SIZE}."
        )


def cube_legends(cards: Sequence[Card]) -> float:
    """Legendary creatures a pack, on average."""
    return PACK_SIZE * sum(card.is_legendary_creature for card in cards) / max(len(cards), 1)


def deal_cube(
    cards: Sequence[Card], seats: int, rng: random.Random, *, guarantee_legend: bool = False
) -> list[list[Card]]:
    """A pack for each seat. `cards` has one item for each copy, and none is dealt twice.

    With `guarantee_legend` every pack has a legendary creature (rule 2.1).
    """
    check_cube(cards, seats)
    pile = rng.sample(cards, len(cards))
    packs: list[list[Card]] = [[] for _ in range(seats)]
    if guarantee_legend:
        places = [i for i, card in enumerate(pile) if card.is_legendary_creature]
        if len(places) < seats:
            raise BadList(
                f"That cube has too few legendary creatures for one a pack: {len(places)}, "
                f"for {seats} packs."
            )
        packs = [[pile.pop(i)] for i in reversed(places[:seats])]
    for pack in packs:
        pack.extend(pile.pop() for _ in range(PACK_SIZE - len(pack)))
    return packs
