"""Saves that a release wrote open whole on today's code: python -m benchmarks.old_saves

    git worktree add ../release ba3f9ad
    python -m benchmarks.old_saves saves.pickle --release ../release

The release plays the games once. With the file written, `--release` can be left out.
"""

import argparse
import logging
import lzma
import os
import pickle
import subprocess
import sys
from collections import Counter
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from random import Random

from msgspec import msgpack

from benchmarks import release_games
from bot.ai.simulation import answer_at_random
from bot.engine import invariants
from bot.engine.game import MOVED_ON, UPDATE
from bot.engine.kept_manual import TOOLS_NOTICE
from bot.engine.prompts import UseTool
from bot.engine.relinking import LOST
from bot.engine.saves import decode_save
from bot.engine.setup import Setup
from bot.games import load_game
from tests.support.cards import RECENT_SETS, shared_set_codes

# Rich in morph, madness, suspend, buyback, flashback, kicker and prevention.
OLDER_SETS = """TSP TSR PLC FUT UMA MH1 MH2 TMP STH EXO ODY TOR JUD ONS LGN DTK ISD SOI EMN INV
ZEN DOM 7ED 10E MIR USG CHK RAV LRW ALA THS KLD ELD KHM NEO M21 FDN""".split()
MOST_REOPENED = 0.02
ANSWERS = 25  # played on from each save
FAULTS = ("error", "another board", "other sizes", "now by hand", "lost")


def write(file: Path, release: Path, games: int) -> None:
    codes = [code for code in (*OLDER_SETS, *RECENT_SETS) if code in shared_set_codes()]
    sets = islice(cycle(["starter", *codes]), games)
    jobs = sorted(f"{code}:{seed}" for seed, code in enumerate(sets))
    env = {**os.environ, "PYTHONPATH": str(release.resolve())}
    with file.open("wb") as stream:
        command = [sys.executable, "-P", release_games.__file__, *jobs]
        subprocess.run(command, env=env, stdout=stream, check=True)


def read(file: Path):
    with file.open("rb") as stream, suppress(EOFError):
        while True:
            yield pickle.load(stream)


def findings(setup: Setup, saved: dict, answers: int = ANSWERS) -> dict[str, object]:
    """How the save opens differently, if it does. It is then played on."""
    game = load_game(setup, saved["save"])
    game.strict = True
    told = [event.text for event in game.take_events() if event.word == UPDATE]
    # Through msgpack, so that a tuple and a list compare alike.
    saved, now = msgpack.decode(msgpack.encode([saved, release_games.board(game)]))
    found = {}
    mended = [
        name for name, texts in now["manual"].items() if saved["manual"].get(name, texts) != texts
    ]

    def differing(part):
        before, after = saved[part], now[part]
        return [
            (k, before.get(k), after.get(k))
            for k in before | after
            if before.get(k) != after.get(k)
        ]

    if game.rewound:
        in_a_tool = any(isinstance(one, UseTool) for one in decode_save(saved["save"]).inputs)
        why = "in a tool" if in_a_tool else "with a card read anew" if mended else "for no cause"
        found[f"reopened {why}"] = mended or True
    else:
        moved_on = mended and (MOVED_ON in told or not differing("cards"))
        found["asks about a card read anew" if moved_on else "another board"] = differing(
            "cards"
        ) + differing("asked")
        found["sizes with a card read anew" if mended else "other sizes"] = differing("sizes")
        found["now by hand"] = set(now["by hand"]) - set(saved["by hand"])
    found["lost"] = [text for text in told if LOST in text]
    found["told of tools"] = [text for text in told if text == TOOLS_NOTICE]
    rng = Random(0)
    for _ in range(answers):
        if not game.outcome:
            answer_at_random(game, next(iter(game.prompts.values())), rng)
    invariants.check(game)
    return {kind: detail for kind, detail in found.items() if detail}


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("file", type=Path, nargs="?")
    parser.add_argument("--release", type=Path, help="a checkout, to write the file with")
    parser.add_argument("--games", type=int, default=228)
    parser.add_argument("--every", type=int, default=1, help="check only each nth game")
    parser.add_argument("--answers", type=int, default=ANSWERS, help="to play on for")
    parser.add_argument("--show", type=int, default=5, help="examples of each finding")
    parser.add_argument("--sample", type=Path, help="only write the built-in set's, for a test")
    options = parser.parse_args()
    if not options.file:
        print(f"Skipped: it needs a checkout of a release.\n{__doc__}")
        return 0
    if options.release:
        write(options.file, options.release, options.games)
    if not options.file.exists():
        parser.error(f"there is no {options.file}: write it with --release")
    if options.sample:
        own = [played for played in read(options.file) if played["set"] == "starter"]
        options.sample.write_bytes(lzma.compress(msgpack.encode(own)))
        return 0
    logging.disable()
    total, kinds, counts = 0, Counter(), Counter()
    for played in islice(read(options.file), 0, None, options.every):
        setup = msgpack.decode(played["setup"], type=Setup)
        for number, saved in enumerate(played["saves"]):
            total += 1
            kinds.update(saved["kinds"])
            try:
                found = findings(setup, saved, options.answers)
            except Exception as error:
                found = {"error": repr(error)}
            counts.update(found.keys())
            for kind, detail in found.items():
                if counts[kind] <= options.show:
                    print(f"{played['set']}:{played['seed']}:{number} {kind}: {detail}"[:300])
    print(f"{total} saves: " + ", ".join(f"{n} {kind}" for kind, n in kinds.most_common()))
    for kind, count in counts.most_common():
        print(f"{count:6} {count / total:6.1%}  {kind}")
    failed = any(counts[kind] for kind in (*FAULTS, "reopened for no cause"))
    reopened = counts["reopened in a tool"] + counts["reopened with a card read anew"]
    return int(failed or reopened > MOST_REOPENED * total)


if __name__ == "__main__":
    sys.exit(main())
