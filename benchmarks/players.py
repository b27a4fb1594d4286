"""How well the computer players play: `python -m benchmarks.players [--games N] [SET …]`."""

import argparse
import time
from collections.abc import Sequence
from statistics import mean, median, quantiles
from typing import NamedTuple

from bot.ai.simulation import Tally, deal, play_out
from bot.cards.sets import CardSet
from bot.cli.output import load_set
from bot.games import new_game


class Result(NamedTuple):
    winners: tuple[int, ...]
    turns: int
    spells: int
    waits: int
    seconds: float  # of processor time


def play(cards: CardSet, format: str, policies: Sequence[str], games: int) -> list[Result]:
    results = []
    for seed in range(1, games + 1):
        setup, tally = deal(cards, format, len(policies), seed), Tally()
        started = time.process_time()
        game = new_game(setup, strict=True)
        play_out(game, policies, tally)
        seconds = time.process_time() - started
        winners = game.outcome.winners if game.outcome else ()
        results.append(Result(winners, game.state.turn, tally.spells, tally.waits, seconds))
    return results


def summary(results: list[Result]) -> str:
    waits = [result.waits for result in results]
    return (
        f"{mean(bool(r.winners) for r in results):.0%} won, "
        f"{median(r.turns for r in results):.0f} turns, "
        f"{median(r.spells for r in results):.0f} spells, "
        f"{median(waits):.0f} waits (p90 {quantiles(waits, n=10)[-1]:.0f}), "
        f"{median(r.seconds for r in results):.2f} s"
    )


TABLES = {
    "four": ("chieftains", ["quick"] * 4),
    "six": ("chieftains", ["quick"] * 6),
    "teams": ("teams", ["quick"] * 4),
    "random": ("chieftains", ["quick", "random", "random", "random"]),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=["starter"], metavar="SET")
    parser.add_argument("--games", type=int, default=200, help="at each table; two or more")
    parser.add_argument("--table", action="append", choices=TABLES, help="all, if left out")
    arguments = parser.parse_args()
    for code in arguments.sets:
        cards = load_set(code)
        for table in arguments.table or TABLES:
            results = play(cards, *TABLES[table], max(arguments.games, 2))
            line = summary(results)
            if table == "random":
                line = f"the computer player wins {mean(0 in r.winners for r in results):.1%}"
            print(f"{code:8}{table:8}{len(results)} games: {line}", flush=True)


if __name__ == "__main__":
    main()
