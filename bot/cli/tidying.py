"""Collecting garbage a little at a time.

Left alone, Python walks every table's objects every few seconds, and with 200 tables each walk
stops the event loop for a quarter of a second.
"""

import asyncio
import gc
import itertools

INTERVAL = 1.0
THOROUGH = 3_600  # rounds between those that walk everything, for cycles that died once set aside


async def keep_tidy() -> None:
    try:
        for rounds in itertools.count():
            if rounds % THOROUGH == 0:
                gc.unfreeze()
            gc.collect()
            gc.freeze()  # what is set aside is still freed at once, unless it is in a cycle
            await asyncio.sleep(INTERVAL)
    finally:
        gc.unfreeze()
