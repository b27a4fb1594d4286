"""Names that only a set's own file gives: a printing's flavour name, and its foreign names."""

import asyncio
import logging
import sqlite3
import threading
from collections.abc import Collection, Iterable
from contextlib import closing, suppress
from pathlib import Path

from bot.cards.mtgjson import parse_other_names, read_file
from bot.cards.names import name_key
from bot.cards.set_list import is_set_file
from bot.cards.source import Source
from bot.errors import Refusal

log = logging.getLogger(__name__)

FILE_NAME = "printed-names-1.sqlite"  # a new number whenever name_key changes
MOST_FETCHED = 10  # sets that one list may cause to be downloaded
_LARGEST = 50 * 2**20  # a folder may hold whole formats, under names that look like codes
_TABLES = """
    CREATE TABLE IF NOT EXISTS files (code TEXT PRIMARY KEY, stamp TEXT);
    CREATE TABLE IF NOT EXISTS names (key TEXT, name TEXT, PRIMARY KEY (key, name)) WITHOUT ROWID;
"""


class PrintedNames:
    """Each set file on this machine is read once, when a name is first found nowhere else."""

    def __init__(self, source: Source, home: Path) -> None:
        self._source, self._path = source, home / FILE_NAME
        self._lock = asyncio.Lock()
        self._stopping = threading.Event()

    async def find(self, keys: Collection[str], sets: Iterable[str] = ()) -> dict[str, str]:
        """English names, for the keys that stand for just one card. `sets` are likely codes."""
        codes = [code for code in dict.fromkeys(sets) if is_set_file(code)]
        held = await asyncio.to_thread(self._source.held)
        wanted = [code for code in codes if code not in held][:MOST_FETCHED]
        await asyncio.gather(*map(self._fetch, wanted))
        async with self._lock:
            try:
                return await asyncio.to_thread(self._look_up, keys)
            except (OSError, sqlite3.Error) as error:
                log.warning("%s cannot be used, and will be made again: %s", FILE_NAME, error)
                with suppress(OSError):
                    self._path.unlink()
                return {}

    def stop(self) -> None:
        self._stopping.set()

    async def _fetch(self, code: str) -> None:
        with suppress(Refusal):  # the name is then reported as unknown
            await self._source.fetch(code)

    def _look_up(self, keys: Collection[str]) -> dict[str, str]:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self._path)) as db:
            db.executescript(_TABLES)
            self._catch_up(db)
            query = "SELECT min(name) FROM names WHERE key = ? GROUP BY key HAVING count(*) = 1"
            return {key: name for key in keys for (name,) in db.execute(query, (key,))}

    def _catch_up(self, db: sqlite3.Connection) -> None:
        read = dict(db.execute("SELECT code, stamp FROM files"))
        with db:
            for code, path in self._source.held().items():
                stat = path.stat()
                stamp = f"{stat.st_size} {stat.st_mtime_ns}"
                if self._stopping.is_set():
                    return
                if read.get(code) == stamp or not is_set_file(code) or stat.st_size > _LARGEST:
                    continue
                with suppress(Refusal):  # the folder may hold other things
                    names = parse_other_names(read_file(path), path.name)
                    rows = ((name_key(other), name) for other, name in names)
                    db.executemany("INSERT OR IGNORE INTO names VALUES (?, ?)", rows)
                db.execute("INSERT OR REPLACE INTO files VALUES (?, ?)", (code, stamp))
