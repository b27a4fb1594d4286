"""The process that strong computer players think in: `python -m bot.tables.search_process`.

It reads pickled jobs from stdin until that closes, and writes an answer, or an error, for each.
"""

import gc
import pickle
import signal
import sys
import traceback
from contextlib import suppress
from random import Random

from bot.ai import search
from bot.engine.setup import read_setup
from bot.games import load_game

GARBAGE = 50_000  # new objects between collections


def answer(setup: bytes, save: bytes, seat: int, seed: str) -> tuple[int, ...] | str:
    """The picks, or else what went wrong."""
    try:
        game = load_game(read_setup(setup), save)
        return search.choose(game, seat, Random(seed)).picks
    except Exception:
        return traceback.format_exc()


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the bot, which then ends this
    gc.freeze()
    gc.set_threshold(GARBAGE)
    with suppress(EOFError, BrokenPipeError):
        while True:
            pickle.dump(answer(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
            sys.stdout.buffer.flush()
