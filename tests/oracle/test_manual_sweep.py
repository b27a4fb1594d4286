import random

from bot.oracle import manual_abilities
from tests.oracle.manual_sweep import work
from tests.support.cards import load_set


def test_every_step_of_some_real_manual_cards_can_be_taken():
    cards = [card for card in load_set("MH3").cards if manual_abilities(card)]
    assert sum(map(work, random.Random(1).sample(cards, 12))) > 0
