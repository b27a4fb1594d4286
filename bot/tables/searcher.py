"""Hands strong computer players' decisions to a worker process, off the event loop."""

import asyncio
import logging
import os
import pickle
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from msgspec import msgpack

from bot.engine.game import Game

log = logging.getLogger(__name__)

MOST_WAITING = 12  # decisions, before it counts as busy
LONGEST_WAIT = 2.0  # seconds, for a decision's turn to come
LONGEST_SEARCH = 20.0  # seconds, its start-up included, before it is taken to have hung
REST = 30.0  # seconds after it has died, before another is started


class Searcher:
    def __init__(self) -> None:
        self.asked = self.missed = 0  # decisions, and those of them that it did not answer
        self.process: subprocess.Popen[bytes] | None = None  # started when it is first needed
        self._thread = ThreadPoolExecutor(1, "search")
        self._waiting = 0
        self._rests_until = 0.0

    async def picks(self, game: Game, seat: int, seed: str) -> tuple[int, ...] | None:
        """For the seat's prompt. None if the worker is busy or has failed."""
        self.asked += 1
        found = None
        if self._waiting < MOST_WAITING and time.perf_counter() >= self._rests_until:
            job = msgpack.encode(game.setup), game.save(), seat, seed
            self._waiting += 1
            try:
                sent = self._thread.submit(self._exchange, job, time.perf_counter() + LONGEST_WAIT)
                found = await asyncio.wrap_future(sent)
            finally:
                self._waiting -= 1
        self.missed += found is None
        return found

    def _exchange(self, job: tuple[object, ...], latest: float) -> tuple[int, ...] | None:
        if not self._rests_until <= time.perf_counter() <= latest:
            return None
        try:
            found = self._ask(job)
        except (OSError, EOFError, pickle.PickleError) as error:
            log.warning("The search process failed (%r), so bots play by rule for now", error)
            self._rests_until = max(self._rests_until, time.perf_counter() + REST)
            self._end_process()
            return None
        if isinstance(found, str):
            log.error("A computer player's search failed:\n%s", found)
            return None
        return found

    def _ask(self, job: tuple[object, ...]) -> tuple[int, ...] | str:
        if self.process is None:
            # The child must import this very package, whatever the working directory holds.
            paths = os.pathsep.join([str(Path(__file__).parents[2]), *sys.path])
            command = [sys.executable, "-P", "-m", "bot.tables.search_process"]
            env, pipe = os.environ | {"PYTHONPATH": paths}, subprocess.PIPE
            self.process = subprocess.Popen(command, env=env, stdin=pipe, stdout=pipe)
        assert self.process.stdin and self.process.stdout
        watchdog = threading.Timer(LONGEST_SEARCH, self.process.kill)
        watchdog.start()
        try:
            pickle.dump(job, self.process.stdin)
            self.process.stdin.flush()
            found: tuple[int, ...] | str = pickle.load(self.process.stdout)
        finally:
            watchdog.cancel()
        return found

    def _end_process(self) -> None:
        process, self.process = self.process, None
        if process:
            with suppress(OSError), process:  # closes its pipes, and waits for it
                process.kill()

    async def close(self) -> None:
        self._rests_until = float("inf")
        if process := self.process:
            process.kill()
            await asyncio.wrap_future(self._thread.submit(self._end_process))
        self._thread.shutdown(wait=False)
