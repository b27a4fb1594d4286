"""One person's messages at a table are sent one at a time, and their own click goes first."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Literal

from bot.ui.delivery.giving_way import ERRAND, Errand


class PanelLock(asyncio.Lock):
    """`async with` is for a click."""

    def __init__(self) -> None:
        super().__init__()
        self._clicks = 0  # that wait
        self._errand: Errand | None = None  # that holds this

    async def acquire(self) -> Literal[True]:
        self._clicks += 1
        try:
            if self._errand:
                self._errand.give_way()
            return await super().acquire()
        finally:
            self._clicks -= 1

    @asynccontextmanager
    async def unasked(self) -> AsyncIterator[None]:
        """For work that is cut short if it keeps a click waiting. The click starts it again."""
        await super().acquire()
        errand = self._errand = Errand()
        errand.in_the_way, token = self._clicks > 0, ERRAND.set(errand)
        try:
            async with errand.deadline:
                yield
        except TimeoutError:
            if not errand.deadline.expired():
                raise
        finally:
            ERRAND.reset(token)
            self._errand = errand.task = None  # tasks that it started have a copy of its context
            self.release()
