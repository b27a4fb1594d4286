"""A game night: who waits for a seat, and the tables that it has opened."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar
from weakref import WeakValueDictionary

import aiosqlite
from msgspec import msgpack

from bot.errors import Refusal
from bot.formats import FORMATS, FormatInfo
from bot.tables.batches import Batch
from bot.tables.database import Database
from bot.tables.finished_games import Summary
from bot.tables.pace import DAY
from bot.tables.table import LONGEST_NAME, Packs, Record, Rules, Table, one_line, read_table

T = TypeVar("T")

MOST_WAITING = 60
MOST_TABLES = 30  # in one night
NIGHTS_A_SERVER = 3
CLOSED = "This night has ended. /night opens another."
# Teams have to be picked, and decks chosen, so those formats need a lobby.
NIGHT_FORMATS = {name: info for name, info in FORMATS.items() if info.packs and not info.teams}


class Shown(Record):
    message: int = 0
    at: float = 0
    posts: int = 0


@dataclass(frozen=True)
class Night:
    id: int
    guild: int
    channel: int
    stage: Literal["sign-up", "running", "closed"]
    rules: Rules
    packs: Packs
    host: int | None  # None once they have asked to be erased
    waiting: dict[int, str]  # names by user, in the order of arrival
    tables: list[int]
    shown: Shown

    @property
    def format(self) -> FormatInfo:
        return FORMATS[self.rules.format]


def split(people: Sequence[T], most: int) -> list[Sequence[T]]:
    """As few tables as seat everyone, and as even as can be: nine are five and four."""
    tables = -(-len(people) // most)
    return [people[first::tables] for first in range(tables)]


async def note_seated(db: aiosqlite.Connection, table: Table) -> None:
    """With the table's own row, so that a restart finds nobody both seated and waiting."""
    await db.execute("INSERT INTO night_tables VALUES (?, ?)", (table.night, table.id))
    await db.executemany(
        "DELETE FROM night_queue WHERE night = ? AND user = ?",
        [(table.night, user) for user in table.people],
    )


def note_ended(db: Batch, table: Table) -> None:
    """Its players may want another game, so the night's last day begins again."""
    query = "UPDATE nights SET touched = max(touched, ?) WHERE id = ?"
    db.execute(query, (table.touched, table.night))


class Nights:
    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self._database, self._clock = database, clock
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def lock(self, night: int) -> asyncio.Lock:
        """Held while its queue is read and changed, so that nobody is seated twice."""
        return self._locks.setdefault(night, asyncio.Lock())

    async def open(self, guild: int, channel: int, host: int, rules: Rules, packs: Packs) -> int:
        async with self._database.transaction() as db:
            query = "SELECT channel FROM nights WHERE guild = ? AND stage != 'closed'"
            channels = [other for (other,) in await db.execute_fetchall(query, (guild,))]
            if channel in channels:
                raise Refusal("This channel has a night already. /night shows it.")
            if len(channels) >= NIGHTS_A_SERVER:
                raise Refusal(f"A server can have {NIGHTS_A_SERVER} nights at once.")
            cursor = await db.execute(
                "INSERT INTO nights VALUES (NULL, ?, ?, 'sign-up', ?, ?, ?, NULL)",
                (guild, channel, self._clock(), msgpack.encode(rules), msgpack.encode(packs)),
            )
            await db.execute("INSERT INTO night_hosts VALUES (?, ?)", (cursor.lastrowid, host))
        return cursor.lastrowid or 0

    async def get(self, night: int) -> Night:
        rows = await self._database.rows(
            """SELECT guild, channel, stage, rules, packs, user, shown
               FROM nights LEFT JOIN night_hosts ON night = id WHERE id = ?""",
            night,
        )
        if not rows:
            raise Refusal(CLOSED)
        guild, channel, stage, rules, packs, host, shown = rows[0]
        waiting = await self._database.rows(
            "SELECT user, name FROM night_queue WHERE night = ? ORDER BY id", night
        )
        tables = await self._database.rows(
            "SELECT table_id FROM night_tables WHERE night = ? ORDER BY table_id", night
        )
        return Night(
            night,
            guild,
            channel,
            stage,
            msgpack.decode(rules, type=Rules),
            msgpack.decode(packs, type=Packs),
            host,
            dict(waiting),
            [table for (table,) in tables],
            msgpack.decode(shown, type=Shown) if shown else Shown(),
        )

    async def unclosed(self) -> dict[int, int]:
        """Their ids, by channel."""
        query = "SELECT channel, id FROM nights WHERE stage != 'closed'"
        return dict(await self._database.rows(query))

    async def untouched(self) -> list[int]:
        """Those that are due to close by themselves."""
        query = """SELECT id FROM nights WHERE stage != 'closed' AND touched < ? AND NOT EXISTS (
                       SELECT * FROM night_tables JOIN tables ON tables.id = table_id
                       WHERE night = nights.id AND tables.stage != 'over')"""
        return [night for (night,) in await self._database.rows(query, self._clock() - DAY)]

    async def tables(self, night: int) -> list[tuple[Table, Summary | None]]:
        rows = await self._database.rows(
            """SELECT id, stage, record, summary FROM night_tables JOIN tables ON id = table_id
               LEFT JOIN games USING (table_id) WHERE night = ? ORDER BY id""",
            night,
        )
        found = []
        for table_id, stage, stored, summary in rows:
            if table := read_table(stored):
                table.id, table.stage = table_id, stage
                found.append((table, msgpack.decode(summary, type=Summary) if summary else None))
        return found

    async def enqueue(self, night: Night, user: int, name: str) -> None:
        if user in night.waiting:
            raise Refusal("You're on the list already.")
        if len(night.waiting) >= MOST_WAITING:
            raise Refusal(f"The list is full: it takes {MOST_WAITING} people.")
        async with self._database.batch() as db:
            row = night.id, user, one_line(name)[:LONGEST_NAME].strip() or "Player"
            db.execute("INSERT INTO night_queue VALUES (NULL, ?, ?, ?)", row)
            db.execute("UPDATE nights SET touched = ? WHERE id = ?", (self._clock(), night.id))

    async def dequeue(self, night: int, user: int) -> bool:
        query = "DELETE FROM night_queue WHERE night = ? AND user = ?"
        return bool(await self._database.write(query, night, user))

    async def start(self, night: int) -> None:
        query = "UPDATE nights SET stage = 'running', touched = ? WHERE id = ?"
        await self._database.write(query, self._clock(), night)

    async def close(self, night: int) -> None:
        """Its tables play on."""
        async with self._database.batch() as db:
            db.execute("UPDATE nights SET stage = 'closed' WHERE id = ?", (night,))
            db.execute("DELETE FROM night_queue WHERE night = ?", (night,))

    async def set_shown(self, night: int, shown: Shown) -> None:
        query = "UPDATE nights SET shown = ? WHERE id = ?"
        await self._database.write(query, msgpack.encode(shown), night)
