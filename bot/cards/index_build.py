"""Turns AtomicCards into SQLite: `python -m bot.cards.index_build SOURCE TARGET STAMP`.

This runs as a process of its own, since reading over 100 MB would stall the bot's event loop, even
from a thread. It holds one card at a time, so that the smallest machine has room for it.
"""

import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import msgspec

from bot.cards.errors import BadFile
from bot.cards.mtgjson import read_atomic_cards, unpacked
from bot.cards.names import name_key
from bot.errors import Refusal

REFUSED = 2  # the exit status when stdout holds a plain message

_TABLES = """
    PRAGMA journal_mode=OFF; -- a file that was not finished is never used
    CREATE TABLE cards (key TEXT PRIMARY KEY, name TEXT, card BLOB);
    CREATE TABLE other_names (key TEXT, name TEXT, PRIMARY KEY (key, name)) WITHOUT ROWID;
    CREATE TABLE origin (stamp TEXT);
    CREATE TEMPORARY TABLE fronts (key TEXT PRIMARY KEY, name TEXT, card BLOB);
"""


def build(source: Path, target: Path, stamp: str) -> None:
    with closing(sqlite3.connect(target)) as db, db, unpacked(source) as stream:
        db.executescript(_TABLES)
        for card, others in read_atomic_cards(stream, source.name):
            whole, front = name_key(card.name), name_key(card.front.name)
            row = card.name, msgspec.json.encode(card)
            db.execute("INSERT OR IGNORE INTO cards VALUES (?, ?, ?)", (whole, *row))
            if front != whole:
                db.execute("INSERT OR IGNORE INTO fronts VALUES (?, ?, ?)", (front, *row))
            rows = ((name_key(other), whole) for other in others)
            db.executemany("INSERT OR IGNORE INTO other_names VALUES (?, ?)", rows)
        if not db.total_changes:
            raise BadFile(f"{source.name} is not a file of all cards: it holds none.")
        # Last, since one card's whole name can be another's front name.
        db.execute("INSERT OR IGNORE INTO cards SELECT * FROM fronts")
        db.execute("INSERT INTO origin VALUES (?)", (stamp,))


if __name__ == "__main__":
    try:
        build(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3])
    except (Refusal, sqlite3.Error) as error:
        sys.stdout.buffer.write(str(error).encode(errors="replace"))
        sys.exit(REFUSED)
