"""What is remembered about a person from one table to the next."""

from msgspec import msgpack

from bot.tables.database import Database
from bot.tables.table import Record


class Person(Record):
    dm_channel: int = 0
    dms_closed: bool = False  # remembered, since Discord bans a bot that keeps trying


class People:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, user: int) -> Person:
        rows = await self._database.rows("SELECT record FROM people WHERE user = ?", user)
        return msgpack.decode(rows[0][0], type=Person) if rows else Person()

    async def put(self, user: int, person: Person) -> None:
        await self._database.write(
            "INSERT OR REPLACE INTO people VALUES (?, ?)", user, msgpack.encode(person)
        )

    async def try_dms_again(self, user: int) -> None:
        person = await self.get(user)
        if person.dms_closed:
            person.dms_closed = False
            await self.put(user, person)
