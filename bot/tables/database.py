"""The SQLite database: its migrations, its reads, and one transaction at a time."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from functools import partial
from importlib import resources
from pathlib import Path
from typing import Any, NoReturn

import aiosqlite

from bot.errors import Refusal
from bot.tables import backups
from bot.tables.batches import Batch, Writer

log = logging.getLogger(__name__)

FILE_NAME = "chieftains.db"
RESTARTING = "I'm restarting, so that didn't happen. The game is safe: try again in a moment."

_PRAGMAS = """
    PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON;
    PRAGMA secure_delete=ON; -- or what /forget-me erases could still be read in the file
"""


class NotSaved(Refusal):
    """The database would not take a change."""


class Database:
    def __init__(self, writer: Writer, reader: aiosqlite.Connection, held: AsyncExitStack) -> None:
        self._writer, self._reader, self._held = writer, reader, held
        # On a shared connection, one table's commit would otherwise save another's half-done work.
        self._lock = asyncio.Lock()
        self._queued: list[Batch] = []
        self._committing: asyncio.Task[None] | None = None
        self._deadline: asyncio.TimerHandle | None = None  # of the queued `write_soon`s
        self._closed = False

    @classmethod
    async def open(cls, path: Path) -> "Database":
        connect = partial(sqlite3.connect, path, isolation_level=None, check_same_thread=False)
        async with AsyncExitStack() as held:
            held.enter_context(closing(backups.claim(path)))
            try:
                writer = Writer(connect, iter_chunk_size=64)
                _ = await held.enter_async_context(writer)
                await writer.executescript(_PRAGMAS)
                await _migrate(writer, path)
                reader = await held.enter_async_context(aiosqlite.connect(path))
            except (Refusal, OSError, sqlite3.Error) as error:
                cause = str(error).rstrip(".")
                raise Refusal(f"The database {path} cannot be opened: {cause}.") from error
            return cls(writer, reader, held.pop_all())

    async def close(self) -> None:
        with suppress(NotSaved):
            await self._flush()
        async with self._lock:
            self._closed = True
            await self._held.aclose()

    async def rows(self, query: str, *values: object) -> Sequence[Any]:
        """A SELECT sees all that is committed, without waiting for what is being written."""
        if query.startswith("SELECT"):
            self._require_open()
            return list(await self._reader.execute_fetchall(query, values))
        async with self._lock:
            self._require_open()
            return list(await self._writer.execute_fetchall(query, values))

    async def write(self, statement: str, *values: object) -> int:
        """Commit one statement, and count the rows that it changed."""
        async with self.batch() as batch:
            batch.execute(statement, values)
        return batch.changed

    def write_soon(
        self, statement: str, *values: object, within: float, lost: Callable[[], object]
    ) -> None:
        """For a change that a crash may lose. It keeps its place among the others.

        It goes with the next commit, which is made for it if none comes `within` so many seconds.
        """
        if self._closed:
            return
        batch = Batch(lost)
        batch.execute(statement, values)
        self._queued.append(batch)
        if self._deadline is None:
            self._deadline = asyncio.get_running_loop().call_later(within, self._overdue)

    def _overdue(self) -> None:
        self._drop_deadline()
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._commit_queued())
        else:  # it may have begun without them
            self._committing.add_done_callback(self._commit_rest)

    def _commit_rest(self, _: object) -> None:
        if self._queued and not self._closed:
            self._overdue()

    @asynccontextmanager
    async def batch(self) -> AsyncIterator[Batch]:
        """The quick way to make a change that reads nothing. It is committed on leaving."""
        batch = Batch()
        yield batch
        self._queued.append(batch)
        try:
            await self._until_done(batch)
        finally:
            with suppress(ValueError):
                self._queued.remove(batch)
        if batch.error is not None:
            _fail(batch.error)

    async def _until_done(self, batch: Batch) -> None:
        # Not each in turn at the lock, which changes hands once in a round of the event loop.
        while not batch.done:
            self._require_open()
            if self._committing is None or self._committing.done():
                self._committing = asyncio.create_task(self._commit_queued())
            await asyncio.shield(self._committing)

    async def _flush(self) -> None:
        if unawaited := [batch for batch in self._queued if batch.lost]:
            await self._until_done(unawaited[-1])

    async def _commit_queued(self) -> None:
        async with self._lock:
            if not self._closed:  # the refusal is for those who still wait, if anyone does
                batches, self._queued = self._queued, []
                self._drop_deadline()
                await self._writer.commit_all(batches)
                for batch in batches:
                    if batch.lost and batch.error:
                        log.warning("A change could not be saved: %s", batch.error)
                        batch.lost()

    def _drop_deadline(self) -> None:
        if self._deadline is not None:
            self._deadline.cancel()
            self._deadline = None

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        await self._flush()  # or it would overtake them
        async with self._lock:
            self._require_open()
            try:
                await self._writer.execute("BEGIN IMMEDIATE")
                yield self._writer
                await self._writer.commit()
            except BaseException as error:
                with suppress(sqlite3.Error):
                    await self._writer.rollback()
                _fail(error)

    def _require_open(self) -> None:
        if self._closed:
            raise NotSaved(RESTARTING)


def _fail(error: BaseException) -> NoReturn:
    if not isinstance(error, sqlite3.OperationalError):
        raise error
    log.warning("A change could not be saved: %s", error)
    raise NotSaved(
        f"I couldn't save that ({error}), so it didn't happen. Try again in a moment."
    ) from error


def migrations() -> list[str]:
    """The numbered scripts, in order. A database's `user_version` counts those it has had."""
    files = resources.files("data").joinpath("migrations").iterdir()
    scripts = sorted((f for f in files if f.name.endswith(".sql")), key=lambda f: f.name)
    return [script.read_text(encoding="utf-8") for script in scripts]


async def _migrate(connection: aiosqlite.Connection, path: Path) -> None:
    scripts = migrations()
    ((version,),) = await connection.execute_fetchall("PRAGMA user_version")
    if version > len(scripts):
        raise Refusal("a newer release of Chieftains wrote it")
    for number, script in enumerate(scripts[version:], start=version + 1):
        if version:  # a new database has nothing to lose
            # Over any from a failed try, or a bot that kept restarting would fill the disk.
            backup = backups.folder(path) / f"before-migration-{number}.db"
            await asyncio.to_thread(backups.copy, path, backup)
            log.info("Applying migration %d, with a backup in %s", number, backup)
        await connection.executescript(f"BEGIN; {script}; PRAGMA user_version={number}; COMMIT;")
