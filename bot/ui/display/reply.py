"""The private answer to one interaction."""

from dataclasses import dataclass
from typing import Literal

import discord

from bot.ui.delivery.courier import ORIGINAL, Courier
from bot.ui.screen import Screen

# "new" is a private message; "in place" changes the private message that was clicked; "silent"
# says nothing unless asked to, for public buttons whose effect shows on the board.
Mode = Literal["new", "in place", "silent"]


@dataclass(frozen=True)
class Sent:
    """A private message, with the interaction through which it can still be changed."""

    interaction: discord.Interaction
    at: float
    id: int
    follow_up: bool

    @property
    def handle(self) -> int | None:
        return self.id if self.follow_up else None

    @property
    def in_server(self) -> bool:
        return self.interaction.guild_id is not None


class Reply:
    def __init__(
        self, courier: Courier, interaction: discord.Interaction, at: float, *, quiet: bool = False
    ) -> None:
        self._courier, self.interaction, self.at = courier, interaction, at
        # A panel keeps its last interaction, which need not keep a copy of the whole message.
        message, interaction.message = interaction.message, None
        self.mode: Mode = "new"
        self.clicked: int | None = None  # the private message that `show` will change
        if message is not None and (message.flags.ephemeral or interaction.guild_id is None):
            self.mode, self.clicked = "in place", message.id
            interaction.extras[ORIGINAL] = message.id
        elif message is not None and quiet:
            self.mode = "silent"

    async def acknowledge(self) -> None:
        await self._courier.acknowledge(self.interaction, new_message=self.mode == "new")

    async def show(self, screen: Screen, *, keep_files: bool = False) -> Sent:
        if self.mode == "silent":
            return await self._follow_up(screen)
        message = await self._courier.answer(self.interaction, screen, keep_files=keep_files)
        return Sent(self.interaction, self.at, message, follow_up=False)

    async def say(self, text: str) -> None:
        """A remark that leaves the clicked message as it is."""
        await self.add(Screen(text))

    async def add(self, screen: Screen) -> None:
        """Likewise, a whole screen."""
        await (self.show if self.mode == "new" else self._follow_up)(screen)

    async def _follow_up(self, screen: Screen) -> Sent:
        message = await self._courier.follow_up(self.interaction, screen)
        return Sent(self.interaction, self.at, message, follow_up=True)
