"""The database as a file: who may use it, copying it, and putting a copy back."""

import itertools
import os
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.errors import Refusal


class InUse(Refusal):
    pass


def claim(database: Path) -> sqlite3.Connection:
    """Keep other bots off this database, until the result is closed or the process dies."""
    # An empty database of its own, since SQLite's locks work on every system.
    try:
        database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = sqlite3.connect(f"{database}.lock", timeout=0, isolation_level=None)
    except (OSError, sqlite3.Error) as error:
        raise Refusal(f"The database {database} cannot be opened: {error}.") from error
    try:
        lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise Refusal(f"The database {database} cannot be locked: {error}.") from error
        raise InUse(
            f"Chieftains is already running on {database}. Stop that one first, or give this one "
            "another CHIEFTAINS_HOME."
        ) from None
    return lock


def reader(path: Path) -> closing[sqlite3.Connection]:
    """A connection that never creates the file, and changes nothing in it."""
    if not path.is_file():
        raise Refusal(f"There is no file {path}.")
    connection = sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True)
    connection.execute("PRAGMA query_only=ON")  # with mode=ro it would leave journal files behind
    return closing(connection)


def verify(path: Path, newest: int) -> None:
    """Refuse a file that is not a sound database of this release or an earlier one."""
    try:
        with reader(path) as db:
            (version,) = db.execute("PRAGMA user_version").fetchone()
            names = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
            (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.Error as error:
        raise Refusal(f"{path} cannot be read: {error}.") from None
    if version > newest:
        raise Refusal(f"{path} was written by a newer release of Chieftains.")
    if not version or not {"tables", "saves", "events"} <= names:
        raise Refusal(f"{path} is not a Chieftains database.")
    if verdict != "ok":
        raise Refusal(f"{path} is damaged: {' '.join(verdict.split())}.")


def copy(source: Path, target: Path) -> None:
    """One moment of `source`, even while a bot writes to it. `target` appears whole, or not."""
    partial = target.with_name(f"{target.name}.{os.getpid()}.part")
    try:
        try:
            partial.touch(mode=0o600)  # it holds everyone's hand
            with reader(source) as db, closing(sqlite3.connect(partial)) as duplicate:
                db.backup(duplicate)
                duplicate.execute("PRAGMA journal_mode=DELETE")  # one file, to be moved about
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise Refusal(f"{source} could not be copied to {target}: {cause}.") from None


def folder(database: Path) -> Path:
    """Where the backups go that the bot makes by itself."""
    path = database.parent / "backups"
    path.mkdir(mode=0o700, exist_ok=True)
    return path


def _unused_name(database: Path) -> Path:
    names = (folder(database) / f"before-restore-{number}.db" for number in itertools.count(1))
    return next(path for path in names if not path.exists())


def _forget_panels(database: Path) -> None:
    """The players' latest messages are from after the backup, so each is owed a new one."""
    playing = "SELECT id FROM tables WHERE stage = 'playing'"
    try:
        with closing(sqlite3.connect(database, isolation_level=None)) as db:
            db.execute(f"DELETE FROM shown WHERE viewer != 0 AND table_id IN ({playing})")
    except sqlite3.Error as error:
        raise Refusal(f"{database} could not be prepared: {error}.") from None


def restore(backup: Path, database: Path, newest: int) -> Path | None:
    """Put a backup in the database's place. Gives where the one that was there is now."""
    verify(backup, newest)
    if database.exists() and backup.samefile(database):
        raise Refusal(f"{backup} is the database itself.")
    with closing(claim(database)):
        ready = database.with_name(f"{database.name}.restored")
        copy(backup, ready)
        _forget_panels(ready)
        try:
            kept = _unused_name(database) if database.exists() else None
            # Moved and not read, since it may be damaged. Its journal must not meet the new file.
            for suffix in ("", "-wal", "-shm"):
                part = Path(f"{database}{suffix}")
                if kept and part.exists():
                    part.replace(f"{kept}{suffix}")
                part.unlink(missing_ok=True)
            ready.replace(database)
        except OSError as error:
            raise Refusal(f"{database} could not be replaced: {error.strerror}.") from None
    return kept
