"""One strong computer player against easy ones: python -m benchmarks.strength [SET…]

Its seat goes round the table with the seed. The default sets are none that it was tuned on.
"""

import argparse
import gc
import sys
import traceback
from math import sqrt
from random import Random
from time import process_time

from bot.ai import search
from bot.ai.player import choose
from bot.ai.simulation import deal, is_a_decision
from bot.engine.prompts import SignTreaty
from bot.engine.visibility import view
from bot.games import new_game
from bot.oracle import manual_abilities
from bot.tables.search_process import GARBAGE
from tests.support.cards import load_set

UNSEEN = ("M12", "ISD", "RAV", "THS", "KLD", "WOE", "DSK", "TDM", "OTJ", "FIN")
SLOW = 1.0  # seconds


def play(setup, seconds: list[float], instants: list[bool]):
    """Notes the time of each decision, and whether each instant was cast in its own main phase."""
    game, seats = new_game(setup, strict=True), range(len(setup.libraries))
    strong, rngs = setup.seed % len(seats), [Random(f"{setup.seed}/player/{s}") for s in seats]
    while not game.outcome:
        prompt = next(iter(game.prompts.values()))
        if prompt.kind == "draft" and game.format.library.stalled(game):
            game.apply(SignTreaty())
        elif prompt.seat != strong:
            game.apply(choose(view(game, prompt.seat), rngs[prompt.seat]))
        else:
            start = process_time()
            answer = search.choose(game, strong, rngs[strong])
            took = process_time() - start
            seconds += [took] if is_a_decision(prompt) else []
            if took > SLOW:
                print(f"Seed {setup.seed}: {took:.2f} s for a {prompt.kind} prompt", flush=True)
            option = prompt.options[answer.picks[0]] if prompt.kind == "priority" else None
            if option and option.kind == "cast" and "Instant" in option.card.types:
                instants.append(not prompt.response)
            game.apply(answer)
    return strong, game


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=UNSEEN, metavar="SET")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1, help="of the first game")
    parser.add_argument("--format", default="chieftains")
    parser.add_argument("--players", type=int, default=4)
    options = parser.parse_args()
    gc.set_threshold(GARBAGE)  # as in the process that searches for a table
    won = decided = errors = 0
    seconds, instants = [], []
    for number in range(options.games):
        # Four in a row from each set, so that it has every seat in each.
        cards = load_set(options.sets[number // options.players % len(options.sets)])
        setup = deal(cards, options.format, options.players, options.seed + number)
        for library in setup.libraries:  # a table reads its cards before it starts
            list(map(manual_abilities, library))
        gc.freeze()
        try:
            seat, game = play(setup, seconds, instants)
        except Exception:
            errors += 1
            print(f"Seed {setup.seed}, {cards.code}:\n{traceback.format_exc(limit=-4)}", flush=True)
            continue
        decided += bool(game.outcome.winners)
        won += seat in game.outcome.winners
        if decided and (number % 20 == 19 or number == options.games - 1):
            share = won / decided
            print(
                f"{number + 1} games, {decided} decided: it won {share:.1%} "
                f"± {1.96 * sqrt(share * (1 - share) / decided):.1%}; "
                f"{1000 * sum(seconds) / len(seconds):.1f} ms a decision over {len(seconds)}, "
                f"at most {1000 * max(seconds):.0f}; "
                f"{sum(instants)} of {len(instants)} instants in its own main phase",
                flush=True,
            )
    print(f"{errors} games ended in an error.")
    return bool(errors)


if __name__ == "__main__":
    sys.exit(main())
