"""Keeping under Discord's limit on all of a bot's requests, with the most urgent going first."""

import asyncio
import heapq
import itertools
import math
from collections import deque

REQUESTS_A_SECOND = 45  # of Discord's 50
BURST = 5  # so few that a slow burst, arriving with the next second's, still fits the 50

# How many seconds of later arrivals may go ahead. Bounded, so that no board waits for ever.
PROMPT, POST, EDIT = 0.0, 2.0, 10.0


class Throttle:
    def __init__(self, rate: float | None) -> None:
        """With no `rate` nothing waits."""
        self._window = BURST / rate if rate else 0.0
        # When the latest were due, and when a second's worth of them really went.
        self._due: deque[float] = deque([-math.inf] * BURST, maxlen=BURST)
        self._sent: deque[float] = deque([-math.inf] * REQUESTS_A_SECOND, maxlen=REQUESTS_A_SECOND)
        self._queue: list[tuple[float, int, asyncio.Future[None]]] = []
        self._arrivals = itertools.count()
        self._timer: asyncio.TimerHandle | None = None

    async def turn(self, patience: float) -> None:
        if not self._window:
            return
        loop = asyncio.get_running_loop()
        admitted = loop.create_future()
        heapq.heappush(self._queue, (loop.time() + patience, next(self._arrivals), admitted))
        if self._timer is None:
            self._admit()
        await admitted

    def _admit(self) -> None:
        """One burst, however late. Up to half a window is made up, within each second's limit."""
        loop = asyncio.get_running_loop()
        self._timer = None
        while self._queue:
            now, due = loop.time(), self._due[0] + self._window
            allowed = max(due, self._sent[0] + self._window * REQUESTS_A_SECOND / BURST)
            if now < allowed:
                self._timer = loop.call_at(allowed, self._admit)
                return
            *_, admitted = heapq.heappop(self._queue)
            if not admitted.cancelled():
                self._due.append(max(due, now - self._window / 2))
                self._sent.append(now)
                admitted.set_result(None)
