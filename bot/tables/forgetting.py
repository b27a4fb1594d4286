"""Erasing a person. Games that they played stay, for the others, under no name."""

from msgspec import msgpack

from bot.errors import Refusal
from bot.tables import table_talk
from bot.tables.database import Database
from bot.tables.open_tables import OpenTables
from bot.tables.table import Table, read_table

# Every SQL table that names a person does so in a column called one of these.
_COLUMNS_OF_PEOPLE = """
    SELECT tables.name, columns.name
    FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
    WHERE tables.type = 'table' AND columns.name IN ('user', 'viewer')"""


def check(open_tables: OpenTables, user: int) -> None:
    if open_tables.seating(user):
        raise Refusal(
            "You still have a seat. Leave or concede first: /table list shows your tables."
        )


async def forget(open_tables: OpenTables, database: Database, user: int) -> None:
    check(open_tables, user)
    mark = msgpack.encode(user)
    for live in open_tables.tables:
        if not live.damaged and mark in msgpack.encode(live.table):
            async with live.change(by_person=False) as play:
                _anonymize(play.table, user)
    # Outside the transaction, which holds up every table, since this reads all their records.
    found = await database.rows("SELECT id FROM tables WHERE instr(record, ?)", mark)
    async with database.transaction() as db:
        for (table_id,) in found:
            query = "SELECT record FROM tables WHERE id = ?"
            ((record,),) = await db.execute_fetchall(query, (table_id,))
            if (table := read_table(record)) is None:
                continue  # a damaged record is never written to
            _anonymize(table, user)
            await db.execute(
                "UPDATE tables SET record = ? WHERE id = ?", (msgpack.encode(table), table_id)
            )
        for rows, column in await db.execute_fetchall(_COLUMNS_OF_PEOPLE):
            await db.execute(f'DELETE FROM "{rows}" WHERE "{column}" = ?', (user,))
    await database.rows("PRAGMA wal_checkpoint(TRUNCATE)")  # the journal holds the old pages


def _anonymize(table: Table, user: int) -> None:
    place = table.seat_of(user)
    if place is not None:
        seat = table.seats[place]
        seat.name, seat.user, seat.deck = f"Player {place + 1}", None, ""
        seat.forgotten, seat.kept, seat.quiet = True, None, None
        table_talk.erase(table, place)
        table.talk = [remark for remark in table.talk if remark.seat != place]
        if table.treaty is not None and place in table.treaty.terms:
            table.treaty.terms[place] = ""
    table.former = [other for other in table.former if other != user]
    if table.vote is not None and user in (table.vote.newcomer, *table.vote.yes, *table.vote.no):
        table.vote = None
    if table.host == user:
        table.host = next(iter(table.people), 0)
    if table.packs.cube_owner == user:
        table.packs.cube_owner, table.packs.cube, table.packs.title = 0, "a cube", "a cube"
