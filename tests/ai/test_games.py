"""Whole games. The engine refuses an illegal answer, so each also shows that none was given."""

import pytest

from bot.ai.simulation import Tally, deal, play_out
from bot.games import new_game
from tests.support.cards import load_set


def played(code, format, policies, seed):
    game, tally = new_game(deal(load_set(code), format, len(policies), seed), strict=True), Tally()
    play_out(game, policies, tally)
    return game, tally


@pytest.mark.parametrize("code", ["starter", "FDN"])
@pytest.mark.parametrize(
    ("format", "players"),
    [("chieftains", 4), ("commander", 3), ("teams", 4), ("team-chieftains", 6)],
)
def test_games_are_fought_to_the_end(code, format, players):
    games = [played(code, format, ["quick"] * players, seed) for seed in range(3)]
    # In a shared combat the last two can fall together, which is a draw.
    assert sum(game.outcome.result in ("win", "draw") for game, _ in games) >= 2
    assert all(tally.spells >= 10 for _, tally in games)


def test_one_beats_three_random_players():
    policies = ["quick", "random", "random", "random"]
    games = [played("starter", "chieftains", policies, seed)[0] for seed in range(10)]
    assert sum(game.outcome.winners == (0,) for game in games) >= 8


@pytest.mark.parametrize(("format", "players"), [("commander", 3), ("teams", 4), ("duel", 2)])
def test_the_strong_player_beats_random_ones_in_every_kind_of_game(format, players):
    game, _ = played(
        "starter", format, ["ai", "random"] * (players // 2) + ["random"] * (players % 2), 1
    )
    assert 0 in game.outcome.winners


def test_a_seed_gives_the_same_game():
    policies = ["ai", "quick", "quick"]
    first, second = (played("starter", "chieftains", policies, 7)[0] for _ in range(2))
    assert first.state == second.state
