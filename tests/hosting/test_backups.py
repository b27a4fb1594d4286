import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.errors import Refusal
from bot.tables import database as module
from bot.tables.database import FILE_NAME, Database, NotSaved, migrations
from tests.support.autopilot import past_the_opening, play


def query(path, sql):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(sql).fetchall()


async def create(path):
    database = await Database.open(path)
    await database.write("INSERT INTO people VALUES (7, x'80')")
    await database.close()


async def test_a_backup_made_while_running_brings_the_game_back(server, chieftains, tmp_path):
    people = await server.game("ana", "ben", "cy")
    await past_the_opening(people)
    then = [person.view for person in people]
    assert chieftains("backup", "copy.db")[0] == 0
    assert [path.name for path in tmp_path.glob("copy.db*")] == ["copy.db"]
    await play(people, lambda: server.live.view().turn == 2)

    status, words = chieftains("restore", "copy.db")
    assert status == 2 and "already running" in words
    await server.bot.close_app()
    status, words = chieftains("restore", "copy.db")
    assert status == 0 and "before-restore-1.db" in words
    sent = [len(person.dms) for person in people]
    await server.restart()
    assert [person.view for person in people] == then
    assert [len(person.dms) - had for person, had in zip(people, sent, strict=True)] == [1, 1, 1]
    replaced = tmp_path / "backups" / "before-restore-1.db"
    assert query(replaced, "SELECT count(*) FROM events")[0][0] > server.live.logged
    await people[0].slash("draft", choice="look")
    assert people[0].view.prompt.kind == "pick"


@pytest.mark.parametrize(
    ("target", "words"),
    [
        (FILE_NAME, "the database itself"),
        (f"{FILE_NAME}-wal", "the database itself"),
        (".", "is a folder"),
        ("nowhere/copy.db", "could not be copied"),
        ("taken", "--overwrite"),
    ],
)
def test_a_backup_overwrites_nothing(chieftains, tmp_path, target, words):
    asyncio.run(create(tmp_path / FILE_NAME))
    (tmp_path / "taken").write_text("precious")
    status, printed = chieftains("backup", target)
    assert status == 2 and words in printed
    assert (tmp_path / "taken").read_text() == "precious"
    assert query(tmp_path / FILE_NAME, "SELECT user FROM people") == [(7,)]


def test_with_no_database_there_is_nothing_to_back_up(chieftains, tmp_path):
    assert chieftains("backup", "copy.db")[0] == 2
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("missing", "There is no file"),
        ("empty", "not a Chieftains database"),
        ("text", "cannot be read"),
        ("cut short", "cannot be read"),
        ("newer", "newer release"),
    ],
)
def test_a_bad_backup_is_refused_and_the_database_stays(chieftains, tmp_path, fault, words):
    asyncio.run(create(tmp_path / FILE_NAME))
    good, bad = (tmp_path / FILE_NAME).read_bytes(), tmp_path / "bad.db"
    if fault != "missing":
        contents = {"empty": b"", "text": b"hello" * 99, "cut short": good[:9_000]}
        bad.write_bytes(contents.get(fault, good))
    if fault == "newer":
        query(bad, "PRAGMA user_version=999")
    status, printed = chieftains("restore", bad)
    assert status == 2 and words in printed
    assert (tmp_path / FILE_NAME).read_bytes() == good


def test_a_damaged_database_is_kept_and_never_replaces_a_backup(chieftains, tmp_path):
    asyncio.run(create(tmp_path / FILE_NAME))
    chieftains("backup", "copy.db")
    (tmp_path / FILE_NAME).write_text("ruined" * 99)
    assert chieftains("backup", "copy.db", "--overwrite")[0] == 2
    assert chieftains("restore", "copy.db")[0] == 0
    assert query(tmp_path / FILE_NAME, "SELECT user FROM people") == [(7,)]
    assert (tmp_path / "backups" / "before-restore-1.db").read_text() == "ruined" * 99


async def test_each_migration_is_backed_up_and_a_failed_one_changes_nothing(tmp_path, monkeypatch):
    path, version = tmp_path / FILE_NAME, len(migrations())
    await create(path)
    assert not (tmp_path / "backups").exists()
    later = [*migrations(), "UPDATE people SET user = 8", "DELETE FROM people; NONSENSE"]
    monkeypatch.setattr(module, "migrations", lambda: later)
    for _ in range(2):
        with pytest.raises(Refusal, match="syntax error"):
            await Database.open(path)
    saved = sorted((tmp_path / "backups").iterdir())
    assert [query(each, "SELECT user FROM people") for each in saved] == [[(7,)], [(8,)]]
    assert query(path, "SELECT user FROM people") == [(8,)]
    assert query(path, "PRAGMA user_version") == [(version + 1,)]


async def test_no_migration_runs_without_its_backup(tmp_path, monkeypatch):
    await create(tmp_path / FILE_NAME)
    (tmp_path / "backups").write_text("in the folder's way")
    later = [*migrations(), "DELETE FROM people"]
    monkeypatch.setattr(module, "migrations", lambda: later)
    with pytest.raises(Refusal, match="cannot be opened"):
        await Database.open(tmp_path / FILE_NAME)
    assert query(tmp_path / FILE_NAME, "SELECT user FROM people") == [(7,)]


async def test_a_database_is_open_once_at_a_time(tmp_path):
    first = await Database.open(tmp_path / FILE_NAME)
    with pytest.raises(Refusal, match="already running"):
        await Database.open(tmp_path / FILE_NAME)
    await first.close()
    with pytest.raises(NotSaved, match="restarting"):
        await first.write("DELETE FROM people")
    await create(tmp_path / FILE_NAME)
