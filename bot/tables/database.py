"""The SQLite connection: its migrations, and one transaction at a time."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from importlib import resources
from pathlib import Path
from typing import Any

import aiosqlite

from bot.errors import Refusal

log = logging.getLogger(__name__)

FILE_NAME = "chieftains.db"


class NotSaved(Refusal):
    """The database would not take a change."""


class Database:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        # On a shared connection, one table's commit would otherwise save another's half-done work.
        self._lock = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> "Database":
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            connection = await aiosqlite.connect(path, isolation_level=None)
        except (OSError, sqlite3.Error) as error:
            raise Refusal(f"The database {path} cannot be opened: {error}.") from error
        try:
            await connection.executescript(
                "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON;"
            )
            await _migrate(connection)
        except (Refusal, sqlite3.Error) as error:
            await connection.close()
            raise Refusal(f"The database {path} cannot be opened: {error}.") from error
        return cls(connection)

    async def close(self) -> None:
        async with self._lock:
            await self._connection.close()

    async def rows(self, query: str, *values: object) -> Sequence[Any]:
        async with self._lock:
            return list(await self._connection.execute_fetchall(query, values))

    async def write(self, statement: str, *values: object) -> int:
        """Commit one statement, and count the rows that it changed."""
        async with self.transaction() as connection:
            return (await connection.execute(statement, values)).rowcount

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._lock:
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


async def _migrate(connection: aiosqlite.Connection) -> None:
    scripts = migrations()
    ((version,),) = await connection.execute_fetchall("PRAGMA user_version")
    if version > len(scripts):
        raise Refusal("a newer release of Chieftains wrote it")
    for number, script in enumerate(scripts[version:], start=version + 1):
        await connection.executescript(f"BEGIN; {script}; PRAGMA user_version={number}; COMMIT;")
