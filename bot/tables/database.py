"""The SQLite connection: its migrations, and one transaction at a time."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from importlib import resources
from pathlib import Path
from typing import Any

import aiosqlite

from bot.errors import Refusal
from bot.tables import backups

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
    def __init__(self, connection: aiosqlite.Connection, claim: sqlite3.Connection) -> None:
        self._connection, self._claim = connection, claim
        # On a shared connection, one table's commit would otherwise save another's half-done work.
        self._lock = asyncio.Lock()
        self._closed = False

    @classmethod
    async def open(cls, path: Path) -> "Database":
        async with AsyncExitStack() as on_failure:
            claim = on_failure.enter_context(closing(backups.claim(path)))
            try:
                connection = await aiosqlite.connect(path, isolation_level=None)
                on_failure.push_async_callback(connection.close)
                await connection.executescript(_PRAGMAS)
                await _migrate(connection, path)
            except (Refusal, OSError, sqlite3.Error) as error:
                cause = str(error).rstrip(".")
                raise Refusal(f"The database {path} cannot be opened: {cause}.") from error
            on_failure.pop_all()
        return cls(connection, claim)

    async def close(self) -> None:
        async with self._lock:
            self._closed = True
            await self._connection.close()
            self._claim.close()

    async def rows(self, query: str, *values: object) -> Sequence[Any]:
        async with self._lock:
            self._require_open()
            return list(await self._connection.execute_fetchall(query, values))

    def _require_open(self) -> None:
        if self._closed:
            raise NotSaved(RESTARTING)

    async def write(self, statement: str, *values: object) -> int:
        """Commit one statement, and count the rows that it changed."""
        async with self.transaction() as connection:
            return (await connection.execute(statement, values)).rowcount

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._lock:
            self._require_open()
            try:
                await self._connection.execute("BEGIN IMMEDIATE")
                yield self._connection
                await self._connection.commit()
            except BaseException as error:
                with suppress(sqlite3.Error):
                    await self._connection.rollback()
                if not isinstance(error, sqlite3.OperationalError):
                    raise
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
