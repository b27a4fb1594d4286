"""Every card by name: a SQLite file made from AtomicCards, with only the names in memory."""

import asyncio
import hashlib
import logging
import os
import sqlite3
import subprocess
import sys
import threading
import time
from collections.abc import Collection
from contextlib import closing, suppress
from pathlib import Path

import msgspec

from bot.cards import index_build
from bot.cards.card import Card
from bot.cards.download import Progress
from bot.cards.errors import BadFile, Unreachable
from bot.cards.files import DAY, replacing
from bot.cards.jobs import Jobs
from bot.cards.source import MAX_AGE, Source
from bot.cards.starter import built_in_cards
from bot.errors import Refusal

log = logging.getLogger(__name__)

FILE_NAME = "cards-3.sqlite"  # a new number whenever Card or name_key changes
_RETRY_SECONDS = 60
_BUILD_SECONDS = 600
_STOPPED = "The card index was not finished, because the bot is stopping."
_BY_OTHER_NAME = """
    SELECT min(card) FROM other_names JOIN cards ON cards.key = other_names.name
    WHERE other_names.key = ? GROUP BY other_names.key HAVING count(*) = 1
"""
_CARD = msgspec.json.Decoder(Card)


class CardIndex:
    def __init__(self, source: Source, home: Path) -> None:
        self._source = source
        self._path = home / FILE_NAME
        self._stamp = ""  # the digest of the file that the open index was made from
        self._next_check = 0.0
        self._jobs: Jobs[None] = Jobs()
        self._stopping = threading.Event()
        # By name key. Replaced whole and never changed, so threads may read it.
        self.names = _built_in_names()

    def prepare(self) -> None:
        """Start opening or updating the index if that is due, and do not wait."""
        if time.monotonic() >= self._next_check:
            _ = self._jobs.start("update", lambda: self._update(None))

    async def find(self, keys: Collection[str], progress: Progress | None) -> dict[str, Card]:
        """The cards that have these name keys. The first call may have to build the index."""
        for _ in range(2):
            if self._stamp:
                self.prepare()
            else:
                await self._jobs.share("update", lambda: self._update(progress))
            try:
                return await asyncio.to_thread(self._select, keys)
            except (sqlite3.Error, msgspec.MsgspecError):
                log.warning("The card index is damaged or gone, and will be built again.")
                self._stamp = ""
                with suppress(OSError):
                    self._path.unlink()
        raise Unreachable("The card index cannot be read.")

    def stop(self) -> None:
        """End a build, which no stop should wait for. Whoever needed it is refused."""
        self._stopping.set()

    async def close(self) -> None:
        self.stop()
        await self._jobs.cancel()

    async def _update(self, progress: Progress | None) -> None:
        self._next_check = time.monotonic() + _RETRY_SECONDS
        if not self._stamp:
            await asyncio.to_thread(self._open)
        try:
            try:
                await self._follow_source(progress, MAX_AGE)
            except BadFile:
                if not self._source.is_remote:
                    raise
                await self._follow_source(progress, 0)  # the cached copy may be what is damaged
        except Refusal as error:
            log.info("The card index was not brought up to date: %s", error)
            if not self._stamp:
                raise
        self._next_check = time.monotonic() + DAY

    async def _follow_source(self, progress: Progress | None, max_age: float) -> None:
        atomic = await self._source.fetch("AtomicCards", progress, max_age)
        try:
            await asyncio.to_thread(self._build_if_changed, atomic)
        except OSError as error:
            raise Unreachable(f"The card index cannot be built: {error.strerror}.") from error

    def _build_if_changed(self, atomic: Path) -> None:
        with atomic.open("rb") as file:
            stamp = hashlib.file_digest(file, "sha256").hexdigest()
        if stamp == self._stamp:
            return
        with replacing(self._path) as part:
            _run_builder(atomic, part, stamp, self._stopping)
        for older in set(self._path.parent.glob("cards-[0-9].sqlite")) - {self._path}:
            older.unlink()
        self._open()

    def _open(self) -> None:
        with suppress(sqlite3.Error), self._connect() as db:  # if it fails, a build follows
            self.names = dict(db.execute("SELECT key, name FROM cards")) | _built_in_names()
            for (stamp,) in db.execute("SELECT stamp FROM origin"):
                self._stamp = stamp

    def _select(self, keys: Collection[str]) -> dict[str, Card]:
        by_name = "SELECT card FROM cards WHERE key = ?"
        with self._connect() as db:
            return {
                key: _CARD.decode(card)
                for key in keys
                for (card,) in db.execute(by_name if key in self.names else _BY_OTHER_NAME, (key,))
            }

    def _connect(self) -> closing[sqlite3.Connection]:
        return closing(sqlite3.connect(f"{self._path.resolve().as_uri()}?mode=ro", uri=True))


def _built_in_names() -> dict[str, str]:
    return {key: card.name for key, card in built_in_cards().items()}


def _run_builder(atomic: Path, target: Path, stamp: str, stopping: threading.Event) -> None:
    # The child must import this very package, whatever the working directory holds.
    command = [sys.executable, "-P", "-m", index_build.__name__, str(atomic), str(target), stamp]
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(Path(__file__).parents[2]), *sys.path])}
    deadline, pipe = time.monotonic() + _BUILD_SECONDS, subprocess.PIPE
    with subprocess.Popen(command, env=env, stdout=pipe, stderr=pipe) as child:
        while True:
            with suppress(subprocess.TimeoutExpired):
                refusal, errors = child.communicate(timeout=0.05)
                break
            if stopping.is_set() or time.monotonic() > deadline:
                child.kill()
                raise Unreachable(
                    _STOPPED if stopping.is_set() else "The card index took too long."
                )
    if child.returncode == index_build.REFUSED:
        raise BadFile(refusal.decode())
    if child.returncode:
        log.error("The index builder failed: %s", errors.decode(errors="replace"))
        raise Unreachable("The card index could not be built. The machine may be short of memory.")
