"""Fit the searching player's weights to who won: python -m benchmarks.fit_weights [--write]

Rule-of-thumb players play, and the table is noted as each turn begins. The weights are those of
the multinomial logit that best foretells the winner, held to a first guess where the games say
little. The sets are the only ones that the player is tuned on.
"""

import argparse
import pickle
from math import exp, log
from operator import mul
from pathlib import Path

from bot.ai import weights
from bot.ai.evaluation import Features, features
from bot.ai.simulation import Tally, deal, play_out
from bot.games import new_game
from tests.support.cards import load_set

TUNED_ON = ("FDN", "M21", "M10", "DOM", "LCI", "BLB")
FIRST_SEED = 1_000_000  # far from the seeds that strength is measured on
GUESS = Features(1.0, 0.05, 0.1, 0.1, 0.08, 0.08, 0.1, 0.1, 0.08, 0.1, 0.1)
DOUBT = 0.4  # a weight's standard deviation before any game, as a share of the guess
TURNS_A_GAME = 3  # a game's turns have one winner, so together they count as this many


def positions(code: str, seed: int) -> list[tuple[list[tuple[float, ...]], int]]:
    """Each living seat's features on each turn, and the winner's place among them."""
    game, turns = new_game(deal(load_set(code), "chieftains", 4, seed)), {}

    def note(_events) -> None:
        if game.state.turn > 3 and game.state.turn not in turns and not game.outcome:
            turns[game.state.turn] = {s: tuple(features(game, s)) for s in game.in_succession()}

    play_out(game, ["quick"], Tally(), watch=note)
    winners = game.outcome.winners
    return [([*seats.values()], [*seats].index(w)) for w in winners for seats in turns.values()]


def _chances(seats, fitted) -> list[float]:
    strengths = [sum(map(mul, fitted, seat)) for seat in seats]
    odds = [exp(strength - max(strengths)) for strength in strengths]
    return [one / sum(odds) for one in odds]


def _solve(matrix: list[list[float]], vector: list[float]) -> list[float]:
    """By elimination. The matrix is positive definite, so no pivot is zero."""
    rows = [[*row, last] for row, last in zip(matrix, vector, strict=True)]
    for at in range(len(rows)):
        pivot = [cell / rows[at][at] for cell in rows[at]]
        rows = [[a - row[at] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[at] = pivot
    return [row[-1] for row in rows]


def fit(games) -> list[float]:
    """By Newton's method."""
    fitted, size = list(GUESS), range(len(GUESS))
    pull = [(DOUBT * guess) ** -2 for guess in GUESS]
    for _ in range(5):
        slope = [pull[i] * (GUESS[i] - fitted[i]) for i in size]
        curve = [[pull[i] if i == j else 0.0 for j in size] for i in size]
        for game in games:
            for seats, winner in game:
                share, chances = TURNS_A_GAME / len(game), _chances(seats, fitted)
                mean = [sum(map(mul, chances, column)) for column in zip(*seats, strict=True)]
                slope = [slope[i] + share * (seats[winner][i] - mean[i]) for i in size]
                for seat, chance in zip(seats, chances, strict=True):
                    apart = [seat[i] - mean[i] for i in size]
                    for i in size:
                        scale = share * chance * apart[i]
                        curve[i] = [c + scale * d for c, d in zip(curve[i], apart, strict=True)]
        fitted = [a + b for a, b in zip(fitted, _solve(curve, slope), strict=True)]
    return fitted


def _loss(games, fitted) -> float:
    found = [-log(_chances(seats, fitted)[winner]) for game in games for seats, winner in game]
    return sum(found) / len(found)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--cache", type=Path, help="keeps the games, to fit them again")
    parser.add_argument("--write", action="store_true", help="to bot/ai/weights.py")
    options = parser.parse_args()
    cache = options.cache
    games = pickle.loads(cache.read_bytes()) if cache and cache.exists() else []
    for number in range(len(games), options.games):
        games.append(positions(TUNED_ON[number % len(TUNED_ON)], FIRST_SEED + number))
        if cache and (number % 50 == 0 or number == options.games - 1):
            cache.write_bytes(pickle.dumps(games))
    games = [game for game in games[: options.games] if game]
    fitted = fit(games)
    rows = "".join(f'    "{n}": {w:.4f},\n' for n, w in zip(Features._fields, fitted, strict=True))
    print(rows, end="")
    print(f"{len(games)} games won. Log loss on them: {_loss(games, fitted):.3f} fitted, ", end="")
    print(f"{_loss(games, GUESS):.3f} guessed, {_loss(games, [0] * len(GUESS)):.3f} by chance.")
    if options.write:
        heading = (
            f'"""Written by `python -m benchmarks.fit_weights --games {options.games} --write`."""'
        )
        Path(weights.__file__).write_text(f"{heading}\n\nWEIGHTS = {{\n{rows}}}\n", "utf-8")


if __name__ == "__main__":
    main()
