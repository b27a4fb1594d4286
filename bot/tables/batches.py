"""Changes that are written in one trip to a thread, several to a commit when they queue.

A transaction of separate calls holds every table up while a busy event loop gets round to each.
"""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import aiosqlite


class Batch:
    """Statements that take effect together, or not at all."""

    def __init__(self, lost: Callable[[], object] | None = None) -> None:
        self.lost = lost  # nobody waits for a batch that has this, so it is called if that fails
        self.statements: list[tuple[str, Sequence[Sequence[object]]]] = []
        self.changed = 0  # rows, by the last statement
        self.error: Exception | None = None
        self.done = False

    def execute(self, statement: str, values: Sequence[object] = ()) -> None:
        self.executemany(statement, [values])

    def executemany(self, statement: str, rows: Sequence[Sequence[object]]) -> None:
        self.statements.append((statement, rows))


class Writer(aiosqlite.Connection):
    """Batches have a thread of their own, since aiosqlite's runs only single statements.

    So the connection must be made with `check_same_thread=False`, and have one user at a time.
    """

    def __init__(self, connector: Callable[[], sqlite3.Connection], iter_chunk_size: int) -> None:
        def connect() -> sqlite3.Connection:
            self._db = connector()
            return self._db

        super().__init__(connect, iter_chunk_size)
        self._committer = ThreadPoolExecutor(1, "commit")

    async def commit_all(self, batches: list[Batch]) -> None:
        loop = asyncio.get_running_loop()
        await loop.run_in_executor(self._committer, _commit_all, self._db, batches)

    async def close(self) -> None:
        self._committer.shutdown()
        await super().close()


def _commit_all(db: sqlite3.Connection, batches: list[Batch]) -> None:
    try:
        db.execute("BEGIN IMMEDIATE")
    except sqlite3.Error as error:  # locked, which would be the same for each
        _finish(batches, error)
        return
    try:
        for batch in batches:
            for statement, rows in batch.statements:
                batch.changed = db.executemany(statement, rows).rowcount
        db.commit()
    except Exception as error:
        with suppress(sqlite3.Error):
            db.rollback()
        if len(batches) > 1:  # one table's fault must not refuse another's action
            for batch in batches:
                _commit_all(db, [batch])
        else:
            _finish(batches, error)
    else:
        _finish(batches, None)


def _finish(batches: list[Batch], error: Exception | None) -> None:
    for batch in batches:
        batch.error, batch.done = error, True
