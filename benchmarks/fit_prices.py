"""Fit the price of each kind of work to its time: python -m benchmarks.fit_prices

It prints the prices for `bot/ai/budget.py`, and the decisions that today's prices undercharge most.
"""

import argparse
import gc
from collections import Counter
from random import Random
from time import process_time
from typing import NamedTuple

from benchmarks.fit_weights import FIRST_SEED, TUNED_ON
from bot.ai import search
from bot.ai.budget import PRICES, Budget
from bot.ai.simulation import deal
from bot.games import new_game
from bot.oracle import manual_abilities
from bot.tables.search_process import GARBAGE
from tests.support.cards import load_set

LONG = 0.02  # seconds: shorter decisions are mostly the view and the fork
PULL = 0.002  # towards today's price, where the decisions say little
LAST_TURN = 25


class Counting(Budget):
    def __init__(self) -> None:
        super().__init__(search.STEPS)
        self.counts = Counter()

    def note(self, work, count) -> None:
        self.counts[work] += count
        super().note(work, count)


class Decision(NamedTuple):
    name: str
    seconds: float
    counts: Counter

    def steps(self, prices) -> float:
        return sum(prices[work] * count for work, count in self.counts.items())


def timed(name: str, game, seat: int, rng: Random):
    budget, start = Counting(), process_time()
    answer = search.choose_within(budget, game, seat, rng)
    return answer, Decision(name, process_time() - start, budget.counts)


def decisions(code: str, seed: int) -> list[Decision]:
    setup, rng, found = deal(load_set(code), "chieftains", 4, seed), Random(seed), []
    for library in setup.libraries:
        list(map(manual_abilities, library))
    gc.freeze()
    game = new_game(setup)
    while not game.outcome and game.state.turn < LAST_TURN:
        prompt = next(iter(game.prompts.values()))
        answer, decision = timed(f"{code} {seed}, {prompt.kind}", game, prompt.seat, rng)
        found += [decision] if decision.seconds > LONG else []
        game.apply(answer)
    return found


def fit(found: list[Decision]) -> dict[str, float]:
    """Least squares of the relative error, a price at a time. A step takes as long as it did."""
    step = sum(one.seconds for one in found) / sum(one.steps(PRICES) for one in found)
    columns = {w: [step * one.counts[w] / one.seconds for one in found] for w in PRICES}
    prices, errors = dict(PRICES), [1 - step * one.steps(PRICES) / one.seconds for one in found]
    for _ in range(100):
        for work, column in columns.items():
            pull = PULL * len(found) / PRICES[work] ** 2 / len(PRICES)
            slope = sum(a * b for a, b in zip(column, errors, strict=True))
            slope += pull * (PRICES[work] - prices[work])
            change = slope / (sum(cell * cell for cell in column) + pull)
            change = max(change, PRICES[work] / 3 - prices[work])  # no work may become free
            prices[work] += change
            errors = [error - change * cell for error, cell in zip(errors, column, strict=True)]
    return prices


def report(found: list[Decision]) -> None:
    print({work: float(f"{price:.2g}") for work, price in fit(found).items()})
    paces = sorted((1000 * one.seconds / max(one.steps(PRICES), 1), one.name) for one in found)
    print(f"{len(found)} decisions. Milliseconds a step: median {paces[len(paces) // 2][0]:.2f}")
    for pace, name in paces[-5:]:
        print(f"{pace:.2f} in {name}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=24)
    games = range(parser.parse_args().games)
    gc.set_threshold(GARBAGE)
    report([d for n in games for d in decisions(TUNED_ON[n % len(TUNED_ON)], FIRST_SEED + n)])


if __name__ == "__main__":
    main()
