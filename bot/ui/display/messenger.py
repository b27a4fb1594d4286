"""The ways to reach one person: the panel that they are using, a DM, or a ping in the channel."""

from contextlib import suppress
from dataclasses import replace

import discord

from bot.ui.address import address
from bot.ui.delivery.faults import PASSING, Fault, Undelivered
from bot.ui.display.already_sent import AlreadySent
from bot.ui.display.board_message import Posted
from bot.ui.display.old_messages import TOKEN_LIFE, OldMessages
from bot.ui.display.reply import Reply, Sent
from bot.ui.display.table_output import TableOutput
from bot.ui.screen import Button, Screen
from bot.ui.screens import notices

AT_THE_PANEL = 120  # seconds after a click in which a player is taken to be watching the channel
DMS_CLOSED = (
    "I can't DM you, so your hand is here in the channel, where only you see it. For DMs, allow "
    "them in this server's Privacy Settings, then send me any message."
)


class Messenger:
    def __init__(
        self, output: TableOutput, posted: Posted, user: int, already_sent: AlreadySent
    ) -> None:
        self._output, self._posted, self._user, self._already_sent = (
            output,
            posted,
            user,
            already_sent,
        )
        self.panel: Sent | None = None
        self.old_messages = OldMessages(output, user, already_sent)
        self._token: tuple[discord.Interaction, float] | None = None

    @property
    def watching(self) -> bool:
        panel = self.panel
        return bool(panel and panel.in_server and self._age(panel.at) < AT_THE_PANEL)

    def can_change(self, sent: Sent) -> bool:
        return self._age(sent.at) < TOKEN_LIFE

    def heard(self, reply: Reply) -> None:
        """Note an answered interaction: for a while, it can carry private messages."""
        if reply.interaction.channel_id == self._output.live.table.channel:
            self._token = reply.interaction, reply.at
        if reply.clicked is not None:
            self.old_messages.clicked(Sent(reply.interaction, reply.at, reply.clicked, False))

    async def in_private_reach(self) -> bool:
        if self.watching or self._live_token():
            return True
        return self._output.tuning.dms and not await self._output.courier.dms_closed(self._user)

    def quiet_for(self) -> float:
        """Seconds until their quiet hours end. Someone who is at their panel is not asleep."""
        table = self._output.live.table
        seat = table.seat_of(self._user)
        hours = None if seat is None or self.watching else table.quiet_hours(seat)
        return hours.left(self._output.open_tables.clock()) if hours else 0

    async def pass_on(self, screen: Screen) -> None:
        """Another player's words, which mention nobody. In quiet hours they wait on the panel."""
        if not self.quiet_for():
            await self.tell(screen, mention=False)

    async def tell(
        self, screen: Screen, nonce: str | None = None, notice: str = "", *, mention: bool = True
    ) -> Sent | None:
        """Send a new private message by whichever way is open, or raise `Undelivered`.

        A `notice` names the occasion for which its buttons last: see `notices.is_open`.
        """
        sent = await self.send(screen, nonce, mention=mention)
        if isinstance(sent, Sent):
            if notice:
                self.old_messages.note(sent.id, screen.text, notice, sent)
            return sent
        if any(screen.rows):
            self.old_messages.note(sent, screen.text or notices.closed(""), notice)
        return None

    async def send(
        self, screen: Screen, nonce: str | None = None, *, mention: bool = True
    ) -> Sent | int:
        """A message in the channel, or the id of a DM."""
        output = self._output
        if self.watching and self.panel is not None:
            with suppress(Undelivered):
                return await self._follow_up(self.panel.interaction, self.panel.at, screen, mention)
        fault: Fault = "dms closed"
        if output.tuning.dms:
            try:
                return await output.courier.dm(self._user, screen, nonce)
            except Undelivered as error:
                fault = error.fault
        if token := self._live_token():
            text = f"{screen.text}\n{self.dm_advice(fault)}".strip()
            try:
                return await self._follow_up(*token, replace(screen, text=text), mention)
            except Undelivered:
                self._token = None
        raise Undelivered(fault)

    async def notify(
        self, screen: Screen, words: str, nonce: str | None = None, notice: str = ""
    ) -> None:
        """Tell them privately or, failing that, ping them with `words`, which anyone may read."""
        try:
            await self.tell(screen, nonce, notice)
        except Undelivered:
            await self.ping(words, nonce)

    async def ping(self, words: str, nonce: str | None = None) -> None:
        if self._posted.trouble:
            return
        table = self._output.live.table
        button = Button("My hand", address("hand", table.id), "primary", "🃏")
        screen = replace(self._mentioning(Screen(words)), rows=[[button]])
        try:
            await self._output.courier.post(table.channel, screen, nonce)
        except Undelivered as error:
            if error.fault == "later":
                raise

    def dm_advice(self, fault: Fault) -> str:
        """Given only once."""
        if self._already_sent.dms_explained or fault in PASSING or not self._output.tuning.dms:
            return ""
        self._already_sent.dms_explained = True
        return DMS_CLOSED

    async def _follow_up(
        self, token: discord.Interaction, at: float, screen: Screen, mention: bool
    ) -> Sent:
        message = await self._output.courier.follow_up(
            token, self._mentioning(screen) if mention else screen
        )
        return Sent(token, at, message, follow_up=True)

    def _mentioning(self, screen: Screen) -> Screen:
        return replace(screen, text=f"<@{self._user}> {screen.text}".strip(), pings=(self._user,))

    def _live_token(self) -> tuple[discord.Interaction, float] | None:
        return self._token if self._token and self._age(self._token[1]) < TOKEN_LIFE else None

    def _age(self, at: float) -> float:
        return self._output.open_tables.clock() - at
