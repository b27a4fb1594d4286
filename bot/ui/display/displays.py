"""Each table's board and panels, woken after every commit."""

import asyncio
import math
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from bot.tables.database import NotSaved
from bot.tables.live import LiveTable
from bot.ui.delivery.faults import Undelivered
from bot.ui.display.board_message import BoardMessage
from bot.ui.display.player_panel import PlayerPanel
from bot.ui.display.refresh_job import RefreshJob
from bot.ui.display.table_output import Services, TableOutput
from bot.ui.display.timekeeper import Timekeeper
from bot.ui.screen import Screen

OUTAGE = 5  # seconds. Discord drops and resumes every connection now and then, far quicker
STARTING = -1  # in place of a shard, until all have connected for the first time
# After a start, so few messages are made at once that a click finds little ahead of it.
CATCHING_UP = 3
STUCK = 5  # seconds after which the others stop waiting for one of those


class Display:
    """Its parts refer back to it only through their refresh jobs: retiring those frees it."""

    def __init__(self, output: TableOutput, displays: dict[int, "Display"]) -> None:
        self._output, self._displays = output, displays
        self.board = BoardMessage(output, self._board_updated, self._tell_everyone)
        self._board_was: object = None
        self._player_panels: dict[int, PlayerPanel] = {}
        self.timekeeper = Timekeeper(output, self.player_panel)

    def player_panel(self, user: int) -> PlayerPanel:
        if user not in self._player_panels:
            self._player_panels[user] = PlayerPanel(
                self._output, self.board, user, self._release_if_finished, self.timekeeper.wake
            )
        return self._player_panels[user]

    def wake(self) -> None:
        self._wake_panels()  # first, since the game waits for them
        self.board.refresh_job.now()
        self.timekeeper.wake()

    @property
    def refresh_jobs(self) -> list[RefreshJob]:
        return [
            self.board.refresh_job,
            self.timekeeper.refresh_job,
            *(d.refresh_job for d in self._player_panels.values()),
            *(d.shrinking_job for d in self._player_panels.values()),
        ]

    @property
    def seated_panels(self) -> list[PlayerPanel]:
        live = self._output.live
        return [self.player_panel(user) for user in live.table.people] if live.started else []

    def _wake_panels(self) -> None:
        for player_panel in self.seated_panels:
            player_panel.refresh_job.now()

    async def _board_updated(self) -> None:
        if self._board_was != (now := self.board.bearing_on_panels):
            self._board_was = now
            self._wake_panels()
        await self._release_if_finished()

    async def _tell_everyone(self, trouble: str) -> None:
        for user in self._output.live.table.people:
            with suppress(Undelivered):
                await self.player_panel(user).tell(Screen(f"⚠️ {trouble}"))

    async def _release_if_finished(self) -> None:
        live = self._output.live
        if live.table.stage != "over" or self._displays.get(live.id) is not self:
            return
        if self.board.finished and (live.damaged or all(d.finished for d in self.seated_panels)):
            with suppress(NotSaved):
                await self._output.open_tables.release(live)
                self._displays.pop(live.id, None)
                for refresh_job in self.refresh_jobs:
                    refresh_job.retire()


class Displays:
    def __init__(self, services: Services) -> None:
        self._services, self._open_tables = services, services.open_tables
        self._down: dict[int, float] = {STARTING: -math.inf}  # shards, and since when
        self._displays: dict[int, Display] = {}
        self._catching_up: list[asyncio.Task[None]] = []

    async def start(self) -> None:
        """Catch up with whatever was saved but never shown, and follow every change."""
        for live in self._open_tables.tables:
            output = TableOutput(live, self._services)
            output.rows = await self._open_tables.store.shown(live.id)
            self._open(output)
        self._open_tables.listeners.append(self._changed)
        displays = self._displays.values()
        for display in displays:
            display.timekeeper.wake()
        player_panels = [
            player_panel.refresh_job
            for display in displays
            for player_panel in display.seated_panels
        ]
        boards = iter([display.board.refresh_job for display in displays])
        # Panels wait for pictures and boards for the rate limit, so one board goes alongside them.
        lanes = [*[chain(player_panels, boards)] * CATCHING_UP, boards]
        self._catching_up = [asyncio.create_task(_catch_up(lane)) for lane in lanes]

    def stop(self) -> None:
        for task in self._catching_up:
            task.cancel()
        for display in self._displays.values():
            for refresh_job in display.refresh_jobs:
                refresh_job.stop()

    def disconnected(self, shard: int) -> None:
        """No click can arrive, so no clock may run out."""
        self._down.setdefault(shard, self._open_tables.clock())
        for display in self._displays.values():
            display.timekeeper.held = True

    def connected(self, shard: int) -> None:
        now = self._open_tables.clock()
        outage = now - self._down.pop(shard, now) >= OUTAGE
        for display in self._displays.values():
            display.timekeeper.held = bool(self._down)
            display.timekeeper.wake(afresh=outage)

    def of(self, live: LiveTable) -> Display | None:
        """None once a table's end has been announced."""
        return self._displays.get(live.id)

    def _changed(self, live: LiveTable) -> None:
        if live.id not in self._displays:
            self._open(TableOutput(live, self._services))
        self._displays[live.id].wake()

    def _open(self, output: TableOutput) -> None:
        display = self._displays[output.live.id] = Display(output, self._displays)
        display.timekeeper.held = bool(self._down)


async def _catch_up(due: Iterator[RefreshJob]) -> None:
    for refresh_job in due:
        await refresh_job.see_through(STUCK)
