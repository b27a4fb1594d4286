"""Turns AtomicCards into SQLite: `python -m bot.cards.index_build SOURCE TARGET STAMP`.

This runs as a process of its own. The file is over 100 MB, so reading it would stall the bot's
event loop, even from a thread, and leave its memory high for good.
"""

import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import msgspec

from bot.cards.errors import BadFile
from bot.cards.mtgjson import parse_atomic_cards, read_file
from bot.cards.names import by_name
from bot.errors import Refusal

REFUSED = 2  # the exit status when stdout holds a plain message


def build(source: Path, target: Path, stamp: str) -> None:
    cards = by_name(parse_atomic_cards(read_file(source), source.name))
    if not cards:
        raise BadFile(f"{source.name} holds no cards.")
    with closing(sqlite3.connect(target)) as db, db:
        db.execute("CREATE TABLE cards (key TEXT PRIMARY KEY, name TEXT, card BLOB)")
        db.executemany(
            "INSERT INTO cards VALUES (?, ?, ?)",
            ((key, card.name, msgspec.json.encode(card)) for key, card in cards.items()),
        )
        db.execute("CREATE TABLE origin (stamp TEXT)")
        db.execute("INSERT INTO origin VALUES (?)", (stamp,))


if __name__ == "__main__":
    try:
        build(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3])
    except (Refusal, sqlite3.Error) as error:
        sys.stdout.buffer.write(str(error).encode(errors="replace"))
        sys.exit(REFUSED)
