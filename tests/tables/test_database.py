import sqlite3
from contextlib import closing

import pytest

from bot.cards.card import basic_land
from bot.errors import Refusal
from bot.tables.database import Database, migrations
from bot.tables.saved_lists import SavedLists


async def test_a_new_database_is_migrated_and_durable(database):
    assert await database.rows("PRAGMA user_version") == [(len(migrations()),)]
    assert await database.rows("PRAGMA journal_mode") == [("wal",)]
    assert await database.rows("PRAGMA synchronous") == [(2,)]


async def test_a_failed_transaction_leaves_nothing(database):
    with pytest.raises(KeyError):
        async with database.transaction() as db:
            await db.execute("INSERT INTO people VALUES (1, x'80')")
            raise KeyError
    assert await database.rows("SELECT * FROM people") == []


async def test_a_full_disk_is_a_plain_refusal(database):
    await database.rows("PRAGMA max_page_count=1")
    with pytest.raises(Refusal, match="disk is full"):
        await database.write("INSERT INTO people VALUES (1, ?)", bytes(100_000))
    assert await database.write("INSERT INTO people VALUES (1, x'80')") == 1


async def test_a_newer_releases_database_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "db")) as db:
        db.execute("PRAGMA user_version=999")
    with pytest.raises(Refusal, match="newer release"):
        await Database.open(tmp_path / "db")


async def test_a_file_that_is_no_database_is_refused(tmp_path):
    (tmp_path / "db").write_text("not a database, though long enough to be taken for one" * 9)
    with pytest.raises(Refusal, match="cannot be opened"):
        await Database.open(tmp_path / "db")


async def test_a_list_is_still_replaced_at_the_limit(database):
    saved_lists, forest = SavedLists(database), basic_land("Forest")
    for number in range(10):
        await saved_lists.put(1, "cube", f"cube {number}", [forest])
    with pytest.raises(Refusal, match="10 cubes"):
        await saved_lists.put(1, "cube", "one more", [forest])
    await saved_lists.put(1, "cube", "CUBE 3", [forest] * 3)
    assert await saved_lists.get(1, "cube", "cube 3") == [forest] * 3
