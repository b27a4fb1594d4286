"""A seeded share of the pinned cards. CI checks them all, with `python -m tests.oracle.pin`."""

from random import Random

import pytest

from tests.oracle import pin
from tests.support.cards import cards_of, needs_shared, shared_set_codes
from tests.support.made_up import instant


@needs_shared
def test_no_automatic_card_is_lost():
    codes = shared_set_codes()
    cards = cards_of(Random(1).sample(codes, min(len(codes), 8)))
    pinned = pin.read()
    assert any(pin.digest(card.name) in pinned for card in cards)
    assert pin.lost(cards, pinned) == {}


def test_a_lost_card_is_named_until_it_is_dropped(tmp_path, monkeypatch, capsys):
    file = tmp_path / "pin"
    file.touch()
    monkeypatch.setattr(pin, "cards_of", lambda _: [instant("Jinx", "Draw a card.")])
    assert pin.main(["starter", "--write"], file) == 0
    monkeypatch.setattr(pin, "cards_of", lambda _: [instant("Jinx", "Ponder the stars.")])
    assert pin.main(["starter"], file) == 1
    assert "LOST: Jinx: Ponder the stars." in capsys.readouterr().out
    assert pin.main(["starter", "--write"], file) == 1
    with pytest.raises(SystemExit):
        pin.main(["--drop", "Jynx"], file)
    pin.main(["--drop", "Jinx"], file)
    assert pin.main(["starter"], file) == 0
