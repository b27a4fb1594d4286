from collections import Counter
from random import Random

import pytest

from bot.ai.decks import sealed_deck
from bot.cards.boosters import open_pack
from bot.cards.card import BASIC_LANDS, basic_land
from bot.engine.costs.mana_costs import mana_value
from tests.ai.table import BEAR, card, creature
from tests.support.cards import load_set


@pytest.mark.parametrize("code", ["starter", "FDN"])
@pytest.mark.parametrize("seed", range(3))
def test_six_boosters_make_a_sound_deck(code, seed):
    cards, rng = load_set(code), Random(seed)
    pool = [card for _ in range(6) for card in open_pack(cards, cards.kind(None), rng)]
    deck = sealed_deck(pool)
    spells = [card for card in deck if "Land" not in card.front.types]
    lands = {BASIC_LANDS[card.name] for card in deck if card.name in BASIC_LANDS}
    assert (len(deck), len(spells), len(lands)) == (40, 23, 2)
    assert not Counter(spells) - Counter(pool)
    assert all(not card.front.colors or lands & {*card.front.colors} for card in spells)
    assert sum("Creature" in card.front.types for card in spells) >= 11
    assert sum(mana_value(card.front.mana_cost) <= 3 for card in spells) >= 9


@pytest.mark.parametrize(
    "pool", [[], [BEAR], [basic_land("Island")] * 90, [card("Rock", "Artifact", "{2}")] * 90]
)
def test_any_pool_makes_forty_cards(pool):
    assert len(sealed_deck(pool)) == 40


def test_manual_cards_stay_out():
    sphinx = creature("Sphinx", 5, 5, "Turnips fear this creature.")
    assert sphinx not in sealed_deck([sphinx] * 5 + [BEAR] * 23)


def test_lands_follow_the_spells():
    deck = sealed_deck([BEAR] * 17 + [creature("Imp", 2, 2, cost="{1}{B}")] * 6)
    names = Counter(card.name for card in deck)
    assert names["Forest"] > names["Swamp"] >= 6
