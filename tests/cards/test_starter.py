from collections import Counter

import pytest

from bot.cards.boosters import expected_legends, pack_size, pull_rates
from bot.cards.starter import starter_set
from tests.support.cards import card_named, needs_shared

CARDS = starter_set().cards
KEYWORDS = [
    *("deathtouch", "defender", "double strike", "enchant", "equip", "first strike", "flash"),
    *("flying", "haste", "hexproof", "indestructible", "lifelink", "menace", "protection"),
    *("reach", "trample", "vigilance", "ward"),
]


def test_every_card_is_distinct_and_can_be_opened():
    assert len({card.name for card in CARDS}) == len({card.uuid for card in CARDS}) == 150
    assert set(pull_rates(starter_set())) == set(CARDS)
    assert not starter_set().warnings


def test_a_pack_has_a_legend_and_is_mostly_creatures():
    rates = pull_rates(starter_set())
    assert pack_size(starter_set()) == 15
    assert expected_legends(starter_set()) >= 1
    assert 8 <= sum(rate for card, rate in rates.items() if "Creature" in card.front.types) <= 10


def test_the_colours_are_even_at_every_rarity():
    sizes = Counter((card.rarity, card.front.colors) for card in CARDS)
    for rarity in ("common", "uncommon", "rare", "mythic"):
        assert {sizes[rarity, color] for color in "UBRG"} == {sizes[rarity, "W"]} != {0}


@pytest.mark.parametrize("keyword", KEYWORDS)
def test_every_evergreen_keyword_appears(keyword):
    assert any(keyword in card.front.text.lower() for card in CARDS)


@needs_shared
def test_no_name_is_a_real_cards():
    assert [card.name for card in CARDS if card_named(card.name) != card] == []
