"""How each person likes to play, at every table."""

from functools import partial

from msgspec import msgpack, structs

from bot.engine.state import Stops
from bot.tables.database import Database
from bot.tables.quiet_hours import QuietHours
from bot.tables.table import Record

MOST_MUTED = 20
_CACHED = 2_000
_SAVE = "INSERT OR REPLACE INTO prefs VALUES (?, ?)"


class Prefs(Record):
    always_ask: bool = False
    pay_by_hand: bool = False
    card_pictures: bool = True
    hints: bool = True
    muted: tuple[str, ...] = ()  # cards that are no reason to stop
    met: tuple[str, ...] = ()  # the steps whose hint they have had
    quiet: QuietHours | None = None

    def applied_to(self, stops: Stops) -> Stops:
        return structs.replace(
            stops, always=self.always_ask, pay_by_hand=self.pay_by_hand, muted=self.muted
        )


class Preferences:
    """Every panel reads these, so the newest are kept in memory."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._cache: dict[int, Prefs] = {}

    async def get(self, user: int) -> Prefs:
        if user not in self._cache:
            rows = await self._database.rows("SELECT record FROM prefs WHERE user = ?", user)
            if len(self._cache) >= _CACHED:
                del self._cache[next(iter(self._cache))]
            self._cache.setdefault(
                user, msgpack.decode(rows[0][0], type=Prefs) if rows else Prefs()
            )
        return self._cache[user]

    async def change(self, user: int, **changes: object) -> Prefs:
        prefs = self._cache[user] = structs.replace(await self.get(user), **changes)
        try:
            await self._database.write(_SAVE, user, msgpack.encode(prefs))
        except BaseException:
            self._cache.pop(user, None)
            raise
        return prefs

    async def note_met(self, user: int, step: str, within: float) -> None:
        """It is saved `within` so many seconds. At worst, they have that hint again."""
        prefs = await self.get(user)
        prefs = self._cache[user] = structs.replace(prefs, met=(*prefs.met, step))
        lost = partial(self._cache.pop, user, None)
        self._database.write_soon(_SAVE, user, msgpack.encode(prefs), within=within, lost=lost)

    async def forget(self, user: int) -> None:
        await self._database.write("DELETE FROM prefs WHERE user = ?", user)
        self._cache.pop(user, None)
