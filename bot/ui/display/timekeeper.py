"""Sleeps until a table's next alarm, and sees it through."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bot.engine.prompts import Stale
from bot.errors import Refusal
from bot.tables import seats
from bot.tables.timers import Alarm
from bot.ui.delivery.faults import Undelivered
from bot.ui.display.player_panel import PlayerPanel
from bot.ui.display.refresh_job import RefreshJob
from bot.ui.display.table_output import TableOutput
from bot.ui.screens import notices

PanelOf = Callable[[int], PlayerPanel]

_EARLY = 0.05  # the event loop's clock and the calendar's never quite agree


class Timekeeper:
    def __init__(self, output: TableOutput, player_panel: PanelOf) -> None:
        self._output = output
        self.refresh_job = RefreshJob(partial(self._tick, player_panel), output.tuning.retry_delay)
        self.held = False

    def wake(self, *, afresh: bool = False) -> None:
        if afresh:
            self._output.timers.afresh()
        if self._output.tuning.clocks:
            self.refresh_job.now()

    async def _tick(self, player_panel: PanelOf) -> None:
        timers = self._output.timers
        while not self.held and (alarm := timers.next()):
            wait = alarm.at - self._output.open_tables.clock()
            if wait > _EARLY:
                self.refresh_job.after(wait)
                return
            try:
                await self._ring(alarm, player_panel)
            except Stale:
                return  # the change that got in first has woken this again
            except Refusal:
                self.refresh_job.retry()
                return
            self.refresh_job.succeeded()

    async def _ring(self, alarm: Alarm, player_panel: PanelOf) -> None:
        if alarm.kind == "remind":
            await self._remind(alarm.seat, player_panel)
            return
        await self._output.timers.ring(alarm)
        live = self._output.live
        if alarm.kind == "warn" and not live.started:  # in a game, each panel gives its notice
            with suppress(Undelivered):
                await player_panel(live.table.host).notify(*notices.expiring(live.table))

    async def _remind(self, seat: int, player_panel: PanelOf) -> None:
        """This is also when we learn that someone has left: Discord does not tell us."""
        live = self._output.live
        sitter = live.table.seats[seat]
        self._output.timers.reminded(seat)
        if sitter.user is None or sitter.gone:
            return
        if await self._output.courier.has_left(live.table.guild, sitter.user):
            async with live.change(by_person=False) as play:
                seats.mark_idle(play, seat, gone=True)
        else:
            await player_panel(sitter.user).remind()
