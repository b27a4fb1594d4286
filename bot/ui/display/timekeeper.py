"""Sleeps until a table's next alarm, and sees it through."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bot.engine.prompts import Stale
from bot.errors import Refusal
from bot.tables import seats
from bot.tables.timers import Alarm
from bot.ui.delivery.faults import Undelivered
from bot.ui.display.player_panel import Desk
from bot.ui.display.refresh_job import Chore
from bot.ui.display.table_output import Outlet
from bot.ui.screens import notices

DeskOf = Callable[[int], Desk]

_EARLY = 0.05  # the event loop's clock and the calendar's never quite agree


class Timekeeper:
    def __init__(self, outlet: Outlet, desk: DeskOf) -> None:
        self._outlet = outlet
        self.chore = Chore(partial(self._tick, desk), outlet.tuning.retry_delay)
        self.held = False

    def wake(self, *, afresh: bool = False) -> None:
        if afresh:
            self._outlet.timers.afresh()
        if self._outlet.tuning.clocks:
            self.chore.now()

    async def _tick(self, desk: DeskOf) -> None:
        timers = self._outlet.timers
        while not self.held and (alarm := timers.next()):
            wait = alarm.at - self._outlet.hall.clock()
            if wait > _EARLY:
                self.chore.after(wait)
                return
            try:
                await self._ring(alarm, desk)
            except Stale:
                return  # the change that got in first has woken this again
            except Refusal:
                self.chore.retry()
                return
            self.chore.succeeded()

    async def _ring(self, alarm: Alarm, desk: DeskOf) -> None:
        if alarm.kind == "remind":
            await self._remind(alarm.seat, desk)
            return
        await self._outlet.timers.ring(alarm)
        live = self._outlet.live
        if alarm.kind == "warn" and not live.started:  # in a game, each desk gives its notice
            with suppress(Undelivered):
                await desk(live.table.host).notify(*notices.expiring(live.table))

    async def _remind(self, seat: int, desk: DeskOf) -> None:
        """This is also when we learn that someone has left: Discord does not tell us."""
        live = self._outlet.live
        sitter = live.table.seats[seat]
        self._outlet.timers.reminded(seat)
        if sitter.user is None or sitter.gone:
            return
        if await self._outlet.courier.has_left(live.table.guild, sitter.user):
            async with live.change(by_person=False) as play:
                seats.mark_idle(play, seat, gone=True)
        else:
            await desk(sitter.user).remind()
