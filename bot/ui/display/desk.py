"""One person's private messages at one table: their panel, and calling them when it's their move.

A call is always a new message, since edits notify nobody. It goes to the panel they are using,
or else by DM, or else as a ping in the channel.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import discord

from bot.engine.prompts import Prompt
from bot.errors import Refusal
from bot.tables.table import Record
from bot.ui.address import address
from bot.ui.delivery.faults import Undelivered
from bot.ui.display.board import Board
from bot.ui.display.chore import Chore
from bot.ui.display.gallery import Gallery
from bot.ui.display.outlet import Outlet
from bot.ui.display.reply import Reply, Sent
from bot.ui.screen import Button, Screen
from bot.ui.screens import hints, notices
from bot.ui.screens.panel import panel
from bot.ui.screens.scene import Scene
from bot.ui.screens.worksheet import Worksheet

TOKEN_LIFE = 14 * 60  # Discord's is 15 minutes
AT_THE_PANEL = 120  # seconds after a click in which a player is taken to be watching the channel
FAREWELL = "farewell"
DMS_CLOSED = (
    "I can't DM you, so your hand is here in the channel, where only you see it. For DMs, allow "
    "them in this server's Privacy Settings, then send me any message."
)


class Told(Record):
    call: str = ""  # the decision that they have last been shown
    calls: int = 0  # after a pause or an undo, the same call is made again
    reminded: str = ""  # of that call
    notices: tuple[str, ...] = ()  # those still standing that they have had
    hint: tuple[str, str] = ("", "")  # a prompt, and the step that it is their first of
    dms_explained: bool = False
    nudged: bool = False  # about responses, since their last click
    sheet: Worksheet | None = None
    unsent: str = ""  # team talk that waits for Send anyway


@dataclass
class _Panel:
    sent: Sent
    screen: Screen | None  # None while the message shows something else
    prompt: str
    on_hold: bool
    version: int
    notes: Sequence[str]


class Desk:
    def __init__(
        self,
        outlet: Outlet,
        board: Board,
        user: int,
        updated: Callable[[], Awaitable[None]],
        clock_started: Callable[[], None],
    ) -> None:
        self._outlet, self._board, self._user = outlet, board, user
        self._updated, self._clock_started = updated, clock_started
        self.gallery = Gallery(outlet.art, enabled=outlet.tuning.pictures)
        self.told = outlet.recall(user, Told)
        self.chore = Chore(self._update, outlet.tuning.retry_delay)
        # Held over a click and its answer, so that an older screen never lands on a newer one.
        self.lock = asyncio.Lock()
        self._panel: _Panel | None = None
        self._token: tuple[discord.Interaction, float] | None = None

    @property
    def finished(self) -> bool:
        return self.told.call == FAREWELL

    def scene(self) -> Scene:
        live = self._outlet.live
        return Scene.of(live, live.table.seat_of(self._user))

    def sheet(self, prompt: Prompt) -> Worksheet:
        if self.told.sheet is None or self.told.sheet.prompt != prompt.id:
            self.told.sheet = Worksheet.blank(prompt)
        return self.told.sheet

    def heard(self, reply: Reply) -> None:
        """Note an answered interaction: for a while, it can carry private messages."""
        if reply.interaction.channel_id == self._outlet.live.table.channel:
            self._token = reply.interaction, reply.at
        self.told.nudged = False
        self.chore.now()

    async def show_panel(self, reply: Reply, notes: Sequence[str] = ()) -> None:
        scene, screen = await self._render(notes)
        old = self._panel.screen if self._panel and self._panel.sent.id == reply.clicked else None
        keep = old is not None and old.files == screen.outline().files
        await self._adopt(await reply.show(screen, keep_files=keep), scene, screen, notes)
        if scene.away:  # the panel says so
            self.has_seen_notices(scene)

    def covered(self, reply: Reply) -> None:
        """The panel's message now shows something else, which an update must not replace."""
        if self._panel is not None and self._panel.sent.id == reply.clicked:
            self._panel.screen = None

    async def tell(self, screen: Screen, nonce: str | None = None) -> Sent | None:
        """Send a new private message by whichever way is open, or raise `Undelivered`."""
        outlet = self._outlet
        if self._watching() and self._panel is not None:
            with suppress(Undelivered):
                return await self._follow_up(
                    self._panel.sent.interaction, self._panel.sent.at, screen
                )
        failure = Undelivered("dms closed")
        if outlet.tuning.dms:
            try:
                await outlet.courier.dm(self._user, screen, nonce)
                return None
            except Undelivered as error:
                failure = error
        if self._token is None or self._age(self._token[1]) > TOKEN_LIFE:
            raise failure
        text = f"{screen.text}\n{self._dm_advice(failure)}".strip()
        try:
            return await self._follow_up(*self._token, replace(screen, text=text))
        except Undelivered:
            self._token = None
            raise failure from None

    async def notify(self, screen: Screen, words: str, nonce: str | None = None) -> None:
        """Tell them privately or, failing that, ping them with `words`, which anyone may read."""
        try:
            await self.tell(screen, nonce)
        except Undelivered:
            await self._ping(words, nonce)

    async def remind(self) -> None:
        async with self.lock:
            scene = self.scene()
            if scene.awaited is None or self.told.reminded == _call(scene):
                return
            self.told.reminded = _call(scene)
            with suppress(Undelivered):
                if _is_public(scene):
                    await self.notify(notices.reminder(scene), "it's still your move.")
                else:
                    await self.tell(notices.reminder(scene))
            await self._outlet.remember(self._user, self.told)

    async def _follow_up(self, token: discord.Interaction, at: float, screen: Screen) -> Sent:
        pinging = replace(screen, text=f"<@{self._user}> {screen.text}", pings=(self._user,))
        message = await self._outlet.courier.follow_up(token, pinging)
        return Sent(token, at, message, follow_up=True)

    def _dm_advice(self, failure: Undelivered) -> str:
        if self.told.dms_explained or failure.fault == "later" or not self._outlet.tuning.dms:
            return ""
        self.told.dms_explained = True
        return DMS_CLOSED

    def _age(self, at: float) -> float:
        return self._outlet.hall.clock() - at

    def _watching(self) -> bool:
        shown = self._panel
        return bool(shown and shown.sent.in_server and self._age(shown.sent.at) < AT_THE_PANEL)

    async def _render(self, notes: Sequence[str] = ()) -> tuple[Scene, Screen]:
        prefs = await self._outlet.preferences.get(self._user)
        picture = await self._outlet.picture()
        scene = self.scene()
        sheet = self.sheet(scene.prompt) if scene.prompt else Worksheet()
        pictures = [picture] if picture else []
        if prefs.card_pictures:
            pictures += await self.gallery.for_panel(scene)
        trouble = self._board.posted.trouble
        notes = [*await self._hint(scene), *notes, *([f"⚠️ {trouble}"] if trouble else [])]
        return scene, panel(scene, sheet, pictures, notes)

    async def _hint(self, scene: Scene) -> list[str]:
        """It stays for as long as the prompt that it came with."""
        prefs, prompt = await self._outlet.preferences.get(self._user), scene.prompt
        if prompt is None or not prefs.hints:
            return []
        step = hints.step_of(scene, prompt)
        if step and step not in prefs.met:
            self.told.hint = prompt.id, step
            with suppress(Refusal):
                await self._outlet.preferences.change(self._user, met=(*prefs.met, step))
        return [hints.line(scene, step)] if self.told.hint == (prompt.id, step) else []

    async def _adopt(
        self, sent: Sent | None, scene: Scene, screen: Screen, notes: Sequence[str] = ()
    ) -> None:
        """Take a message as the panel. An earlier one in the channel would only confuse."""
        old = self._panel
        prompt = scene.prompt.id if scene.prompt else ""
        self._panel = None
        if sent is not None:
            self._panel = _Panel(
                sent, screen.outline(), prompt, scene.on_hold, scene.table.version, notes
            )
        self._called(scene)
        if old is None or old.screen is None or (sent is not None and old.sent.id == sent.id):
            return
        if old.sent.in_server and self._age(old.sent.at) < TOKEN_LIFE:
            with suppress(Undelivered):
                await self._outlet.courier.withdraw(old.sent.interaction, old.sent.handle)

    def _called(self, scene: Scene) -> None:
        """They have been shown where they stand, so their clock runs."""
        self.told.calls += self.told.call != _call(scene)
        self.told.call = _call(scene)
        prompt = scene.awaited
        if prompt and self._outlet.timers.delivered(scene.view.viewer or 0, prompt):
            self._clock_started()

    async def _update(self) -> None:
        live = self._outlet.live
        async with self.lock:
            if live.started and not live.damaged and self._user in live.table.people:
                try:
                    await self._catch_up()
                    self.chore.succeeded()
                except Undelivered:
                    self.chore.retry()
                await self._outlet.remember(self._user, self.told)
        await self._updated()

    async def _catch_up(self) -> None:
        scene, shown = self.scene(), self._panel
        by_dm = self._outlet.tuning.dms and not self._watching()
        if self._board.about_to_post and not by_dm:
            return  # a panel belongs under the new board, which wakes this desk once it is up
        call = _call(scene)
        if call in ("", self.told.call):
            self._called(scene)
        buried = shown is not None and shown.sent.id < self._board.posted.message
        if call and call != self.told.call:
            await self._summon()
        elif shown is not None and shown.screen is not None:
            await self._refresh(shown, scene, move=buried and self._watching())
        if scene.playing:
            await self._give_notices(scene)
            await self._mention_responses(scene)

    async def _summon(self) -> None:
        scene, screen = await self._render()
        nonce = self._outlet.nonce(self._user, f"{_call(scene)} {self.told.calls}")
        try:
            sent = await self.tell(screen, nonce)
        except Undelivered as failure:
            if scene.playing and _is_public(scene):
                await self._ping(f"it's your move. {self._dm_advice(failure)}", nonce)
            elif failure.fault == "later":
                raise
            self._called(scene)
        else:
            await self._adopt(sent, scene, screen)

    async def _refresh(self, shown: _Panel, scene: Scene, *, move: bool) -> None:
        """Keep a panel current through its last click, which costs nothing against the limit."""
        sent, courier = shown.sent, self._outlet.courier
        same_prompt = shown.prompt == (scene.prompt.id if scene.prompt else "")
        # An edit would close a menu that the player has open. DMs have Refresh.
        leave_alone = same_prompt and (scene.prompt or not sent.in_server or not scene.playing)
        leave_alone = leave_alone and shown.on_hold == scene.on_hold
        if self._age(sent.at) > TOKEN_LIFE or (leave_alone and not move):
            return
        notes = shown.notes if shown.version == scene.table.version else ()
        scene, screen = await self._render(notes)
        if _call(scene) not in ("", self.told.call):
            return  # the table moved on while it was drawn, and has woken this desk again
        try:
            if move:
                message = await courier.follow_up(sent.interaction, screen)
                sent = Sent(sent.interaction, sent.at, message, follow_up=True)
            elif screen.outline() != shown.screen:
                same_files = (
                    shown.screen is not None and shown.screen.files == screen.outline().files
                )
                await courier.answer(sent.interaction, screen, sent.handle, keep_files=same_files)
        except Undelivered:
            self._panel = None
        else:
            await self._adopt(sent, scene, screen, notes)

    async def _give_notices(self, scene: Scene) -> None:
        standing = notices.standing(scene)
        self.told.notices = tuple(key for key in self.told.notices if key in standing)
        for key, notice in standing.items():
            if key not in self.told.notices:
                nonce = self._outlet.nonce(self._user, f"{key} {scene.table.version}")
                await self.notify(notice.screen, notice.ping, nonce)
                self.told.notices += (key,)

    def has_seen_notices(self, scene: Scene) -> None:
        self.told.notices = tuple(notices.standing(scene))

    async def _mention_responses(self, scene: Scene) -> None:
        """Someone out of private reach is pinged whether asked or not, so a ping tells nothing."""
        if not scene.view.responses or self.told.nudged or scene.on_hold:
            return
        reachable = self._token is not None and self._age(self._token[1]) < TOKEN_LIFE
        if not (reachable or self._watching()):
            closed = await self._outlet.courier.dms_closed(self._user)
            if closed or not self._outlet.tuning.dms:
                await self._ping("the table is waiting for responses, if anyone has one.")
                self.told.nudged = True

    async def _ping(self, words: str, nonce: str | None = None) -> None:
        if self._board.posted.trouble:
            return
        table = self._outlet.live.table
        button = Button("My hand", address("hand", table.id), "primary", "🃏")
        screen = Screen(f"<@{self._user}> {words}".strip(), rows=[[button]], pings=(self._user,))
        try:
            await self._outlet.courier.post(table.channel, screen, nonce)
        except Undelivered as error:
            if error.fault == "later":
                raise


def _is_public(scene: Scene) -> bool:
    return scene.view.viewer in scene.view.waiting or scene.bot_manual is not None


def _call(scene: Scene) -> str:
    """Names what a player must be told of, so that they are told once."""
    if not scene.playing:
        return FAREWELL
    if scene.awaited is None:
        return ""
    if scene.awaited is scene.bot_manual:  # its id changes with every tool that anyone uses
        return f"{scene.view.turn} {scene.view.step} {scene.view.manual}"
    return scene.awaited.id
