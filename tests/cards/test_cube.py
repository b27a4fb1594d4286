import random
from collections import Counter

import pytest

from bot.cards.cube import cube_legends, deal_cube
from bot.cards.errors import BadList
from bot.cards.starter import starter_set

LEGENDS = [card for card in starter_set().cards if card.is_legendary_creature]
OTHERS = [card for card in starter_set().cards if not card.is_legendary_creature]


@pytest.mark.parametrize("guarantee", [False, True])
def test_a_cube_just_large_enough_is_dealt_whole(guarantee):
    cube = LEGENDS[:6] + OTHERS[:42] * 2
    packs = deal_cube(cube, 6, random.Random(1), guarantee_legend=guarantee)
    assert [len(pack) for pack in packs] == [15] * 6
    assert Counter(card for pack in packs for card in pack) == Counter(cube)
    assert all(any(card in LEGENDS for card in pack) for pack in packs) == guarantee
    assert cube_legends(cube) == 1


def test_the_seed_decides_the_deal():
    first, again, other = (deal_cube(OTHERS, 4, random.Random(seed)) for seed in (1, 1, 2))
    assert first == again != other


def test_a_small_cube_is_refused():  # F39
    with pytest.raises(BadList, match=r"has 89 .* 6 packs of 15 need 90"):
        deal_cube(OTHERS[:89], 6, random.Random(1))


def test_too_few_legends_cannot_be_guaranteed():
    with pytest.raises(BadList, match="too few legendary"):
        deal_cube(OTHERS + LEGENDS[:2], 3, random.Random(1), guarantee_legend=True)
