from msgspec import msgpack

from bot.ai.simulation import deal
from bot.cards.starter import starter_set
from bot.engine.setup import read_setup


def test_stored_setups_read_back_whole_and_share_their_cards():
    setup = deal(starter_set(), "chieftains", players=3, seed=1)
    first, second = (read_setup(msgpack.encode(setup)) for _ in range(2))
    assert first == second == setup
    assert all(a is b for a, b in zip(first.libraries[0], second.libraries[0], strict=True))
