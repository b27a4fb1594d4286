"""The one thread that draws.

With several, each would keep its own freed pictures' memory, and the event loop would have to
wait behind them all for Python's lock.
"""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVarTuple

Args = TypeVarTuple("Args")

ONE_TABLE = 7  # a board and six hands, which are always worth waiting for
LONGEST_WAIT = 0.25  # seconds


class RenderThread:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "render_thread")
        self._queued = 0
        self._pace = 0.0  # seconds for a picture of late, by the clock: a busy machine slows it

    @property
    def behind(self) -> bool:
        """If so, a message whose text says it all should go without a new picture."""
        return self._queued >= ONE_TABLE and self._queued * self._pace > LONGEST_WAIT

    async def draw(self, picture: Callable[[*Args], bytes], *args: *Args) -> bytes:
        def timed() -> bytes:
            began = time.perf_counter()
            data = picture(*args)
            self._pace += (time.perf_counter() - began - self._pace) / 8
            return data

        self._queued += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, timed)
        finally:
            self._queued -= 1


RENDER_THREAD = RenderThread()
