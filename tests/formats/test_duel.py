"""Two players, under the Comprehensive Rules alone."""

import pytest

from bot.ai.simulation import Tally, deal, play_out
from bot.cards.card import basic_land
from bot.cards.starter import starter_set
from bot.engine.setup import Setup
from bot.errors import Refusal
from bot.games import load_game, new_game
from tests.support.made_up import creature
from tests.support.scenario import Scenario, Seat


def dealt():
    return new_game(Setup("duel", 1, ((basic_land("Plains"),) * 40,) * 2), strict=True)


def hands(game):
    """The starting player's first."""
    return [len(game.player(seat).hand) for seat in game.in_succession(game.state.rotation)]


def test_whoever_starts_skips_a_draw_and_the_other_does_not():
    game = dealt()
    first = game.state.active
    for seat in (0, 1):
        game.apply(game.prompts[seat].answer(0))
    assert (game.state.turn, hands(game)) == (1, [7, 7])
    game.apply(game.prompts[first].answer(1))  # End my turn
    assert (game.state.turn, len(game.player(1 - first).hand)) == (2, 8)


def test_the_first_mulligan_costs_a_card():
    game = dealt()
    first = game.state.active
    assert [o.label for o in game.prompts[first].options] == ["Keep 7", "Mulligan to 6"]
    game.apply(game.prompts[first].answer(1))
    game.apply(game.prompts[1 - first].answer(0))
    game = load_game(game.setup, game.save(), strict=True)
    assert [o.label for o in game.prompts[first].options] == ["Keep 6", "Mulligan to 5"]
    while not game.state.turn:
        game.apply(game.prompts[first].default_answer())
    assert hands(game) == [6, 7]


def test_seven_mulligans_leave_no_cards():
    game = dealt()
    first = game.state.active
    game.apply(game.prompts[1 - first].answer(0))
    for _ in range(7):
        game.apply(game.prompts[first].answer(1))
    assert (game.player(first).mulligans, game.player(first).hand) == (7, [])


def test_the_last_one_standing_wins():
    g = Scenario("duel", A=Seat(battlefield=[creature("Ox", "3/3")]), B=Seat(life=3))
    g.A.attack({"Ox": g.B})
    g.run_to("end")
    assert g.winners == [g.A]


def test_an_empty_library_loses():
    g = Scenario("duel", A=Seat(), B=Seat(library=[]))
    g.next_turn()
    assert g.winners == [g.A]


def test_computer_players_duel_with_sealed_decks():
    game = new_game(deal(starter_set(), "duel", 2, seed=1), strict=True)
    assert [len(deck) for deck in game.setup.libraries] == [40, 40]
    play_out(game, ["random"], Tally())
    assert game.outcome.result == "win"
    with pytest.raises(Refusal, match="takes 2 players, not 3"):
        deal(starter_set(), "duel", 3, seed=1)
