"""phase-python's side of `benchmarks.engine`, which runs this in phase's own environment.

It reads {"cards": path, "seconds": n, "games": [[deck, …], …]} and prints [seconds, decisions].
"""

import json
import sys
from contextlib import suppress
from random import Random
from time import process_time

from phase import Engine


def _asked(game) -> int:
    waiting = game.waiting_for().get("data") or {}
    (first, *_) = waiting.get("pending") if isinstance(waiting.get("pending"), list) else [waiting]
    return first.get("player", game.priority_player())


def main() -> None:
    job = json.load(sys.stdin)
    engine, decisions = Engine.from_path(job["cards"]), 0
    start = process_time()
    for seed, (first, second, *rest) in enumerate(job["games"]):
        rng = Random(seed)
        game = engine.new_game(first, second, extra_players=rest, seed=seed, format="FreeForAll")
        while (actions := game.actions()) and process_time() - start < job["seconds"]:
            decisions += len(actions) > 1
            seat = _asked(game)
            rng.shuffle(actions)
            for action in actions:
                with suppress(ValueError):  # while seats mulligan together, it lists everyone's
                    game.apply(seat, action, fast_forward=True)
                    break
            else:
                break
    print(json.dumps([process_time() - start, decisions]))


if __name__ == "__main__":
    main()
