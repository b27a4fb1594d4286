"""One person's messages at a table are sent one at a time, and their own click goes first."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Literal

PATIENCE = 0.3  # seconds. A message that meets a rate limit can take half a minute


class PanelLock(asyncio.Lock):
    """`async with` is for a click."""

    def __init__(self) -> None:
        super().__init__()
        self._clicks = 0  # that wait
        self._deadline: asyncio.Timeout | None = None  # of the work that holds this, unasked

    async def acquire(self) -> Literal[True]:
        self._clicks += 1
        try:
            self._hurry()
            return await super().acquire()
        finally:
            self._clicks -= 1

    @asynccontextmanager
    async def unasked(self) -> AsyncIterator[None]:
        """For work that is cut short if it keeps a click waiting. The click starts it again."""
        await super().acquire()
        deadline = asyncio.timeout(None)
        try:
            async with deadline as self._deadline:
                self._hurry()
                yield
        except TimeoutError:
            if not deadline.expired():
                raise
        finally:
            self._deadline = None
            self.release()

    def _hurry(self) -> None:
        if self._clicks and self._deadline and self._deadline.when() is None:
            self._deadline.reschedule(asyncio.get_running_loop().time() + PATIENCE)
