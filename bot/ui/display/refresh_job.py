"""Work that only ever needs its newest state."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

log = logging.getLogger(__name__)

MOST_DOUBLINGS = 5


class RefreshJob:
    """Runs one at a time, and once more if asked meanwhile. It has no task while idle."""

    def __init__(self, work: Callable[[], Awaitable[None]], retry_delay: float) -> None:
        self._work: Callable[[], Awaitable[None]] | None = work
        self._retry_delay = retry_delay
        self._wanted = False
        self._task: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._failures = 0

    def now(self) -> None:
        self._drop_timer()
        self._wanted = True
        if self._work is not None and self._task is None:
            self._task = asyncio.create_task(self._run())

    async def see_through(self, patience: float) -> None:
        """Run now, and wait until that is done, but no longer than so many seconds."""
        self.now()
        if self._task is not None:
            await asyncio.wait([self._task], timeout=patience)

    def after(self, seconds: float) -> None:
        self._drop_timer()
        if self._work is not None:
            self._timer = asyncio.get_running_loop().call_later(seconds, self.now)

    def retry(self) -> None:
        """Try again later, and later still each time until `succeeded`."""
        self.after(self._retry_delay * 2 ** min(self._failures, MOST_DOUBLINGS))
        self._failures += 1

    def succeeded(self) -> None:
        self._failures = 0

    def retire(self) -> None:
        """Never start again. Letting go of the work breaks the cycle with whoever owns this."""
        self._drop_timer()
        self._work = None

    def stop(self) -> None:
        """Retire, and cut short what is running."""
        self.retire()
        if self._task is not None:
            self._task.cancel()

    def _drop_timer(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None

    async def _run(self) -> None:
        try:
            while self._wanted and self._work is not None:
                self._wanted = False
                try:
                    await self._work()
                except Exception:
                    log.exception("A table's messages could not be brought up to date")
                    self.retry()
        finally:
            self._task = None
