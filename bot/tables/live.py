"""A table in memory. Changes go through its lock, and show only once they are committed."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from bot.engine.events import Event, mark
from bot.engine.game import UPDATE, Game
from bot.engine.prompts import Input, Prompt, SignTreaty, Stale
from bot.engine.setup import Setup, read_setup
from bot.engine.stack.refusals import why_not
from bot.engine.views import View
from bot.engine.visibility import views
from bot.errors import Refusal
from bot.games import load_game
from bot.tables import stats, votes
from bot.tables.finished_games import Ending
from bot.tables.play import PAUSED, Play
from bot.tables.recent_inputs import RecentInputs
from bot.tables.searcher import Searcher
from bot.tables.store import Change, Saved, Store
from bot.tables.table import Table
from bot.tables.undo import Past

log = logging.getLogger(__name__)

RECENT_EVENTS = 300  # two turns of six players, so that their news seldom needs the database
STRETCHES_A_CLICK = 20  # the rest runs in the background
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
        wait_for_plans: bool = False,
        searcher: Searcher | None = None,
    ) -> None:
        self.table = table  # as last committed: read it freely, change it through `change`
        self.wait_for_plans = wait_for_plans
        self.damaged = False
        self.logged = 0
        self.recent: list[Event] = []
        self.waited: frozenset[int] = frozenset()  # secret: it includes those who may respond
        self.bot_manual: Prompt | None = None  # a bot's ✋ ability, which any person may work
        self._store, self._clock, self._changed = store, clock, changed
        self._searcher = searcher
        self._lock = asyncio.Lock()
        self._runner: asyncio.Task[None] | None = None
        self._game: Game | None = None
        self._save = b""
        self._views: dict[int | None, View] = {}
        self._waits: list[int] = []
        self._failed_in: tuple[int, str] | None = None  # the turn and step of the last error
        self._notices: list[Event] = []  # what an update did to the game, until the table is told
        self.recent_inputs = RecentInputs()

    @property
    def id(self) -> int:
        return self.table.id

    @property
    def started(self) -> bool:
        return bool(self._views)

    @property
    def setup(self) -> Setup:
        self.view()  # refuses if there is no game
        assert self._game is not None
        return self._game.setup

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

    async def past(self) -> Past:
        moments = await self._store.moments(self.id)
        return Past(moments, await self.history(moments[0].logged) if moments else [])

    async def why_not(self, seat: int, card: int) -> str:
        async with self._lock:
            return why_not(Play(self.table, self._game).running(), seat, card)

    @asynccontextmanager
    async def change(self, *, by_person: bool = True) -> AsyncIterator[Play]:
        """The one way to change a table: all of it is committed, or none of it happened.

        If much follows from it, that is committed in stretches, and other changes come between.
        """
        async with self._stretch(by_person) as play:
            yield play
        for _ in range(STRETCHES_A_CLICK):
            if not self._runs_on():
                return
            await self._run_on(play)
        if self._runner is None or self._runner.done():
            self._runner = asyncio.create_task(self._run_unattended(play))

    async def _run_on(self, first: Play) -> None:
        async with self._stretch(by_person=False) as play:
            play.plays = first.plays

    async def _run_unattended(self, first: Play) -> None:
        try:
            while self._runs_on():
                await self._run_on(first)
        except Exception:
            log.exception("Table %d failed while it ran on", self.id)

    def stop(self) -> None:
        """At shutdown. `catch_up` goes on from the last commit."""
        if self._runner:
            self._runner.cancel()

    def _runs_on(self) -> bool:
        table = self.table
        return table.unfinished and table.stage == "playing" and table.paused != "error"

    @asynccontextmanager
    async def _stretch(self, by_person: bool) -> AsyncIterator[Play]:
        async with self._lock:
            if self.damaged:
                raise Refusal(DAMAGED)
            play = Play(self.table.copy(), self._game, self._searcher)
            if by_person:
                play.table.touched, play.table.warned = self._clock(), 0
            try:
                yield play
                await votes.settle(play, self._store)
                await play.play_on(self.wait_for_plans)
                await self._commit(play)
            except BaseException as error:
                if self._game is not None and (play.moved or not isinstance(error, Refusal)):
                    self._game = _reopen(self._game.setup, self._save, self.table)
                if isinstance(error, Exception) and not isinstance(error, Refusal):
                    self.recent_inputs.failed = play.inputs
                    await self._note_failure()
                raise
        self._changed(self)

    async def _note_failure(self) -> None:
        """A second error in one step would only come again, so the table pauses and may undo."""
        if not self.started or self.table.stage != "playing":
            return
        earlier, self._failed_in = self._failed_in, (self.view().turn, self.view().step)
        # Stopped on the way, the game asks nobody, so no click would come to try again.
        again = earlier == self._failed_in or self.table.unfinished
        if again and self.table.paused != "error":
            play = Play(self.table.copy(), self._game)
            play.table.paused = "error"
            play.say("⏸️ I keep running into an error here, so the game is paused.")
            with suppress(Refusal):
                await self._commit(play)
                self._changed(self)

    async def act(self, given: Input) -> list[Event]:
        """A person's input."""
        assert not isinstance(given, SignTreaty)
        async with self.change() as play:
            await play.act(given, self.view(given.seat), self.logged)
        return play.events

    async def undo(self, seat: int, moment_id: int) -> None:
        async with self.change() as play:
            play.running()
            await votes.ask_undo(play, self._store, seat, await self.past(), moment_id)

    async def finish_for_bot(self, seat: int, prompt_id: str, *, skipped: bool) -> None:
        async with self.change() as play:
            prompt = self.bot_manual
            if prompt is None or prompt.id != prompt_id or not self.view().seats[seat].alive:
                raise Stale("That ability has been dealt with.")
            if play.table.paused:
                raise Refusal(PAUSED)
            did = "skips" if skipped else "has worked"
            play.say(f"{mark(seat)} {did} {mark(prompt.seat)}'s manual ability.")
            await play.apply(prompt.default_answer())
            play.lapse_undo_request()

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
        if table.stage == "over":
            table.paused, table.vote = "", None
        ending = None
        if game is not None and table.stage == "over" and self.table.stage != "over":
            ending = Ending.of(table, game.setup, game.state, await self.history() + play.events)
        if game is None or not play.moved:
            await self._store.commit(Change(table, play.events, self.logged, ending=ending))
        else:
            if _waits(game) != self._waits:
                table.waiting_since = self._clock()
            # Built first, so that a state that cannot be shown is never saved.
            save, seen = game.save(), views(game)
            change = Change(
                table,
                play.events,
                self.logged,
                game.setup if self._game is None else None,
                save,
                seen[None].turn,
                play.moment,
                play.undone_from,
                stats.results(table, seen[None], play.events),
                play.boards,
                ending,
            )
            await self._store.commit(change)
            self._adopt(table, game, save, seen)
            self.recent_inputs.add(play.inputs, save, game.state)
        self.table = table
        self.logged += len(play.events)
        self.recent = (self.recent + play.events)[-RECENT_EVENTS:]

    def _adopt(self, table: Table, game: Game, save: bytes, seen: dict[int | None, View]) -> None:
        self._game, self._save, self._views, self._waits = game, save, seen, _waits(game)
        self.waited = frozenset(game.prompts)
        manual = (p for p in game.prompts.values() if p.kind == "manual")
        self.bot_manual = next((p for p in manual if table.seats[p.seat].is_bot), None)

    async def restore(self, saved: Saved) -> None:
        """Take up a saved game. One that cannot be read is marked damaged, and left alone."""
        self.damaged, self.logged = not saved.readable, saved.logged
        if self.damaged or saved.setup is None or saved.save is None:
            return
        try:
            setup = read_setup(saved.setup)
            game = load_game(setup, saved.save, run=not self.table.unfinished)
            events = game.take_events()
            self._notices = events if any(event.word == UPDATE for event in events) else []
            self.recent = await self.history(saved.logged - RECENT_EVENTS)
            self._adopt(self.table, game, saved.save, views(game))
            self.recent_inputs.add([], saved.save, game.state)
        except Exception as error:
            log.warning("Table %d cannot be opened: %s", self.id, type(error).__name__)
            self.damaged = True
            return

    async def catch_up(self) -> None:
        """After a restart: computer players who are due act, and the table is told of an update."""
        game = self._game
        if game is None or self.damaged:
            return
        bots = (p for p in game.prompts.values() if self.table.seats[p.seat].is_bot)
        bot_due = self.table.unfinished or any(prompt.kind != "manual" for prompt in bots)
        if (game.rewound or self._notices or bot_due) and self.table.stage == "playing":
            async with self.change(by_person=False) as play:
                play.moved = True
                play.events += self._notices
                if game.rewound:
                    play.say("The bot was updated, so the action under way has to be made again.")
            self._notices = []


def _reopen(setup: Setup, save: bytes, table: Table) -> Game:
    game = load_game(setup, save, run=not table.unfinished)
    game.take_events()  # whatever loading replayed is in the log already
    return game


def _waits(game: Game) -> list[int]:
    return sorted({prompt.wait for prompt in game.prompts.values()})
