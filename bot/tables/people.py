"""What is remembered about a person from one table to the next."""

from cachetools import LRUCache
from msgspec import msgpack, structs

from bot.tables.database import Database
from bot.tables.table import Record

_CACHED = 2_000


class Person(Record):
    dm_channel: int = 0
    dms_closed: bool = False  # remembered, since Discord bans a bot that keeps trying


class People:
    """Every DM reads these, so the latest are kept in memory."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._cache: LRUCache[int, Person] = LRUCache(_CACHED)

    async def get(self, user: int) -> Person:
        """A copy, which `put` saves."""
        if user not in self._cache:
            rows = await self._database.rows("SELECT record FROM people WHERE user = ?", user)
            person = msgpack.decode(rows[0][0], type=Person) if rows else Person()
            self._cache.setdefault(user, person)  # a `put` meanwhile is newer
        return structs.replace(self._cache[user])

    async def put(self, user: int, person: Person) -> None:
        await self._database.write(
            "INSERT OR REPLACE INTO people VALUES (?, ?)", user, msgpack.encode(person)
        )
        self._cache[user] = structs.replace(person)

    def forget(self, user: int) -> None:
        """Once their row has been erased."""
        self._cache.pop(user, None)

    async def try_dms_again(self, user: int) -> None:
        person = await self.get(user)
        if person.dms_closed:
            person.dms_closed = False
            await self.put(user, person)
