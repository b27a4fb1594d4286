"""Keeps each game night's message current."""

from contextlib import suppress
from functools import partial

from bot.errors import Refusal
from bot.tables.live import LiveTable
from bot.tables.nights import Night, Nights, Shown
from bot.ui.delivery.faults import Undelivered
from bot.ui.display.board_message import EDITABLE
from bot.ui.display.refresh_job import RefreshJob
from bot.ui.display.table_output import Services
from bot.ui.screen import Screen
from bot.ui.screens import night as screens


class NightMessages:
    def __init__(self, nights: Nights, services: Services) -> None:
        self._nights, self._open_tables = nights, services.open_tables
        self._courier, self._tuning = services.courier, services.tuning
        self._jobs: dict[int, RefreshJob] = {}
        self._showing: dict[int, Screen] = {}
        self._to_repost: set[int] = set()
        self._states: dict[int, object] = {}  # by table: as much of it as the message shows

    async def start(self) -> None:
        self._open_tables.listeners.append(self._table_changed)
        with_tables = {live.table.night for live in self._open_tables.tables}
        for night in {*(await self._nights.unclosed()).values(), *with_tables} - {0}:
            self.wake(night)

    def stop(self) -> None:
        for job in self._jobs.values():
            job.stop()

    def wake(self, night: int, *, repost: bool = False) -> None:
        """With `repost`, it moves to the foot of its channel."""
        if night not in self._jobs:
            self._jobs[night] = RefreshJob(partial(self._update, night), self._tuning.retry_delay)
        if repost:
            self._to_repost.add(night)
        self._jobs[night].now()

    def _table_changed(self, live: LiveTable) -> None:
        table = live.table
        if table.night and self._states.get(live.id) != (table.stage, table.names, _out(live)):
            self._states[live.id] = table.stage, table.names, _out(live)
            self.wake(table.night)
        if table.stage == "over":
            self._states.pop(live.id, None)

    async def screen(self, night: Night) -> Screen:
        tables = []
        for table, summary in await self._nights.tables(night.id):
            live = self._open_tables.in_memory(table.id)
            tables.append(screens.NightTable(table, summary, _out(live) if live else ()))
        return screens.screen(night, tables)

    async def _update(self, night_id: int) -> None:
        job = self._jobs[night_id]
        try:
            night = await self._nights.get(night_id)
            await self._put(night, await self.screen(night))
        except (Undelivered, Refusal) as error:
            if isinstance(error, Refusal) or error.fault == "later":
                job.retry()
            return  # any other fault is tried again at the next change
        job.succeeded()
        tables = (self._open_tables.in_memory(table) for table in night.tables)
        if night.stage == "closed" and not any(t and t.table.stage != "over" for t in tables):
            self._showing.pop(night_id, None)

    async def _put(self, night: Night, screen: Screen) -> None:
        """Edit the message, or replace it if that cannot be done."""
        shown, now = night.shown, self._open_tables.clock()
        stays = shown.message and night.id not in self._to_repost
        if stays and self._showing.get(night.id) == screen:
            return
        self._showing.pop(night.id, None)
        if stays and now - shown.at < EDITABLE:
            try:
                await self._courier.edit(night.channel, shown.message, screen)
                self._showing[night.id] = screen
                return
            except Undelivered as error:
                if error.fault != "message gone":
                    raise
        nonce = f"n{night.channel % 10**9}.{night.id}.{shown.posts}"
        message = await self._courier.post(night.channel, screen, nonce)
        await self._nights.set_shown(night.id, Shown(message, now, shown.posts + 1))
        self._showing[night.id] = screen
        self._to_repost.discard(night.id)
        if shown.message:
            with suppress(Undelivered):
                await self._courier.delete(night.channel, shown.message)


def _out(live: LiveTable) -> list[int]:
    seats = live.view().seats if live.started and not live.damaged else ()
    return [seat.seat for seat in seats if not seat.alive]
