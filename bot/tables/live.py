"""A table in memory. Changes go through its lock, and show only once they are committed."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

import msgspec

from bot.engine.events import Event, mark
from bot.engine.game import Game
from bot.engine.prompts import Input, Prompt, Stale
from bot.engine.refusals import why_not
from bot.engine.setup import Setup
from bot.engine.sight import view
from bot.engine.views import View
from bot.errors import Refusal
from bot.games import load_game
from bot.tables.play import Play
from bot.tables.store import Saved, Store
from bot.tables.table import Table

log = logging.getLogger(__name__)

RECENT_EVENTS = 200
DAMAGED = (
    "This table's save can't be opened: it is damaged, or a newer release of the bot wrote it. "
    "It has been left as it is. /table end frees the channel."
)


class LiveTable:
    def __init__(
        self,
        table: Table,
        store: Store,
        clock: Callable[[], float],
        changed: Callable[["LiveTable"], None],
    ) -> None:
        self.table = table  # as last committed: read it freely, change it through `change`
        self.damaged = False
        self.logged = 0
        self.recent: list[Event] = []
        self.waited: frozenset[int] = frozenset()  # secret: it includes those who may respond
        self.bot_manual: Prompt | None = None  # a bot's ✋ ability, which any person may work
        self._store, self._clock, self._changed = store, clock, changed
        self._lock = asyncio.Lock()
        self._game: Game | None = None
        self._save = b""
        self._views: dict[int | None, View] = {}
        self._waits: list[int] = []

    @property
    def id(self) -> int:
        return self.table.id

    @property
    def started(self) -> bool:
        return bool(self._views)

    def view(self, seat: int | None = None) -> View:
        """What a person's seat, or an onlooker, knows of the last committed state."""
        if self.damaged:
            raise Refusal(DAMAGED)
        if not self._views:
            over = self.table.stage == "over"
            raise Refusal("This table has closed." if over else "The game hasn't started yet.")
        return self._views[seat]

    async def history(self, first_place: int = 0) -> list[Event]:
        """The log, secrets included: pass it through `events_for`."""
        return await self._store.events(self.id, first_place)

    async def why_not(self, seat: int, card: int) -> str:
        async with self._lock:
            return why_not(Play(self.table, self._game).running(), seat, card)

    @asynccontextmanager
    async def change(self) -> AsyncIterator[Play]:
        """The one way to change a table: all of it is committed, or none of it happened."""
        async with self._lock:
            if self.damaged:
                raise Refusal(DAMAGED)
            play = Play(self.table.copy(), self._game)
            try:
                yield play
                await play.play_on()
                await self._commit(play)
            except BaseException as error:
                if self._game is not None and (play.moved or not isinstance(error, Refusal)):
                    self._game = _reopen(self._game.setup, self._save)
                raise
        self._changed(self)

    async def act(self, given: Input) -> list[Event]:
        async with self.change() as play:
            await play.apply(given)
        return play.events

    async def finish_for_bot(self, seat: int, prompt_id: str, *, skipped: bool) -> None:
        async with self.change() as play:
            prompt = self.bot_manual
            if prompt is None or prompt.id != prompt_id or not self.view().seats[seat].alive:
                raise Stale("That ability has been dealt with.")
            did = "skips" if skipped else "has worked"
            play.say(f"{mark(seat)} {did} {mark(prompt.seat)}'s manual ability.")
            await play.apply(prompt.default_answer())

    async def end(self) -> None:
        """Close the table with no result."""
        if self.damaged:
            await self._store.abandon(self.id)
            self.table.stage = "over"
            self._changed(self)
            return
        async with self.change() as play:
            if play.table.stage == "over":
                raise Refusal("This table has already closed.")
            play.table.stage = "over"

    async def _commit(self, play: Play) -> None:
        table, game = play.table, play.game
        table.version += 1
        table.touched = self._clock()
        if game is None or not play.moved:
            await self._store.commit(table, None, None, play.events, self.logged)
        else:
            if _waits(game) != self._waits:
                table.waiting_since = table.touched
            # Built first, so that a state that cannot be shown is never saved.
            save, views = game.save(), _views(table, game)
            setup = game.setup if self._game is None else None
            await self._store.commit(table, setup, save, play.events, self.logged)
            self._adopt(table, game, save, views)
        self.table = table
        self.logged += len(play.events)
        self.recent = (self.recent + play.events)[-RECENT_EVENTS:]

    def _adopt(self, table: Table, game: Game, save: bytes, views: dict[int | None, View]) -> None:
        self._game, self._save, self._views, self._waits = game, save, views, _waits(game)
        self.waited = frozenset(game.prompts)
        manual = (p for p in game.prompts.values() if p.kind == "manual")
        self.bot_manual = next((p for p in manual if table.seats[p.seat].is_bot), None)

    async def restore(self, saved: Saved) -> None:
        """Take up a saved game. One that cannot be read is marked damaged, and left alone."""
        self.damaged, self.logged = not saved.readable, saved.logged
        if self.damaged or saved.setup is None or saved.save is None:
            return
        try:
            game = _reopen(msgspec.msgpack.decode(saved.setup, type=Setup), saved.save)
            self.recent = await self.history(saved.logged - RECENT_EVENTS)
            self._adopt(self.table, game, saved.save, _views(self.table, game))
        except Exception as error:
            log.warning("Table %d cannot be opened: %s", self.id, type(error).__name__)
            self.damaged = True
            return
        if game.rewound and self.table.stage == "playing":
            async with self.change() as play:
                play.moved = True
                play.say("The bot was updated, so the action under way has to be made again.")


def _reopen(setup: Setup, save: bytes) -> Game:
    game = load_game(setup, save)
    game.take_events()  # whatever loading replayed is in the log already
    return game


def _views(table: Table, game: Game) -> dict[int | None, View]:
    people = [i for i, seat in enumerate(table.seats) if not seat.is_bot]
    return {seat: view(game, seat) for seat in (None, *people)}


def _waits(game: Game) -> list[int]:
    return sorted({prompt.wait for prompt in game.prompts.values()})
