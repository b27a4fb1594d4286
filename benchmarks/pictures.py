"""How long the pictures take to draw, and how large they are: python -m benchmarks.pictures"""

import argparse
from collections.abc import Callable
from statistics import median
from time import process_time

from msgspec.structs import replace

from bot.engine.views import View
from bot.ui.pictures import board_key, board_picture, cards_picture, life_chart
from tests.pictures.boards import NAMES, card, creature, crowd, mid_game, table, with_seat


def _measure(title: str, runs: int, draw: Callable[[int], object]) -> None:
    """Processor time, so that a busy machine gives much the same figures."""
    times = []
    for run in range(runs):
        start = process_time()
        result = draw(run)
        times.append((process_time() - start) * 1000)
    size = f"{len(result) / 1000:6.0f} KB" if isinstance(result, bytes) else ""
    print(f"{title:44} median {median(times):6.1f} ms   worst {max(times):6.1f} ms {size}")


def _renamed(view: View, run: int) -> View:
    """The same board with no tile that has been drawn before."""
    for seat in view.seats:
        cards = tuple(
            each if "Basic" in each.supertypes else replace(each, name=f"{run} {each.name}")
            for each in seat.battlefield
        )
        view = with_seat(view, seat.seat, battlefield=cards)
    return view


def _all_hurt(view: View, run: int) -> bytes:
    """Every seat has changed, so no band of an earlier picture will do."""
    for seat in view.seats:
        view = with_seat(view, seat.seat, life=100 + run)
    return board_picture(view, NAMES)


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    game, crowded = mid_game(), crowd(1000)
    tokens = table([creature("Goblin", token=True, tapped=n % 3 == 0) for n in range(200)], 6)
    history = [[20 - turn * seat // 5 for seat in range(6)] for turn in range(19)]

    def cards(count: int, run: int) -> bytes:
        return cards_picture([card(f"Card {n} of {count}, {run}") for n in range(count)])

    _measure("six-player board, the first drawn", 1, lambda _: board_picture(game, NAMES))
    _measure(
        "six-player board, one fact changed",
        30,
        lambda run: board_picture(with_seat(game, 0, life=run), NAMES),
    )
    _measure("six-player board, every seat changed", 10, lambda run: _all_hurt(game, run))
    _measure(
        "six-player board, every permanent new",
        10,
        lambda run: board_picture(_renamed(game, run), NAMES),
    )
    _measure("six-player board's key", 100, lambda _: board_key(game, NAMES))
    _measure("200 tokens", 5, lambda run: _all_hurt(tokens, run))
    _measure("1,000 different permanents", 5, lambda run: _all_hurt(crowded, run))
    _measure("their key", 5, lambda _: board_key(crowded, NAMES))
    _measure("a hand of 7 new cards", 5, lambda run: cards(7, run))
    _measure("a pack of 15 new cards", 3, lambda run: cards(15, run))
    _measure("45 kept cards", 3, lambda run: cards(45, run))
    _measure("life chart", 5, lambda _: life_chart(history, NAMES))


if __name__ == "__main__":
    main()
