"""One click or command on its way through, and how an action is declared."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Literal

import discord

from bot.engine.events import mark
from bot.errors import Refusal
from bot.tables.live import LiveTable
from bot.ui.app import App
from bot.ui.display.gallery import Gallery
from bot.ui.display.player_panel import PlayerPanel
from bot.ui.display.reply import Reply
from bot.ui.screen import Button, File, Form, Screen
from bot.ui.screens import ending
from bot.ui.screens.scene import Scene

NO_TABLE = "There is no table here, and you aren't at one. /table create opens one in a server."


@dataclass
class Call:
    app: App
    reply: Reply
    found: LiveTable | None = None

    @property
    def interaction(self) -> discord.Interaction:
        return self.reply.interaction

    @property
    def user(self) -> int:
        return self.interaction.user.id

    @property
    def live(self) -> LiveTable:
        if self.found is None:
            raise Refusal(NO_TABLE)
        return self.found

    @property
    def scene(self) -> Scene:
        """The table as the caller may know it: from their seat, or as an onlooker."""
        return Scene.of(self.live, self.live.table.seat_of(self.user))

    @property
    def seat(self) -> int:
        return self.playing().view.viewer or 0

    def playing(self) -> Scene:
        """The caller's scene, or a refusal unless they are still in the game."""
        scene = self.scene
        if scene.over:
            raise Refusal("This game has ended.")
        if scene.me is None:
            raise Refusal("You're watching this game, not playing. /status and /zone show it.")
        if not scene.me.alive:
            raise Refusal("You're out of this game.")
        return scene

    @property
    def player_panel(self) -> PlayerPanel | None:
        """None for an onlooker, and once the table's end has been announced."""
        if self.found is None or self.user not in self.found.table.people:
            return None
        display = self.app.displays.of(self.found)
        return display.player_panel(self.user) if display else None

    def back(self) -> list[Button]:
        in_game = self.found is not None and self.found.started and not self.found.damaged
        return self.scene.back() if in_game else []

    @property
    def is_moderator(self) -> bool:
        here = self.interaction.channel_id == self.live.table.channel
        return here and self.interaction.permissions.manage_threads

    def require_host(self) -> None:
        table = self.live.table
        if self.user == table.host or self.is_moderator:
            return
        host = table.seat_of(table.host)
        name = "" if host is None else f", {mark(host)},"
        raise Refusal(f"Only the host{name} or someone with Manage Threads can do that.")

    async def show(self, screen: Screen, notice: str = "") -> None:
        """With a `notice`, the screen closes when that occasion is over: see `notices.is_open`."""
        if player_panel := self.player_panel:
            player_panel.covered(self.reply)
        sent = await self.reply.show(screen)
        if player_panel and notice:
            player_panel.has_open(sent, notice)

    async def show_panel(self, *notes: str) -> None:
        if player_panel := self.player_panel:
            await player_panel.show_panel(self.reply, notes)
        else:
            await self.reply.show(ending.farewell(self.scene, notes, await self.kept_picture()))

    async def done(self) -> None:
        """Answer for a change that the board shows: a public button needs nothing more."""
        if self.reply.mode == "silent":
            return
        if self.scene.me is None:
            await self.reply.say("Done.")
        else:
            await self.show_panel()

    async def kept_picture(self) -> list[File]:
        return await Gallery(self.app.art, enabled=self.app.tuning.pictures).kept(self.scene)


Handler = Callable[..., Awaitable[None]]

# Which table a slash command is about: none; the one at hand, if there is one; the one at hand;
# that, else the last game played; or the same, with the last game before any lobby.
Needs = Literal["none", "any", "open", "latest", "played"]


@dataclass(frozen=True)
class Action:
    """`run` takes the call, then the address's arguments and a menu's or form's values."""

    run: Handler
    verb: str
    needs: Needs
    on_panel: bool  # a refusal is shown on the player's panel, beside what they can do instead
    quiet: bool  # a public button that needs no private answer
    listed: bool  # its command's arguments come from a fixed list, so a button may carry them


ACTIONS: dict[str, Action] = {}
# A form must be an interaction's first answer, so these read memory and never wait.
FORMS: dict[str, Callable[..., Form]] = {}


def action(
    verb: str = "",
    *,
    needs: Needs = "open",
    on_panel: bool = False,
    quiet: bool = False,
    listed: bool = False,
) -> Callable[[Handler], Action]:
    """Declare an action. With a `verb`, components can reach it as well as slash commands."""

    def declare(run: Handler) -> Action:
        declared = Action(run, verb, needs, on_panel, quiet, listed)
        if verb:
            ACTIONS[verb] = declared
        return declared

    return declare


def form(verb: str) -> Callable[[Callable[..., Form]], Callable[..., Form]]:
    def declare(build: Callable[..., Form]) -> Callable[..., Form]:
        FORMS[verb] = build
        return build

    return declare
