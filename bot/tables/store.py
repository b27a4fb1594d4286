"""The rows that make up a table: its record, its game, its log and its messages."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from msgspec import msgpack

from bot.engine.events import Event
from bot.engine.setup import Setup
from bot.tables import finished_games, nights
from bot.tables.batches import Batch
from bot.tables.database import Database
from bot.tables.moments import Moment
from bot.tables.table import Packs, Record, Rules, Table, read_table

_EVENT = msgpack.Decoder(Event)
_SET_SHOWN = "INSERT OR REPLACE INTO shown VALUES (?, ?, ?)"


@dataclass(frozen=True)
class Saved:
    table: Table
    setup: bytes | None
    save: bytes | None
    logged: int  # how many events the log holds
    readable: bool  # if not, `table` only says where it stood


@dataclass(frozen=True)
class Change:
    """All that one commit writes."""

    table: Table
    events: Sequence[Event]
    first_place: int  # of those, in the log
    setup: Setup | None = None  # once, as the game starts
    save: bytes | None = None
    turn: int = 0
    moment: Moment | None = None
    undone_from: int | None = None
    results: Mapping[int, str] = field(default_factory=dict)  # by user, as the game ends
    boards: Mapping[int, bytes] = field(default_factory=dict)  # saves, by the turn that ended
    ending: finished_games.Ending | None = None


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, table: Table) -> None:
        """Store a new table, and give it its id."""
        async with self._database.transaction() as db:
            cursor = await db.execute(
                "INSERT INTO tables (guild, channel, stage, record) VALUES (?, ?, ?, ?)",
                (table.guild, table.channel, table.stage, msgpack.encode(table)),
            )
            table.id = cursor.lastrowid or 0
            if table.night:
                await nights.note_seated(db, table)

    async def commit(self, change: Change) -> None:
        """Write all of one change, or none of it."""
        table, setup, save, events = change.table, change.setup, change.save, change.events
        async with self._database.batch() as db:
            db.execute(
                "UPDATE tables SET stage = ?, record = ? WHERE id = ?",
                (table.stage, msgpack.encode(table), table.id),
            )
            if setup is not None:
                db.execute("INSERT INTO setups VALUES (?, ?)", (table.id, msgpack.encode(setup)))
                db.executemany(
                    "INSERT INTO players VALUES (?, ?)", [(user, table.id) for user in table.people]
                )
            _keep_moments(db, change)
            _record_results(db, change)
            finished_games.keep_boards(db, table.id, change.boards)
            if change.ending is not None:
                finished_games.record(db, table, change.ending)
                nights.note_ended(db, table)
            if setup is not None or table.stage == "over":  # the lobby's sealed pools
                db.execute("DELETE FROM builds WHERE table_id = ?", (table.id,))
            if save is not None:
                db.execute("INSERT OR REPLACE INTO saves VALUES (?, ?)", (table.id, save))
            if events:
                placed = enumerate(events, change.first_place)
                rows = [(table.id, place, msgpack.encode(event)) for place, event in placed]
                db.executemany("INSERT INTO events VALUES (?, ?, ?)", rows)

    async def load(self, table_id: int) -> Saved | None:
        rows = await self._database.rows(
            """SELECT guild, channel, stage, record, setup, save,
                      (SELECT count(*) FROM events WHERE table_id = id)
               FROM tables LEFT JOIN setups ON setups.table_id = id
                           LEFT JOIN saves ON saves.table_id = id
               WHERE id = ?""",
            table_id,
        )
        if not rows:
            return None
        guild, channel, stage, record, setup, save, logged = rows[0]
        read = read_table(record)
        table = read or Table(0, guild, channel, 0, Rules(), Packs("", "", 0, 0, 0))
        table.id, table.stage = table_id, stage
        return Saved(table, setup, save, logged, readable=read is not None)

    async def events(self, table_id: int, first_place: int = 0) -> list[Event]:
        rows = await self._database.rows(
            "SELECT event FROM events WHERE table_id = ? AND place >= ? ORDER BY place",
            table_id,
            first_place,
        )
        return [_EVENT.decode(event) for (event,) in rows]

    async def moments(self, table_id: int) -> list[Moment]:
        rows = await self._database.rows(
            "SELECT record FROM moments WHERE table_id = ? ORDER BY id", table_id
        )
        return [msgpack.decode(record, type=Moment) for (record,) in rows]

    async def save_at(self, table_id: int, moment_id: int) -> bytes | None:
        rows = await self._database.rows(
            "SELECT save FROM moments WHERE table_id = ? AND id = ?", table_id, moment_id
        )
        return rows[0][0] if rows else None

    async def unfinished(self) -> list[int]:
        """Tables that are open, or whose end has yet to be announced."""
        rows = await self._database.rows("SELECT id FROM tables WHERE NOT announced")
        return [table_id for (table_id,) in rows]

    async def latest_game(self, channel: int, user: int) -> int | None:
        """The last game played in a channel or, failing that, by a person."""
        rows = await self._database.rows(
            """SELECT coalesce(
                   (SELECT max(id) FROM tables JOIN saves ON table_id = id WHERE channel = ?),
                   (SELECT max(table_id) FROM players WHERE user = ?))""",
            channel,
            user,
        )
        latest: int | None = rows[0][0]
        return latest

    async def abandon(self, table_id: int) -> None:
        """Free a damaged table's channel, and leave what it saved as it is."""
        await self._database.write("UPDATE tables SET stage = 'over' WHERE id = ?", table_id)

    async def mark_announced(self, table_id: int) -> None:
        await self._database.write("UPDATE tables SET announced = 1 WHERE id = ?", table_id)

    async def shown(self, table_id: int) -> dict[int, bytes]:
        rows = await self._database.rows(
            "SELECT viewer, record FROM shown WHERE table_id = ?", table_id
        )
        return dict(rows)

    async def set_shown(self, table_id: int, viewer: int, record: Record) -> None:
        await self._database.write(_SET_SHOWN, table_id, viewer, msgpack.encode(record))

    def set_shown_soon(
        self, table_id: int, viewer: int, row: bytes, within: float, lost: Callable[[], object]
    ) -> None:
        """See `Database.write_soon`."""
        self._database.write_soon(_SET_SHOWN, table_id, viewer, row, within=within, lost=lost)


def _keep_moments(db: Batch, change: Change) -> None:
    """Call before the new save is written: a moment takes the one that it replaces."""
    table, moment = change.table, change.moment
    if moment is not None:
        db.execute(
            "INSERT INTO moments SELECT table_id, ?, ?, ?, save FROM saves WHERE table_id = ?",
            (moment.id, moment.turn, msgpack.encode(moment), table.id),
        )
    first_gone = 0 if table.stage == "over" else change.undone_from
    if first_gone is not None:
        query = "DELETE FROM moments WHERE table_id = ? AND id >= ?"
        db.execute(query, (table.id, first_gone))
    elif any(event.kind == "turn" for event in change.events):
        query = "DELETE FROM moments WHERE table_id = ? AND turn < ?"
        db.execute(query, (table.id, change.turn - 1))


def _record_results(db: Batch, change: Change) -> None:
    table = change.table
    with_bots = any(seat.was_bot for seat in table.seats)
    for user, result in change.results.items():
        db.execute(
            "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?)",
            (user, table.id, table.guild, table.rules.format, result, with_bots, change.turn),
        )
        db.execute("INSERT OR IGNORE INTO players VALUES (?, ?)", (user, table.id))
