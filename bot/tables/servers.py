"""What a server's managers have chosen for its tables."""

from collections.abc import Callable

from msgspec import field, msgpack

from bot.errors import Refusal
from bot.tables.database import Database
from bot.tables.pace import PaceName
from bot.tables.table import Record

MOST_CHANNELS = 25


class HouseRules(Record):
    set_code: str | None = None
    pace: PaceName | None = None
    channels: list[int] = field(default_factory=list)  # for tables; none means anywhere

    def allow(self, channel: int) -> None:
        if channel in self.channels:
            return
        if len(self.channels) >= MOST_CHANNELS:
            raise Refusal(f"The list takes {MOST_CHANNELS} channels. Disallow one first.")
        self.channels.append(channel)


class Servers:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, guild: int) -> HouseRules:
        rows = await self._database.rows("SELECT record FROM servers WHERE guild = ?", guild)
        return msgpack.decode(rows[0][0], type=HouseRules) if rows else HouseRules()

    async def change(self, guild: int, edit: Callable[[HouseRules], None]) -> HouseRules:
        """In one transaction, so that two managers do not undo each other."""
        async with self._database.transaction() as db:
            query = "SELECT record FROM servers WHERE guild = ?"
            rows = list(await db.execute_fetchall(query, (guild,)))
            rules = msgpack.decode(rows[0][0], type=HouseRules) if rows else HouseRules()
            edit(rules)
            await db.execute(
                "INSERT OR REPLACE INTO servers VALUES (?, ?)", (guild, msgpack.encode(rules))
            )
        return rules
