"""Games of random legal play, checked at every prompt: python -m benchmarks.soak --games 2000

They go round every format, three to six players, and every booster set in the folder that
CHIEFTAINS_MTGJSON names, with every second game on a recent set. In half of them the seats also
concede, cancel, undo, plan ahead, change their stops and use the manual tools. Another process,
with another hash seed, then reloads a save from every game and plays some of the games again.
"""

import argparse
import gc
import os
import pickle
import subprocess
import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from hashlib import blake2b
from itertools import repeat
from random import Random
from time import process_time
from typing import NamedTuple

from msgspec.structs import replace

from bot.ai.chance import random_answer
from bot.ai.simulation import answer_at_random, deal
from bot.engine import invariants, saves
from bot.engine.events import events_for
from bot.engine.game import Game
from bot.engine.log.chronicle import chronicle
from bot.engine.prompts import Cancel, Concede, Illegal, Input, SetStops, UseTool
from bot.engine.setup import Options, Setup
from bot.engine.shortcuts.pace import HOLDS
from bot.engine.stack.refusals import why_not
from bot.engine.state import Stops
from bot.engine.tools import TOOLS
from bot.errors import Refusal
from bot.formats import FORMATS
from bot.games import load_game, new_game
from tests.support.cards import RECENT_SETS, load_set, shared_set_codes

MOST_INPUTS = 30_000  # a table that needs more is stuck
KEEN = ("look", "land", "cast")  # favoured, or the games would be all lands and passes
REPLAYED = 20  # one game in this many is played again under the other hash seed


class Played(NamedTuple):
    format: str
    result: str
    done: Counter[str]
    evidence: tuple | None  # for the other process
    seconds: float


def setup_for(number: int, codes: tuple[str, ...]) -> Setup:
    rng = Random(f"{number}/table")
    cards, format = load_set(codes[number % len(codes)]), rng.choice(list(FORMATS))
    players = FORMATS[format].nearest_size(rng.randint(3, 6))
    try:
        setup = deal(cards, format, players, number)
    except Refusal:  # a set with no legends
        setup = deal(cards, "chieftains", players, number)
    options = Options(
        damage=rng.choice(("together", "in-order")),
        two_picks=rng.random() < 0.2,
        # Random players seldom finish each other off, and 200 idle turns show nothing new.
        empty_packs="treaty" if rng.random() < 0.05 else "sudden-death",
        talk=rng.choice(("limited", "full")),
    )
    return replace(setup, options=options)


class Table:
    """One game and its random players. `unruly` ones do more than answer."""

    def __init__(self, setup: Setup, unruly: bool, every: int = 1) -> None:
        self.game, self.unruly, self.every = new_game(setup, strict=True), unruly, every
        self.rng = Random(f"{setup.seed}/soak")
        self.done: Counter[str] = Counter()
        self.earlier = [self.game.save()]
        self.halfway = self.earlier[0]  # the latest save made in the middle of an action

    def play(self) -> None:
        game = self.game
        for count in range(MOST_INPUTS):
            chronicle(events_for(game.take_events(), None))
            if count % self.every == 0 or game.outcome:
                invariants.check(game)
            if game.outcome:
                return
            if game.is_acting:
                self.halfway = game.save()
            if not (self.unruly and self._meddle()):
                self._answer()
        raise invariants.Broken("the game does not end")

    def _answer(self) -> None:
        prompt = self.rng.choice(list(self.game.prompts.values()))
        self.done["answers"] += 1
        keen = [at for at, option in enumerate(prompt.options) if option.kind in KEEN]
        if keen and self.rng.random() < (0.5 if prompt.kind == "draft" else 0.8):
            self.game.apply(prompt.answer(self.rng.choice(keen)))
        elif prompt.kind == "number" and prompt.purpose == "tool":
            # Now and then any amount at all, but mostly the kind that cards ask for.
            most = prompt.most if self.rng.random() < 0.002 else min(prompt.most, 4)
            self.game.apply(prompt.answer(self.rng.randint(max(prompt.least, -4), most)))
        elif prompt.purpose == "tool" and prompt.kind == "choose" and prompt.most > 3:
            count = self.rng.randint(prompt.least, 3)
            self.game.apply(prompt.answer(*self.rng.sample(range(len(prompt.options)), count)))
        else:
            answer_at_random(self.game, prompt, self.rng)

    def _meddle(self) -> bool:
        game, rng = self.game, self.rng
        seat, roll = rng.choice(game.in_succession()), rng.random()
        prompt = game.prompt_for(seat)
        if roll < (0.02 if game.is_acting else 0.001):
            if rng.random() < 0.3:
                return self._give("concessions", Concede(seat))
        elif roll < 0.04:
            self.earlier = [*self.earlier[-2:], game.save()]
            for card in game.player(seat).hand:
                why_not(game, seat, card)
        elif roll < 0.043:
            game.rewind(self.earlier[-1])
            self.done["undos"] += 1
            return True
        elif roll < 0.053:
            return self._give("stops", SetStops(seat, self._stops(seat)))
        elif roll < (0.5 if game.state.manual else 0.09):
            return self._give("tools", UseTool(seat, rng.choice(list(TOOLS))))
        elif prompt and prompt.cancellable and roll > 0.85:
            return self._give("cancels", Cancel(seat, prompt.id))
        elif prompt and seat not in game.prompts:
            return self._give("plan steps", random_answer(prompt, rng))
        return False

    def _stops(self, seat: int) -> Stops:
        rng, hand = self.rng, self.game.player(seat).hand
        return Stops(
            always=rng.random() < 0.1,
            holds=tuple(hold for hold in HOLDS.values() if rng.random() < 0.3),
            muted=tuple(self.game.name(card) for card in hand if rng.random() < 0.2),
            pay_by_hand=rng.random() < 0.3,
        )

    def _give(self, what: str, given: Input) -> bool:
        before = self.game.save()
        with suppress(Illegal):
            self.game.submit(given)
            self.done[what] += 1
            self.game.advance()
            return True
        if self.game.save() != before:
            raise invariants.Broken("a refusal changed the game")
        return False


def _print_of(game: Game) -> str:
    asked = [(p.id, p.text, [o.label for o in p.options]) for p in game.prompts.values()]
    return blake2b(saves.encode((game.state, asked, game.rewound))).hexdigest()


def evidence(table: Table, whole: bool) -> tuple:
    setup = table.game.setup
    reloaded = _print_of(load_game(setup, table.halfway, strict=True))
    return setup, table.halfway, reloaded, table.unruly, _print_of(table.game) if whole else ""


def _differs(setup: Setup, save: bytes, reloaded: str, unruly: bool, ending: str) -> bool:
    if ending:
        again = Table(setup, unruly, every=MOST_INPUTS)
        again.play()
        if _print_of(again.game) != ending:
            return True
    return _print_of(load_game(setup, save, strict=True)) != reloaded


def differing_elsewhere(gathered: list[tuple]) -> list[int]:
    """The seeds of the games that a process with another hash seed sees differently."""
    other = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    answer = subprocess.run(
        [sys.executable, "-m", "benchmarks.soak", "--compare"],
        input=pickle.dumps(gathered),
        env={**os.environ, "PYTHONHASHSEED": other},
        stdout=subprocess.PIPE,
        check=True,
    )
    return [int(seed) for seed in answer.stdout.split()]


def _set_for(number: int) -> str:
    recent = [code for code in shared_set_codes() if code in RECENT_SETS]
    others = ["starter", *(code for code in shared_set_codes() if code not in recent)]
    codes = recent if number % 2 and recent else others
    return codes[number // 2 % len(codes)]


def _play(number: int, every: int) -> Played:
    code, start = _set_for(number), process_time()
    table = Table(setup_for(number, (code,)), Random(number).random() < 0.5, every)
    kind = table.game.setup.format
    try:
        table.play()
        proof, result = (
            evidence(table, whole=number // 2 % REPLAYED == 0),
            table.game.outcome.result,
        )
    except Exception:
        proof, result = None, "error"
        print(f"Game {number}, {code}, {kind}:")
        print(traceback.format_exc(limit=-4), flush=True)
    return Played(kind, result, table.done, proof, process_time() - start)


def _tell(counts: Counter[str]) -> None:
    print("  " + ", ".join(f"{what} {count:,}" for what, count in counts.most_common()), flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--first", type=int, default=0, help="the first game's seed")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="games at a time")
    parser.add_argument("--every", type=int, default=1, help="check one prompt in this many")
    parser.add_argument("--compare", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.compare:
        print(*(game[0].seed for game in pickle.load(sys.stdin.buffer) if _differs(*game)))
        return 0
    games: list[Played] = []
    # Each check decodes a whole state, which the collector would otherwise walk.
    with ProcessPoolExecutor(args.jobs, initializer=gc.set_threshold, initargs=(100_000,)) as pool:
        numbers = range(args.first, args.first + args.games)
        for played in pool.map(_play, numbers, repeat(args.every)):
            games.append(played)
            if len(games) % 100 == 0:
                print(f"{len(games):,} played", file=sys.stderr, flush=True)
    seconds, sets = sum(game.seconds for game in games), len(set(map(_set_for, numbers)))
    print(f"{len(games):,} games on {sets} sets in {seconds:.0f} s of processor")
    _tell(Counter(game.format for game in games))
    _tell(Counter(game.result for game in games))
    _tell(sum((game.done for game in games), Counter()))
    differing = differing_elsewhere([game.evidence for game in games if game.evidence])
    print(f"  different under another hash seed: {differing or 'none'}")
    return bool(differing) or any(game.result == "error" for game in games)


if __name__ == "__main__":
    sys.exit(main())
