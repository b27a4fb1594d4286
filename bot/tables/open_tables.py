"""Every open table, and the limits on them."""

import asyncio
import logging
from collections.abc import Callable

from bot.errors import Refusal
from bot.tables import lobby
from bot.tables.live import LiveTable
from bot.tables.searcher import Searcher
from bot.tables.store import Store
from bot.tables.table import Packs, Rules, Table

log = logging.getLogger(__name__)

TABLES_A_PERSON = 5
TABLES_A_SERVER = 25
TAKEN = "There is a table here already. /status shows it."


class OpenTables:
    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self.store = store
        self.clock = clock
        self.listeners: list[Callable[[LiveTable], None]] = []  # called after every commit
        # Computer players move at once, so someone alone with them can plan only if they wait.
        self.wait_for_plans = False
        self.searcher = Searcher()
        self._tables: dict[int, LiveTable] = {}
        self._seating = asyncio.Lock()  # the limits span tables

    @property
    def tables(self) -> list[LiveTable]:
        """Those in memory: open, or over with their end still to be announced."""
        return list(self._tables.values())

    def _open(self) -> list[LiveTable]:
        return [live for live in self._tables.values() if live.table.stage != "over"]

    def in_channel(self, channel: int) -> LiveTable | None:
        return next((live for live in self._open() if live.table.channel == channel), None)

    def in_server(self, guild: int) -> list[LiveTable]:
        return [live for live in self._open() if live.table.guild == guild]

    def seating(self, user: int) -> list[LiveTable]:
        """The tables where a person waits to start, or is still in the game."""
        return [live for live in self._open() if _sits(live, user)]

    def in_memory(self, table_id: int) -> LiveTable | None:
        return self._tables.get(table_id)

    async def find(self, table_id: int) -> LiveTable:
        """Any table, however long ago it ended."""
        live = self._tables.get(table_id) or await self._load(table_id)
        if live is None:
            raise Refusal("That table no longer exists.")
        return live

    async def restore(self) -> None:
        for table_id in await self.store.unfinished():
            try:
                if live := await self._load(table_id):
                    self._tables[table_id] = live  # first, so that it can at least be ended
                    await live.catch_up()
            except Exception:
                log.exception("Table %d could not be restored", table_id)

    async def release(self, live: LiveTable) -> None:
        """Forget a table whose end everyone has been told of."""
        await self.store.mark_announced(live.id)
        self._tables.pop(live.id, None)

    def check_room(self, guild: int, user: int) -> None:
        if len(self.in_server(guild)) >= TABLES_A_SERVER:
            raise Refusal(f"A server can have {TABLES_A_SERVER} tables. /table list shows them.")
        self.check_person(user)

    def may_sit(self, user: int) -> bool:
        return len(self.seating(user)) < TABLES_A_PERSON

    def check_person(self, user: int, who: str = "You") -> None:
        if not self.may_sit(user):
            raise Refusal(f"{who} can sit at {TABLES_A_PERSON} tables. /table list shows them.")

    async def create(
        self, guild: int, channel: int, host: int, name: str, rules: Rules, packs: Packs
    ) -> LiveTable:
        table = Table(0, guild, channel, host, rules, packs)
        lobby.join(table, host, name)
        return await self.add(table)

    async def add(self, table: Table) -> LiveTable:
        """Open a lobby with whoever is seated in it already."""
        async with self._seating:
            for user in table.people:
                self.check_room(table.guild, user)
            if self.in_channel(table.channel):
                raise Refusal(TAKEN)
            table.touched = self.clock()
            await self.store.add(table)
            live = self._tables[table.id] = LiveTable(
                table, self.store, self.clock, self._changed, self.wait_for_plans, self.searcher
            )
        self._changed(live)
        return live

    async def join(self, live: LiveTable, user: int, name: str) -> None:
        lobby.require_lobby(live.table)  # at once: a running game may hold its lock for seconds
        async with self._seating, live.change() as play:
            lobby.join(play.table, user, name)
            self.check_person(user)

    async def _load(self, table_id: int) -> LiveTable | None:
        saved = await self.store.load(table_id)
        if saved is None:
            return None
        live = LiveTable(
            saved.table, self.store, self.clock, self._changed, self.wait_for_plans, self.searcher
        )
        await live.restore(saved)
        return live

    def _changed(self, live: LiveTable) -> None:
        if live.id in self._tables:
            for listener in self.listeners:
                listener(live)


def _sits(live: LiveTable, user: int) -> bool:
    seat = live.table.seat_of(user)
    return seat is not None and (not live.started or live.view().seats[seat].alive)
