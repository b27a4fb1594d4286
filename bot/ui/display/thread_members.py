"""Players join their table's thread, or it would be missing from their list of channels."""

import asyncio
from contextlib import suppress

from bot.tables.live import LiveTable
from bot.tables.open_tables import OpenTables
from bot.ui.delivery.courier import Courier
from bot.ui.delivery.faults import Undelivered


class ThreadMembers:
    """Each person is added once, so they may leave the thread."""

    def __init__(self, courier: Courier) -> None:
        self._courier = courier
        self._seated: dict[int, set[int]] = {}
        self._adding: set[asyncio.Task[None]] = set()

    def start(self, open_tables: OpenTables) -> None:
        self._seated = {live.id: set(live.table.people) for live in open_tables.tables}
        open_tables.listeners.append(self._changed)

    def _changed(self, live: LiveTable) -> None:
        table = live.table
        before = self._seated.pop(live.id, set())
        if table.stage == "over":
            return
        self._seated[live.id] = before.union(table.people)
        newcomers = [user for user in table.people if user not in before]
        if newcomers and self._courier.is_thread(table.channel):
            task = asyncio.create_task(self._add(table.channel, newcomers))
            self._adding.add(task)
            task.add_done_callback(self._adding.discard)

    def stop(self) -> None:
        for task in self._adding:
            task.cancel()

    async def _add(self, thread: int, users: list[int]) -> None:
        for user in users:
            with suppress(Undelivered):
                await self._courier.add_to_thread(thread, user)
