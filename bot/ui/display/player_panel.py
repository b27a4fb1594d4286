"""One person's private messages at one table: their panel, and calling them when it's their move.

A call is always a new message, since edits notify nobody.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from bot.engine.log.news import News
from bot.engine.prompts import Prompt
from bot.ui.delivery.faults import Undelivered
from bot.ui.display.already_sent import FAREWELL, RESULT, AlreadySent, call_in
from bot.ui.display.board_message import BoardMessage
from bot.ui.display.gallery import Gallery
from bot.ui.display.messenger import Messenger
from bot.ui.display.panel_lock import PanelLock
from bot.ui.display.refresh_job import RefreshJob
from bot.ui.display.reply import Reply, Sent
from bot.ui.display.table_output import TableOutput
from bot.ui.display.unread import log_since
from bot.ui.screen import File, Screen
from bot.ui.screens import ending, hints, notices
from bot.ui.screens.panel import panel, shrunk
from bot.ui.screens.scene import Scene
from bot.ui.screens.worksheet import Worksheet


@dataclass(frozen=True)
class _Showing:
    """What the panel's message was last made from."""

    outline: Screen
    prompt: str
    on_hold: bool
    version: int
    notes: Sequence[str]


class PlayerPanel:
    def __init__(
        self,
        output: TableOutput,
        board: BoardMessage,
        user: int,
        updated: Callable[[], Awaitable[None]],
        clock_started: Callable[[], None],
    ) -> None:
        self._output, self._board, self._user = output, board, user
        self._clock_started = clock_started
        self._gallery = Gallery(output.art, enabled=output.tuning.pictures)
        self.already_sent = output.recall(user, AlreadySent)
        if self.already_sent.calls and not self.already_sent.seen:  # saved by an earlier release
            self.already_sent.read = output.live.logged - len(output.live.recent)
            self.already_sent.seen = self.already_sent.read
        self._messenger = Messenger(output, board.posted, user, self.already_sent)
        self.tell, self.notify = self._messenger.tell, self._messenger.notify
        self.pass_on = self._messenger.pass_on
        self.refresh_job = RefreshJob(partial(self._update, updated), output.tuning.retry_delay)
        self._old_messages = self._messenger.old_messages
        # A job of its own, since an edit may wait long for its turn and a call must not.
        self.shrinking_job = RefreshJob(self._shrink, output.tuning.retry_delay)
        # Held over a click and its answer, so that an older screen never lands on a newer one.
        self.lock = PanelLock()
        self._showing: _Showing | None = None  # None while that message shows something else
        # By the table's version and where it starts. Most clicks only fill in an answer.
        self._news: dict[tuple[int, int], News] = {}

    @property
    def finished(self) -> bool:
        return self.already_sent.call == RESULT and not self._old_messages.due(self.scene())

    def scene(self) -> Scene:
        live = self._output.live
        return Scene.of(live, live.table.seat_of(self._user))

    async def scene_with_news(self) -> Scene:
        scene, read = self.scene(), self.already_sent.read
        if scene.playing and (known := self._news.get((scene.table.version, read))):
            return scene.with_news(known)
        unread = await log_since(self._output.live, read)
        return self.scene().with_unread(unread)

    def sheet(self, prompt: Prompt) -> Worksheet:
        if self.already_sent.sheet is None or self.already_sent.sheet.prompt != prompt.id:
            self.already_sent.sheet = Worksheet.blank(prompt)
        return self.already_sent.sheet

    # Answering a click

    def heard(self, reply: Reply) -> None:
        self._messenger.heard(reply)
        self.already_sent.nudged = False
        self.refresh_job.now()

    async def show_panel(self, reply: Reply, notes: Sequence[str] = ()) -> None:
        scene, screen = await self._render(notes)
        keep = self._is_on_panel(reply) and self._has_files_of(screen)
        await self._adopt(await reply.show(screen, keep_files=keep), scene, screen, notes)
        if scene.away:  # the panel says so
            self.has_seen_notices(scene)

    def moved(self) -> None:
        """What their last panel told them is no longer news. What came after it still is."""
        self.already_sent.read = self.already_sent.seen

    def has_open(self, sent: Sent, notice: str) -> None:
        """A screen that they asked for, whose buttons last as long as a notice's would."""
        self._old_messages.note(sent.id, "", notice, sent)

    def covered(self, reply: Reply) -> None:
        """The panel's message now shows something else, which an update must not replace."""
        if self._is_on_panel(reply):
            self._showing = None

    def has_seen_notices(self, scene: Scene) -> None:
        self.already_sent.notices = tuple(notices.standing(scene))

    def _is_on_panel(self, reply: Reply) -> bool:
        return self._messenger.panel is not None and self._messenger.panel.id == reply.clicked

    # The panel

    async def _render(self, notes: Sequence[str] = ()) -> tuple[Scene, Screen]:
        prefs = await self._output.preferences.get(self._user)
        read, scene = self.already_sent.read, await self.scene_with_news()
        if scene.over and self.already_sent.call == FAREWELL:
            scene = scene.with_unread(())  # they have been told how they went out
        drawings = [self._board_picture()] if scene.playing and prefs.card_pictures else []
        drawings += [self._gallery.for_panel(scene)] if prefs.card_pictures else []
        # Together, so that they wait for the render thread only once.
        pictures = [file for files in await asyncio.gather(*drawings) for file in files]
        await self._output.spacing.turn()
        if scene.playing:
            self._news = {(scene.table.version, read): scene.news}
        sheet = self.sheet(scene.prompt) if scene.prompt else Worksheet()
        trouble = self._board.posted.trouble
        notes = [*await self._hint(scene), *notes, *([f"⚠️ {trouble}"] if trouble else [])]
        bot_waits = any(scene.table.seats[seat].is_bot for seat in scene.view.waiting)
        if self._output.live.wait_for_plans and bot_waits and scene.prompt and not scene.awaited:
            notes.append(
                "The computer players wait for your plan. **Wait and see** lets them go on."
            )
        return scene, panel(scene, sheet, pictures, notes)

    async def _board_picture(self) -> list[File]:
        picture = await self._output.picture()
        return [picture] if picture else []

    async def _hint(self, scene: Scene) -> list[str]:
        """It stays for as long as the prompt that it came with."""
        prefs, prompt = await self._output.preferences.get(self._user), scene.prompt
        if prompt is None or not prefs.hints:
            return []
        step = hints.step_of(scene, prompt)
        if step and step not in prefs.met:
            self.already_sent.hint = prompt.id, step
            await self._output.preferences.note_met(
                self._user, step, self._output.tuning.save_delay
            )
        return [hints.line(scene, step)] if self.already_sent.hint == (prompt.id, step) else []

    def _has_files_of(self, screen: Screen) -> bool:
        return self._showing is not None and self._showing.outline.files == screen.outline().files

    async def _adopt(
        self, message: Sent | int, scene: Scene, screen: Screen, notes: Sequence[str] = ()
    ) -> None:
        """Take a message as the panel. An earlier one in the channel would only confuse."""
        sent = message if isinstance(message, Sent) else None
        self._note_panel(message.id if isinstance(message, Sent) else message, sent, scene)
        old = self._messenger.panel if self._showing else None
        self._messenger.panel, self._showing = sent, None
        if sent is not None:
            self._showing = _Showing(
                screen.outline(), _prompt_id(scene), scene.on_hold, scene.table.version, notes
            )
        self._called(scene)
        if old is None or (sent is not None and old.id == sent.id):
            return
        if old.in_server and self._messenger.can_change(old):
            with suppress(Undelivered):
                await self._output.courier.withdraw(old.interaction, old.handle)

    def _note_panel(self, message: int, sent: Sent | None, scene: Scene) -> None:
        already_sent = self.already_sent
        already_sent.seen = max(already_sent.seen, scene.logged)
        already_sent.leftover_shown = not scene.playing and ending.leftover_is_safe(scene)
        if sent is not None and sent.in_server and scene.playing:
            self._old_messages.forget(message)  # the last DM stays, as their way back from there
            return
        self._old_messages.note(message, shrunk(scene), sent=sent)
        already_sent.newest_panel = max(already_sent.newest_panel, message)

    async def _shrink(self) -> None:
        await self._old_messages.shrink(self.scene())
        await self._output.remember(self._user, self.already_sent)

    async def _refresh(self, sent: Sent, shown: _Showing, scene: Scene) -> None:
        """Keep a panel current through its last click, which costs nothing against the limit."""
        courier = self._output.courier
        buried = sent.id < self._board.posted.message and self._messenger.watching
        same = (shown.prompt, shown.on_hold) == (_prompt_id(scene), scene.on_hold)
        # An edit would close a menu that the player has open. DMs have Refresh.
        leave_alone = same and (scene.prompt or not sent.in_server or not scene.playing)
        if not self._messenger.can_change(sent) or (leave_alone and not buried):
            return
        notes = shown.notes if shown.version == scene.table.version else ()
        scene, screen = await self._render(notes)
        if call_in(self.scene()) not in ("", self.already_sent.call):
            return  # the table moved on while it was drawn, and has woken this panel again
        try:
            if buried:
                message = await courier.follow_up(sent.interaction, screen)
                sent = replace(sent, id=message, follow_up=True)
            elif screen.outline() != shown.outline:
                keep = self._has_files_of(screen)
                await courier.answer(sent.interaction, screen, sent.handle, keep_files=keep)
        except Undelivered:
            self._messenger.panel = self._showing = None
        else:
            await self._adopt(sent, scene, screen, notes)

    # Calling them

    async def remind(self) -> None:
        async with self.lock.unasked():
            scene = self.scene()
            if scene.awaited is None or self.already_sent.reminded == call_in(scene):
                return
            self.already_sent.reminded = call_in(scene)
            key = f"reminder {call_in(scene)}"
            with suppress(Undelivered):
                if _is_public(scene):
                    await self.notify(notices.reminder(scene), "it's still your move.", notice=key)
                else:
                    await self.tell(notices.reminder(scene), notice=key)
            await self._output.remember(self._user, self.already_sent)

    async def _update(self, updated: Callable[[], Awaitable[None]]) -> None:
        live = self._output.live
        seated = live.started and not live.damaged and self._user in live.table.people
        async with self.lock.unasked():
            if seated and self._user in live.table.people:
                try:
                    await self._catch_up()
                    self.refresh_job.succeeded()
                except Undelivered:
                    self.refresh_job.retry()
                await self._output.remember(self._user, self.already_sent)
        if seated and self._old_messages.due(self.scene()):
            if self.scene().over:  # the table is let go once this is done
                await self._shrink()
            else:
                self.shrinking_job.now()
        await updated()

    async def _catch_up(self) -> None:
        if quiet := self._messenger.quiet_for():
            self.refresh_job.after(quiet)
            return
        by_dm = self._output.tuning.dms and not self._messenger.watching
        if self._board.about_to_post and not by_dm:
            return  # a panel belongs under the new board, which wakes this panel once it is up
        scene = self.scene()
        if call_in(scene) not in ("", self.already_sent.call):
            await self._summon()
        else:
            self._called(scene)
            if self._messenger.panel and self._showing:
                await self._refresh(self._messenger.panel, self._showing, scene)
        if scene.playing:
            await self._give_notices(scene)
            await self._mention_responses(scene)
        elif not self.already_sent.leftover_shown and ending.leftover_is_safe(scene):
            self.already_sent.leftover_shown = True
            if scene.me and scene.me.leftover and scene.table.format.packs:
                _, screen = await self._render()
                await self._old_messages.change(self.already_sent.newest_panel, screen)

    async def _summon(self) -> None:
        scene, screen = await self._render()
        nonce = self._output.nonce(self._user, f"{call_in(scene)} {self.already_sent.calls}")
        try:
            sent = await self._messenger.send(screen, nonce)
        except Undelivered as failure:
            if scene.playing and _is_public(scene):
                advice = self._messenger.dm_advice(failure.fault)
                await self._messenger.ping(f"it's your move. {advice}", nonce)
            elif failure.fault == "later":
                raise
            self._called(scene)
        else:
            await self._adopt(sent, scene, screen)

    def _called(self, scene: Scene) -> None:
        """They have been shown where they stand, so their clock runs."""
        self.already_sent.calls += self.already_sent.call != call_in(scene)
        self.already_sent.call = call_in(scene)
        prompt = scene.awaited
        if prompt and self._output.timers.delivered(scene.view.viewer or 0, prompt):
            self._clock_started()

    async def _give_notices(self, scene: Scene) -> None:
        standing = notices.standing(scene)
        self.already_sent.notices = tuple(
            key for key in self.already_sent.notices if key in standing
        )
        for key, notice in standing.items():
            if key not in self.already_sent.notices:
                nonce = self._output.nonce(self._user, f"{key} {scene.table.version}")
                await self.notify(notice.screen, notice.ping, nonce, key)
                self.already_sent.notices += (key,)

    async def _mention_responses(self, scene: Scene) -> None:
        """Someone out of private reach is pinged whether asked or not, so a ping tells nothing."""
        if not scene.view.responses or self.already_sent.nudged or scene.on_hold:
            return
        if not await self._messenger.in_private_reach():
            await self._messenger.ping("the table is waiting for responses, if anyone has one.")
            self.already_sent.nudged = True


def _prompt_id(scene: Scene) -> str:
    return scene.prompt.id if scene.prompt else ""


def _is_public(scene: Scene) -> bool:
    return scene.view.viewer in scene.view.waiting or scene.bot_manual is not None
