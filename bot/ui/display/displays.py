"""Each table's board and desks, woken after every commit."""

from contextlib import suppress

from bot.tables.database import NotSaved
from bot.tables.live import LiveTable
from bot.ui.delivery.faults import Undelivered
from bot.ui.display.board import Board
from bot.ui.display.desk import Desk
from bot.ui.display.outlet import Means, Outlet
from bot.ui.display.timekeeper import Timekeeper
from bot.ui.screen import Screen

OUTAGE = 5  # seconds. Discord drops and resumes every connection now and then, far quicker


class Display:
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

    def stop(self) -> None:
        self.board.chore.stop()
        self.timekeeper.chore.stop()
        for desk in self._desks.values():
            desk.chore.stop()

    def _wake_desks(self) -> None:
        if self._outlet.live.started:
            for user in self._outlet.live.table.people:
                self.desk(user).chore.now()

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
        players = live.table.people if live.started and not live.damaged else []
        if self.board.finished and all(self.desk(user).finished for user in players):
            with suppress(NotSaved):
                await self._outlet.hall.release(live)
                self._displays.pop(live.id, None)


class Displays:
    def __init__(self, means: Means) -> None:
        self._means, self._hall = means, means.hall
        self._down: dict[int, float] = {}  # shards, and since when
        self._displays: dict[int, Display] = {}

    async def start(self) -> None:
        """Catch up with whatever was saved but never shown, and follow every change."""
        for live in self._hall.tables:
            outlet = Outlet(live, self._means)
            outlet.rows = await self._hall.store.shown(live.id)
            self._displays[live.id] = Display(outlet, self._displays)
        self._hall.listeners.append(self._changed)
        for display in self._displays.values():
            display.wake()

    def stop(self) -> None:
        for display in self._displays.values():
            display.stop()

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
