"""The checks would be worthless if they could not fail."""

from collections import Counter

import pytest
from msgspec.structs import replace

from benchmarks import soak
from bot.ai.simulation import deal
from bot.cards.starter import starter_set
from bot.engine import invariants, visibility
from bot.engine.card_views import card_view
from bot.engine.setup import Options
from bot.formats import FORMATS
from tests.engine.clicks import BEAR, ZAP, table
from tests.support.cards import needs_shared
from tests.support.scenario import Seat

FAULTS = {
    "an object is not in exactly one zone": lambda s: s.players[0].exile.append(s.battlefield[0]),
    "misplaced": lambda s: s.players[1].hand.append(s.players[0].hand.pop()),
    "a card is not in exactly one zone": lambda s: s.objects.pop(s.players[0].hand.pop()),
    "has no keeper": lambda s: s.keepers.clear(),
    "out of date": lambda s: s.objects[s.battlefield[0]].counters.update({"+1/+1": 1}),
    "reloads": lambda s: s.passed.append(0),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_damaged_state_is_noticed(fault):
    game = table(A=Seat(hand=[ZAP], battlefield=[BEAR])).game
    invariants.check(game)
    FAULTS[fault](game.state)
    with pytest.raises(invariants.Broken, match=fault):
        invariants.check(game)


@pytest.mark.parametrize("zone", ["hand", "exile"])
def test_a_view_that_leaks_is_noticed(zone, monkeypatch):
    game, honest = table(A=Seat(hand=[ZAP])).game, visibility._seat
    leaked = (card_view(game, game.player(0).hand[0], 0),)
    monkeypatch.setattr(
        visibility, "_seat", lambda *given: replace(honest(*given), **{zone: leaked})
    )
    with pytest.raises(invariants.Broken, match="is shown"):
        invariants.check(game)


def test_unruly_random_games_hold_together_under_any_hash_seed():
    setups = [deal(starter_set(), name, info.least, 1) for name, info in FORMATS.items()]
    brief = Options(empty_packs="sudden-death")
    tables = [soak.Table(replace(setup, options=brief), unruly=True) for setup in setups]
    for each in tables:
        each.play()
    done = sum((each.done for each in tables), start=Counter())
    assert {"tools", "cancels", "undos", "plan steps", "stops"} <= done.keys()
    assert soak.differing_elsewhere([soak.evidence(each, whole=True) for each in tables]) == []


@needs_shared
@pytest.mark.parametrize("code", ["FDN", "M21", "DOM", "TSP"])
def test_an_unruly_game_of_a_real_set_holds_together(code):
    game = soak.Table(soak.setup_for(5, (code,)), unruly=True)
    game.play()
    assert game.game.outcome
