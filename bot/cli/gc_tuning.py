"""Keeping memory level, a little at a time.

Left alone, Python walks every table's objects every few seconds, and with 200 tables each walk
stops the event loop for a quarter of a second. So each second's survivors are set aside. They are
still freed when dropped, unless they are in a cycle: a game and its messages leave none, but a
library might.
"""

import asyncio
import ctypes
import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

INTERVAL = 1.0
THOROUGH = 3_600  # rounds, at least, between those that walk what was set aside as well
LULL = 15  # rounds with no click or command, which such a walk waits for
RARELY = 100_000  # new objects before Python collects by itself
TRIM = 20  # rounds between handing memory back


async def keep_tidy(interactions: Callable[[], int]) -> None:
    """`interactions` counts the clicks and commands so far."""
    heard, quiet, rounds = interactions(), 0, 0
    usual = gc.get_threshold()
    gc.set_threshold(RARELY)  # each round collects, so Python's own would only walk things twice
    try:
        while True:
            quiet = quiet + 1 if interactions() == heard else 0
            heard, rounds = interactions(), rounds + 1
            if rounds >= THOROUGH and quiet >= LULL:
                rounds = 0
                gc.unfreeze()
            gc.collect()
            gc.freeze()
            if rounds % TRIM == 0:
                await asyncio.to_thread(_hand_back)
            await asyncio.sleep(INTERVAL)
    finally:
        gc.unfreeze()
        gc.set_threshold(*usual)


@contextmanager
def collecting_rarely() -> Iterator[None]:
    """For games played back to back, which otherwise spend a sixth of their time collecting."""
    usual = gc.get_threshold()
    gc.set_threshold(RARELY)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def _hand_back() -> None:
    """glibc would keep the most that a burst of pictures and messages ever took."""
    with suppress(AttributeError, OSError, TypeError):  # any other C library
        ctypes.CDLL(None).malloc_trim(0)
