"""One person's private messages that still have buttons, which shrink to a line when overtaken."""

from contextlib import suppress

from bot.ui.delivery.faults import Undelivered
from bot.ui.display.already_sent import AlreadySent, Buttoned, call_in
from bot.ui.display.board_message import EDITABLE
from bot.ui.display.reply import Sent
from bot.ui.display.table_output import TableOutput
from bot.ui.screen import Screen
from bot.ui.screens import notices
from bot.ui.screens.scene import Scene

TOKEN_LIFE = 14 * 60  # Discord's is 15 minutes


class OldMessages:
    def __init__(self, output: TableOutput, user: int, already_sent: AlreadySent) -> None:
        self._output, self._user, self._already_sent = output, user, already_sent
        self._tokens: dict[int, Sent] = {}  # an edit through one costs no request

    def note(self, message: int, line: str, notice: str = "", sent: Sent | None = None) -> None:
        """`line` is what will stay of it. With a `notice`, it lasts as long as that occasion."""
        known = self._already_sent.buttoned.get(message)
        at = known.at if known else self._output.open_tables.clock()
        newest = self._already_sent.newest_panel
        in_server = sent is not None and sent.in_server
        self._already_sent.buttoned[message] = Buttoned(at, line, notice, in_server, newest)
        if sent is not None:
            self._tokens[message] = sent

    def forget(self, message: int) -> None:
        self._already_sent.buttoned.pop(message, None)
        self._tokens.pop(message, None)

    def clicked(self, sent: Sent) -> None:
        if sent.id in self._already_sent.buttoned:
            self._tokens[sent.id] = sent

    def due(self, scene: Scene) -> dict[int, Screen]:
        """What each message that is no longer current should become."""
        found = {}
        for message, old in self._already_sent.buttoned.items():
            overtaken = max(message, old.newest_then) < self._already_sent.newest_panel
            if old.notice and not notices.is_open(scene, old.notice, call_in(scene)):
                # With no panel after it, it may be the player's only way to their hand.
                way_back = [] if overtaken or not scene.playing else [scene.back()]
                found[message] = Screen(notices.closed(old.notice), rows=list(way_back))
            elif overtaken and not old.notice:
                found[message] = Screen(old.line)
        return found

    async def shrink(self, scene: Scene) -> None:
        """Each is tried once: a button left behind is harmless."""
        tried: set[int] = set()
        while due := [each for each in self.due(scene).items() if each[0] not in tried]:
            message, screen = due[0]
            tried.add(message)
            old, sent = self._already_sent.buttoned[message], self._tokens.get(message)
            self.forget(message)
            if screen.rows and not old.in_server:
                self._already_sent.buttoned[message] = Buttoned(old.at, screen.text)
                self._tokens.update({message: sent} if sent else {})
            with suppress(Undelivered):
                if not await self._edit(message, old, sent, screen) and not old.in_server:
                    await self._output.courier.delete(await self._dms(), message)

    async def change(self, message: int, screen: Screen) -> None:
        """Bring one up to date without notifying anyone, if that can still be done."""
        if old := self._already_sent.buttoned.get(message):
            with suppress(Undelivered):
                await self._edit(message, old, self._tokens.get(message), screen)

    async def _edit(self, message: int, old: Buttoned, sent: Sent | None, screen: Screen) -> bool:
        courier, now = self._output.courier, self._output.open_tables.clock()
        if sent is not None and now - sent.at < TOKEN_LIFE:
            await courier.answer(sent.interaction, screen, sent.handle)
        elif not old.in_server and now - old.at < EDITABLE:
            await courier.edit(await self._dms(), message, screen)
        else:
            return False
        return True

    async def _dms(self) -> int:
        if channel := await self._output.courier.dm_channel(self._user):
            return channel
        raise Undelivered("dms closed")
