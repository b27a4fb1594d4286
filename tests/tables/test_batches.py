import asyncio
import sqlite3
import threading

import pytest

from bot.tables.database import Database, NotSaved

ADD = "INSERT INTO people VALUES (?, ?)"


async def add(database, *users, record=b""):
    async with database.batch() as batch:
        for user in users:
            batch.execute(ADD, (user, record))


async def users(database):
    return [user for (user,) in await database.rows("SELECT user FROM people")]


async def test_changes_that_queue_share_a_commit(database):
    statements = []
    await database._writer.set_trace_callback(statements.append)
    await asyncio.gather(*(add(database, user) for user in range(20)))
    assert len(await users(database)) == 20 and statements.count("COMMIT") <= 2


async def test_a_failing_change_is_lost_whole_and_takes_no_other_with_it(database):
    await database.rows("PRAGMA max_page_count=1")
    huge = add(database, 5, record=bytes(100_000))
    changes = add(database, 1), add(database, 2), add(database, 3, 1), huge, add(database, 4)
    results = await asyncio.gather(*changes, return_exceptions=True)
    assert [type(result) for result in results[2:4]] == [sqlite3.IntegrityError, NotSaved]
    assert await users(database) == [1, 2, 4]


async def test_a_change_cancelled_in_the_queue_is_never_written(database):
    async with database.transaction() as db:
        await db.execute(ADD, (1, b""))
        queued = asyncio.create_task(add(database, 2))
        assert await users(database) == []  # a read neither waits nor sees half-done work
        queued.cancel()
    await add(database, 3)
    assert await users(database) == [1, 3]


async def test_all_who_share_a_commit_hear_of_it_in_one_round_of_the_loop(database):
    """A busy loop's rounds are long, so one round for each writer would add up to seconds."""
    writers = [asyncio.create_task(add(database, user)) for user in range(50)]
    await writers[1]
    assert all(writer.done() for writer in writers[1:])


def add_soon(database, user, within=3_600, lost=lambda: None):
    database.write_soon(ADD, user, b"", within=within, lost=lost)


async def test_a_change_that_can_wait_goes_with_the_next_commit_and_ahead_of_it(database):
    statements = []
    await database._writer.set_trace_callback(statements.append)
    add_soon(database, 1)
    add_soon(database, 2)
    assert await users(database) == []
    assert await database.write("DELETE FROM people WHERE user = 1") == 1
    assert await users(database) == [2] and statements.count("COMMIT") == 1


async def test_a_change_that_can_wait_is_not_overtaken_by_a_transaction(database):
    add_soon(database, 1)
    async with database.transaction() as db:
        await db.execute("DELETE FROM people")
    await add(database, 2)
    assert await users(database) == [2]


async def test_a_change_that_can_wait_is_saved_on_closing(tmp_path):
    database = await Database.open(tmp_path / "db")
    add_soon(database, 1)
    await database.close()
    database = await Database.open(tmp_path / "db")
    try:
        assert await users(database) == [1]
    finally:
        await database.close()


@pytest.mark.parametrize("busy", [False, True])
async def test_an_overdue_change_gets_a_commit_and_its_failure_is_told(database, busy):
    await add(database, 1)
    if busy:  # with a commit that began without it
        release = threading.Event()
        database._writer._committer.submit(release.wait)
        earlier = asyncio.create_task(database.write("DELETE FROM prefs"))
        while not database._lock.locked():
            await asyncio.sleep(0)
    lost = asyncio.Event()
    add_soon(database, 1, 0, lost.set)
    add_soon(database, 2, 0)
    if busy:
        while database._deadline:
            await asyncio.sleep(0)
        release.set()
        await earlier
    await asyncio.wait_for(lost.wait(), 60)
    assert await users(database) == [1, 2]
