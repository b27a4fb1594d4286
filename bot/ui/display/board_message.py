"""A table's public message: the lobby, then a board for each turn, then the result.

When a turn ends, its board becomes that turn's recap, and a new board is posted under it.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from bot.engine.events import Event, events_for
from bot.engine.log.knockouts import knockouts
from bot.engine.log.undone import standing
from bot.tables.live import DAMAGED
from bot.tables.table import Record
from bot.ui.delivery.faults import ABOUT_THE_MESSAGE, Fault, Undelivered
from bot.ui.display.gallery import Gallery
from bot.ui.display.refresh_job import RefreshJob
from bot.ui.display.render_thread import RENDER_THREAD
from bot.ui.display.table_output import TableOutput
from bot.ui.display.unread import log_since
from bot.ui.pictures import life_chart
from bot.ui.screen import File, Screen
from bot.ui.screens import board, ending, lobby, recap
from bot.ui.screens.log import log_file
from bot.ui.screens.scene import Scene
from bot.ui.text import listing

CHANNEL = 0  # as a viewer
LOBBY, FINISHED = -1, -2  # in place of a turn
EDITABLE = 55 * 60  # Discord rations edits to messages over an hour old
MOST_SPELLS = 12  # in a recap's picture
REST = 60  # seconds between tries at a channel that has refused us


class Posted(Record):
    message: int = 0
    at: float = 0
    turn: int = LOBBY
    logged: int = 0  # events that the channel has had as a log
    posts: int = 0
    trouble: str = ""  # why nothing can be posted, in words for the players
    damage_told: bool = False
    out: tuple[int, ...] = ()  # the seats whose going out has been announced


class BoardMessage:
    def __init__(
        self,
        output: TableOutput,
        updated: Callable[[], Awaitable[None]],
        troubled: Callable[[str], Awaitable[None]],
    ) -> None:
        self._output = output
        self.posted = output.recall(CHANNEL, Posted)
        self.refresh_job = RefreshJob(
            partial(self._update, updated, troubled), output.tuning.retry_delay
        )
        self._showing: Screen | None = None
        self._next_edit = 0.0
        self._resting_until = 0.0
        self._failing = False

    @property
    def _due_turn(self) -> int:
        live = self._output.live
        if live.table.stage == "over":
            return FINISHED
        return live.view().turn if live.started and not live.damaged else LOBBY

    @property
    def about_to_post(self) -> bool:
        return self._due_turn != self.posted.turn and not (self._failing or self.posted.trouble)

    @property
    def bearing_on_panels(self) -> object:
        """All of this message that a panel depends on."""
        return self.posted.message, self.posted.turn, self.posted.trouble, self._failing

    @property
    def finished(self) -> bool:
        return self.posted.turn == FINISHED or bool(self.posted.trouble)

    def access_restored(self) -> None:
        if self.posted.trouble:
            self._resting_until = 0
            self.refresh_job.now()

    async def _update(
        self, updated: Callable[[], Awaitable[None]], troubled: Callable[[str], Awaitable[None]]
    ) -> None:
        now = self._output.open_tables.clock()
        if now < self._next_edit and not self.about_to_post:
            self.refresh_job.after(self._next_edit - now)
            return
        try:
            if now >= self._resting_until:
                await self._show()
                self._failing, self.posted.trouble = False, ""
                self.refresh_job.succeeded()
        except Exception as error:
            self._failing = True  # the panels must not wait for it
            if not isinstance(error, Undelivered):
                raise
            await self._failed(error.fault, troubled)
        finally:
            await self._output.remember(CHANNEL, self.posted)
            await updated()

    async def _failed(self, fault: Fault, troubled: Callable[[str], Awaitable[None]]) -> None:
        if fault == "later":
            self.refresh_job.retry()
            return
        self._resting_until = self._output.open_tables.clock() + REST
        known, self.posted.trouble = self.posted.trouble, self._explain(fault)
        if not known:
            await troubled(self.posted.trouble)

    def _explain(self, fault: Fault) -> str:
        channel = self._output.live.table.channel
        meanwhile = "The game is saved, and you can go on playing here."
        if fault == "channel gone":
            return f"The table's channel has been deleted. {meanwhile}"
        if fault in ("locked", "archived"):
            return f"<#{channel}> is locked: a moderator must unlock it. {meanwhile}"
        if fault in ABOUT_THE_MESSAGE:
            return f"Discord refuses my messages in <#{channel}>, perhaps by AutoMod. {meanwhile}"
        lacking = self._output.courier.lacks(channel) or ["View Channel", "Send Messages"]
        return f"I can't post in <#{channel}>: I need {listing(lacking)} there. {meanwhile}"

    async def _show(self) -> None:
        live, posted = self._output.live, self.posted
        if posted.turn == FINISHED:
            return
        if live.damaged:
            if not posted.damage_told:
                await self._post(Screen(f"⚠️ {DAMAGED}"))
            posted.damage_told, posted.turn = True, self._due_turn
        elif not live.started:
            turn = self._due_turn
            await self._put(lobby.screen(live.table))
            posted.turn = turn
        else:
            await self._show_game()

    async def _show_game(self) -> None:
        live = self._output.live
        await self._output.spacing.turn()
        picture = await self._output.picture(however_long=self._due_turn == FINISHED)
        scene, turn, logged = Scene.of(live), self._due_turn, live.logged
        await self._announce_knockouts(scene)
        if turn == self.posted.turn:
            # A picture that was left out is not worth a request of its own.
            left_out = picture and self._showing and not self._showing.files
            if not left_out or self._showing != board.board(scene, None):
                await self._put(board.board(scene, picture))
            self._next_edit = self._output.open_tables.clock() + self._output.tuning.board_delay
            return
        await self._retire(scene, logged)
        if scene.over:
            log = log_file(events_for(await live.history(), None), scene.table.names)
            pictures = [file for file in (picture, await self._chart(scene)) if file]
            await self._post(ending.result(scene, pictures, log))
        else:
            await self._post(board.board(scene, picture))
        self.posted.turn = turn

    async def _announce_knockouts(self, scene: Scene) -> None:
        output, posted = self._output, self.posted
        out = tuple(seat.seat for seat in scene.view.seats if not seat.alive)
        if fresh := [seat for seat in out if seat not in posted.out]:
            known = events_for(await log_since(output.live, posted.logged), None)
            told = [k for k in knockouts(known, output.live.view().turn) if k.seat in fresh]
            if told:
                nonce = output.nonce(CHANNEL, f"out {fresh} {posted.posts} {told[0].turn}")
                await output.courier.post(scene.table.channel, recap.knockout(scene, told), nonce)
        posted.out = out

    async def _spells(self, known: list[Event]) -> list[File]:
        names = dict.fromkeys(event.name for event in known if event.kind == "cast")
        opened = (card for library in self._output.live.setup.libraries for card in library)
        named = {face.name: card for card in opened for face in card.faces if face.name in names}
        spells = list(dict.fromkeys(named[name] for name in names if name in named))
        gallery = Gallery(self._output.art, enabled=self._output.tuning.pictures)
        return await gallery.cast(spells[-MOST_SPELLS:])

    async def _chart(self, scene: Scene) -> File | None:
        table = scene.table
        if not (self._output.tuning.pictures and table.lives):
            return None
        data = await RENDER_THREAD.draw(life_chart, table.lives, table.names)
        return File(ending.CHART, data, ending.chart_description(scene))

    async def _retire(self, scene: Scene, logged: int) -> None:
        """Turn the old message into the recap of all that came before this turn."""
        posted = self.posted
        events = (await self._output.live.history(posted.logged))[: logged - posted.logged]
        if not scene.over:
            starts = [place for place, event in enumerate(events) if event.kind == "turn"]
            events = events[: starts[-1] if starts else 0]
        known = events_for(standing(events, posted.logged), None)
        pictures = await self._spells(known)
        blocks = [lobby.begun(scene.table)] if posted.turn == LOBBY and posted.message else []
        blocks += recap.turn_blocks(scene, known, *pictures)
        if blocks:
            await self._put(Screen("", blocks, files=pictures))
        else:
            await self._discard(posted.message)
        posted.message, posted.logged = 0, posted.logged + len(events)

    async def _put(self, screen: Screen) -> None:
        """Edit the message, or replace it if that cannot be done."""
        output, old = self._output, self.posted.message
        if old and self._showing == screen:
            return
        if old and output.open_tables.clock() - self.posted.at < EDITABLE:
            same_files = self._showing is not None and self._showing.files == screen.files
            self._showing = None  # unknown, should the edit fail
            try:
                channel = output.live.table.channel
                await output.courier.edit(channel, old, screen, keep_files=same_files)
                self._showing = screen
                return
            except Undelivered as error:
                if error.fault not in ("message gone", "archived"):  # posting reopens a thread
                    raise
        await self._post(screen)
        await self._discard(old)

    async def _post(self, screen: Screen) -> None:
        output, posted = self._output, self.posted
        nonce = output.nonce(CHANNEL, posted.posts)
        posted.message = await output.courier.post(output.live.table.channel, screen, nonce)
        posted.at, posted.posts, self._showing = (
            output.open_tables.clock(),
            posted.posts + 1,
            screen,
        )

    async def _discard(self, message: int) -> None:
        if message:
            with suppress(Undelivered):
                await self._output.courier.delete(self._output.live.table.channel, message)
