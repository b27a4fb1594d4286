"""Each table's board and desks, woken after every commit."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from bot.tables.database import NotSaved
from bot.tables.live import LiveTable
from bot.ui.delivery.faults import Undelivered
from bot.ui.display.board_message import Board
from bot.ui.display.player_panel import Desk
from bot.ui.display.refresh_job import Chore
from bot.ui.display.table_output import Means, Outlet
from bot.ui.display.timekeeper import Timekeeper
from bot.ui.screen import Screen

OUTAGE = 5  # seconds. Discord drops and resumes every connection now and then, far quicker
# After a start, so few messages are made at once that a click finds little ahead of it.
CATCHING_UP = 3
STUCK = 5  # seconds after which the others stop waiting for one of those


class Display:
    """Its parts refer back to it only through their chores, so retiring those frees the table."""

    def __init__(self, outlet: Outlet, displays: dict[int, "Display"]) -> None:
        self._outlet, self._displays = outlet, displays
        self.board = Board(outlet, self._board_updated, self._tell_everyone)
        self._desks: dict[int, Desk] = {}
        self.timekeeper = Timekeeper(outlet, self.desk)

    def desk(self, user: int) -> Desk:
        if user not in self._desks:
            self._desks[user] = Desk(
                self._outlet, self.board, user, self._release_if_finished, self.timekeeper.wake
            )
        return self._desks[user]

    def wake(self) -> None:
        self._wake_desks()  # first, since the game waits for them
        self.board.chore.now()
        self.timekeeper.wake()

    @property
    def chores(self) -> list[Chore]:
        return [self.board.chore, self.timekeeper.chore, *(d.chore for d in self._desks.values())]

    @property
    def players_desks(self) -> list[Desk]:
        live = self._outlet.live
        return [self.desk(user) for user in live.table.people] if live.started else []

    def _wake_desks(self) -> None:
        for desk in self.players_desks:
            desk.chore.now()

    async def _board_updated(self) -> None:
        self._wake_desks()
        await self._release_if_finished()

    async def _tell_everyone(self, trouble: str) -> None:
        for user in self._outlet.live.table.people:
            with suppress(Undelivered):
                await self.desk(user).tell(Screen(f"⚠️ {trouble}"))

    async def _release_if_finished(self) -> None:
        live = self._outlet.live
        if live.table.stage != "over" or self._displays.get(live.id) is not self:
            return
        if self.board.finished and (live.damaged or all(d.finished for d in self.players_desks)):
            with suppress(NotSaved):
                await self._outlet.hall.release(live)
                self._displays.pop(live.id, None)
                for chore in self.chores:
                    chore.retire()


class Displays:
    def __init__(self, means: Means) -> None:
        self._means, self._hall = means, means.hall
        self._down: dict[int, float] = {}  # shards, and since when
        self._displays: dict[int, Display] = {}
        self._catching_up: list[asyncio.Task[None]] = []

    async def start(self) -> None:
        """Catch up with whatever was saved but never shown, and follow every change."""
        for live in self._hall.tables:
            outlet = Outlet(live, self._means)
            outlet.rows = await self._hall.store.shown(live.id)
            self._displays[live.id] = Display(outlet, self._displays)
        self._hall.listeners.append(self._changed)
        displays = self._displays.values()
        for display in displays:
            display.timekeeper.wake()
        desks = [desk.chore for display in displays for desk in display.players_desks]
        boards = iter([display.board.chore for display in displays])
        # Desks wait for the easel and boards for the rate limit, so one board goes alongside them.
        lanes = [*[chain(desks, boards)] * CATCHING_UP, boards]
        self._catching_up = [asyncio.create_task(_catch_up(lane)) for lane in lanes]

    def stop(self) -> None:
        for task in self._catching_up:
            task.cancel()
        for display in self._displays.values():
            for chore in display.chores:
                chore.stop()

    def disconnected(self, shard: int) -> None:
        """No click can arrive, so no clock may run out."""
        self._down.setdefault(shard, self._hall.clock())
        for display in self._displays.values():
            display.timekeeper.held = True

    def connected(self, shard: int) -> None:
        now = self._hall.clock()
        outage = now - self._down.pop(shard, now) >= OUTAGE
        for display in self._displays.values():
            display.timekeeper.held = bool(self._down)
            display.timekeeper.wake(afresh=outage)

    def of(self, live: LiveTable) -> Display | None:
        """None once a table's end has been announced."""
        return self._displays.get(live.id)

    def _changed(self, live: LiveTable) -> None:
        if live.id not in self._displays:
            self._displays[live.id] = Display(Outlet(live, self._means), self._displays)
        self._displays[live.id].wake()


async def _catch_up(due: Iterator[Chore]) -> None:
    for chore in due:
        await chore.see_through(STUCK)
