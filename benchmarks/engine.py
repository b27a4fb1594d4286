"""How quick the rules engine is: python -m benchmarks.engine [--phase VENV]

It needs M21 and FDN in the folder that CHIEFTAINS_MTGJSON names. VENV is a virtual environment
with phase-python 0.103.0, for the comparison. All times are processor time.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import process_time

from bot.ai.player import choose
from bot.ai.simulation import Tally, deal, play_out
from bot.cards.mtgjson import read_file
from bot.cli.gc_tuning import collecting_rarely
from bot.engine.setup import Setup
from bot.engine.visibility import view, views
from bot.games import new_game
from tests.support.cards import MTGJSON, load_set


def _timed(setup: Setup, policy: str) -> tuple[float, Tally]:
    tally, start = Tally(), process_time()
    with collecting_rarely():  # as `simulate` does
        play_out(new_game(setup, strict=True), [policy], tally)
    return process_time() - start, tally


def random_play(games: int, phase: Path | None, seconds: float) -> None:
    """Four seats with the same two-colour M21 decks in both engines."""
    setups = [deal(load_set("M21"), "teams", 4, seed) for seed in range(games)]
    runs = [_timed(setup, "random") for setup in setups]
    decisions = sum(tally.decisions for _, tally in runs)
    ours = sum(time for time, _ in runs) / decisions * 1000
    print(f"Random play, four M21 decks: {ours:.2f} ms a decision ({decisions:,} decisions)")
    if not phase or not (phase / "bin" / "phase-gen").exists():
        print("  phase-python is absent, so there is no comparison: see --help")
        return
    time, decisions = _phase(phase / "bin", setups, seconds)
    theirs = time / decisions * 1000
    print(
        f"  phase-python: {theirs:.1f} ms a decision ({decisions:,}), {theirs / ours:.0f}× as long"
    )


def _phase(programs: Path, setups: list[Setup], seconds: float) -> tuple[float, int]:
    with tempfile.TemporaryDirectory() as folder:
        source, cards = Path(folder, "M21.json"), Path(folder, "cards.json")
        source.write_bytes(read_file(next(MTGJSON.glob("M21.json*"))))
        command = [programs / "phase-gen", "-i", source, "-o", cards]
        subprocess.run(command, check=True, capture_output=True)
        games = [[[card.name for card in deck] for deck in setup.libraries] for setup in setups]
        result = subprocess.run(
            [programs / "python", "-P", Path(__file__).with_name("phase_games.py")],
            input=json.dumps({"cards": str(cards), "seconds": seconds, "games": games}).encode(),
            stdout=subprocess.PIPE,
            check=True,
        )
    return tuple(json.loads(result.stdout))


def computer_games(games: int) -> None:
    for players in (4, 6):
        runs = [
            _timed(deal(load_set("FDN"), "chieftains", players, s), "quick") for s in range(games)
        ]
        waits = [tally.waits for _, tally in runs]
        print(
            f"{players} computer players, FDN: median {median(t for t, _ in runs):.2f} s a game; "
            f"waits median {median(waits):.0f}, p90 {quantiles(waits, n=10)[-1]:.0f}"
        )


def mid_game(games: int) -> None:
    """What the engine does for one click. The database's commit is not in this."""
    times = []
    for seed in range(games):
        game, rng = new_game(deal(load_set("FDN"), "chieftains", 6, seed)), Random(seed)
        while not game.outcome and game.state.turn <= 14:
            answer = choose(view(game, next(iter(game.prompts))), rng)
            turn, start = game.state.turn, process_time()
            game.apply(answer)
            game.save()
            views(game)
            game.take_events()
            times += [(process_time() - start) * 1000] * (turn >= 8)
    print(
        "Six players, turns 8-14, an answer applied, saved and viewed by all: "
        f"median {median(times):.1f} ms, p95 {quantiles(times, n=20)[-1]:.1f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--phase", type=Path, metavar="VENV")
    parser.add_argument("--phase-seconds", type=float, default=30, help="how long phase plays")
    args = parser.parse_args()
    if not MTGJSON:
        sys.exit("Set CHIEFTAINS_MTGJSON to a folder of MTGJSON's files.")
    random_play(args.games, args.phase, args.phase_seconds)
    computer_games(args.games * 2)
    mid_game(args.games // 2 + 1)


if __name__ == "__main__":
    main()
