"""Automatic abilities are played once each, and the engine's invariants hold.

This is a seeded share of the cards. `python -m benchmarks.sweep` plays them all.
"""

from random import Random

import pytest

from tests.oracle.sweep import Sweep
from tests.support.cards import RECENT_SETS, card_named, cards_of, shared_set_codes

CARDS_PER_SET = 25


def share_played(cards):
    sweep = Sweep()
    happened = [done for _, _, done in sweep.over(cards)]
    assert sweep.faults == []
    return sum(happened) / len(happened)


def test_every_ability_of_the_built_in_set_can_be_played():
    assert share_played(cards_of(["starter"])) == 1


@pytest.mark.parametrize("recent", [False, True], ids=["older", "recent"])
def test_the_abilities_of_real_cards_can_be_played(recent):
    codes = [code for code in shared_set_codes() if (code in RECENT_SETS) == recent]
    if not codes:
        pytest.skip("needs CHIEFTAINS_MTGJSON to hold such sets")
    random, cards = Random(1), []
    for code in random.sample(codes, min(len(codes), 19)):
        printed = cards_of([code])
        cards += random.sample(printed, min(len(printed), CARDS_PER_SET))
    # The rest wait for something that the prepared games lack, such as a card of a certain name.
    assert share_played(cards) >= 0.85


@pytest.mark.parametrize("name", ["Form of the Dragon", "Phyrexian Etchings"])
def test_cards_that_once_broke_the_sweep(name):
    assert share_played([card_named(name)]) > 0
