"""Version 1 kept how a spell was cast as a list of words."""

import pytest
from msgspec import convert, to_builtins

from bot.engine import upgrades
from bot.engine.state import CastRecord, Scope


@pytest.mark.parametrize(
    ("paid", "record"),
    [
        (
            ["from anywhere", "from hand", "in your main phase", "kicker", "kicker", "G", "R", "G"],
            CastRecord("hand", "", ["kicker", "kicker"], "GRG", in_main_phase=True),
        ),
        (
            ["from anywhere", "from graveyard", "from the graveyard", "B"],
            CastRecord("graveyard", "from the graveyard", mana="B"),
        ),
        (["flashback", "buyback"], CastRecord(None, "flashback", ["buyback"])),
    ],
)
def test_the_words_become_a_record_and_back(paid, record):
    state = {"lasting": [{"scope": {"you": 0, "source": 100, "paid": list(paid)}}]}
    upgrades.upgrade(state)
    scope = convert(state["lasting"][0]["scope"], Scope)
    assert scope.cast == record
    state["lasting"][0]["scope"] = to_builtins(scope)
    upgrades.downgrade(state)
    assert state["lasting"][0]["scope"]["paid"] == paid


def test_a_suspended_card_does_not_count_down_twice():
    texts = ["Remove a time counter.", "Its last time counter is gone.", "Draw a card."]
    state = {"delayed": [{"text": text, "scope": {"you": 0, "source": 100}} for text in texts]}
    upgrades.upgrade(state)
    assert [one["text"] for one in state["delayed"]] == ["Draw a card."]
