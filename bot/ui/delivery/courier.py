"""The one module that sends. Every failure leaves it as `Undelivered`, sorted into a `Fault`."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, TypeVar

import discord
from discord import app_commands

from bot.tables.database import RESTARTING
from bot.tables.people import People
from bot.ui.delivery import payload
from bot.ui.delivery.faults import FAILURES, PASSING, Undelivered, fault_of, missing_permissions
from bot.ui.delivery.throttle import EDIT, POST, PROMPT, Throttle
from bot.ui.screen import MENU_ITEMS, Form, Screen
from bot.ui.text import clip

log = logging.getLogger(__name__)

T = TypeVar("T")


class Courier:
    def __init__(self, client: discord.Client, people: People, rate: float | None = None) -> None:
        """`rate` is the most requests a second, among those that Discord counts."""
        self._client = client
        self._people = people
        self._throttle = Throttle(rate)
        self._answering: set[asyncio.Task[Any]] = set()
        self._stopping = False

    async def finish(self, seconds: float) -> None:
        """Turn new interactions away, and give those under way a while to be answered."""
        self._stopping = True
        if self._answering:
            await asyncio.wait(self._answering, timeout=seconds)

    # Through an interaction. These do not count against the bot's rate limit.

    async def acknowledge(self, interaction: discord.Interaction, *, new_message: bool) -> None:
        """With `new_message`, the answer will be a private message, not an edit of the clicked."""
        # Not `interaction.response`, which ties the two in a cycle that outlives a panel's use.
        response = discord.InteractionResponse(interaction)
        private = interaction.guild_id is not None
        if self._stopping:
            await _attempt(response.send_message(RESTARTING, ephemeral=private))
            raise Undelivered("answered")
        if task := asyncio.current_task():
            self._answering.add(task)
            task.add_done_callback(self._answering.discard)
        await _attempt(response.defer(ephemeral=private, thinking=new_message))

    async def open_form(self, interaction: discord.Interaction, form: Form) -> None:
        await _attempt(interaction.response.send_modal(payload.modal(form)))

    async def answer(
        self,
        interaction: discord.Interaction,
        screen: Screen,
        message: int | None = None,
        *,
        keep_files: bool = False,
    ) -> int:
        """Fill in an interaction's answer, or change one of its follow-ups."""

        async def request(shown: Screen) -> int:
            changes = payload.for_editing(shown, keep_files=keep_files)
            if message is None:
                return (await interaction.edit_original_response(**changes)).id
            return (await interaction.followup.edit_message(message, **changes)).id

        return await _or_plain_text(request, screen)

    async def follow_up(self, interaction: discord.Interaction, screen: Screen) -> int:
        async def request(shown: Screen) -> int:
            private = interaction.guild_id is not None
            sent = await interaction.followup.send(
                ephemeral=private, wait=True, **payload.for_sending(shown)
            )
            return int(sent.id)

        return await _or_plain_text(request, screen)

    async def withdraw(self, interaction: discord.Interaction, message: int | None = None) -> None:
        if message is None:
            await _attempt(interaction.delete_original_response())
        else:
            await _attempt(interaction.followup.delete_message(message))

    async def read(self, attachment: discord.Attachment) -> bytes:
        return await _attempt(attachment.read())

    # The bot's own requests.

    async def post(self, channel: int, screen: Screen, nonce: str | None = None) -> int:
        """Discord remembers a `nonce` for a few minutes, so a resend does not post twice."""
        return await self._post(channel, screen, nonce, PROMPT if screen.pings else POST)

    async def _post(self, channel: int, screen: Screen, nonce: str | None, patience: float) -> int:
        self._require_permissions(channel, screen)
        once = nonce or secrets.token_hex(12)

        async def request(shown: Screen) -> int:
            await self._throttle.turn(patience)
            target = self._client.get_partial_messageable(channel)
            return (await target.send(nonce=once, **payload.for_sending(shown))).id

        return await _or_plain_text(request, screen)

    async def reply(self, to: discord.Message, screen: Screen) -> None:
        async def request(shown: Screen) -> None:
            await self._throttle.turn(POST)
            await to.channel.send(**payload.for_sending(shown))

        await _or_plain_text(request, screen)

    async def edit(
        self, channel: int, message: int, screen: Screen, *, keep_files: bool = False
    ) -> None:
        self._require_permissions(channel, screen)

        async def request(shown: Screen) -> None:
            await self._throttle.turn(EDIT)
            changes = payload.for_editing(shown, keep_files=keep_files)
            await self._message(channel, message).edit(**changes)

        await _or_plain_text(request, screen)

    async def delete(self, channel: int, message: int) -> None:
        await self._throttle.turn(EDIT)
        await _attempt(self._message(channel, message).delete())

    async def dm(self, user: int, screen: Screen, nonce: str | None = None) -> int:
        person = await self._people.get(user)
        if person.dms_closed:
            raise Undelivered("dms closed")
        try:
            if not person.dm_channel:
                await self._throttle.turn(PROMPT)
                opened = await _attempt(self._client.create_dm(discord.Object(user)))
                person.dm_channel = opened.id
                await self._people.put(user, person)
            return await self._post(person.dm_channel, screen, nonce, PROMPT)
        except Undelivered as error:
            if error.fault in PASSING:
                raise
            person.dm_channel, person.dms_closed = 0, error.fault != "channel gone"
            await self._people.put(user, person)
            raise

    async def dms_closed(self, user: int) -> bool:
        return (await self._people.get(user)).dms_closed

    async def open_thread(self, channel: discord.TextChannel, name: str) -> int:
        kind = discord.ChannelType.public_thread
        await self._throttle.turn(PROMPT)
        return (await _attempt(channel.create_thread(name=clip(name, 100), type=kind))).id

    async def has_left(self, guild: int, user: int) -> bool:
        """Only if Discord says so: an outage must not unseat anyone."""
        await self._throttle.turn(POST)
        try:
            await _attempt(self._client.http.get_member(guild, user))
        except Undelivered as error:
            return error.fault == "no shared server"
        return False

    async def spare_turn(self) -> None:
        """Wait for room under the limit, for a request that is no message and in no hurry."""
        await self._throttle.turn(EDIT)

    def lacks(self, channel: int) -> list[str]:
        """The permissions missing in a channel, as far as the cache knows."""
        found = self._client.get_channel(channel)
        if not isinstance(found, discord.abc.GuildChannel | discord.Thread):
            return []
        try:
            permissions = found.permissions_for(found.guild.me)
        except discord.ClientException:  # a thread whose parent is not cached
            return []
        return missing_permissions(permissions, isinstance(found, discord.Thread))

    def _require_permissions(self, channel: int, screen: Screen) -> None:
        """Without these a message is refused, or worse, arrives with its board missing."""
        needed = {"Embed Links": screen.blocks, "Attach Files": screen.files}
        if any(needed.get(name) for name in self.lacks(channel)):
            raise Undelivered("forbidden")

    def _message(self, channel: int, message: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel).get_partial_message(message)


def choices(offered: Iterable[tuple[str, str]]) -> list[app_commands.Choice[str]]:
    """Names and values as an autocomplete list."""
    usable = [(name, value) for name, value in offered if name and len(value) <= 100]
    return [app_commands.Choice(name=clip(n, 100), value=v) for n, v in usable[:MENU_ITEMS]]


async def _attempt(request: Awaitable[T]) -> T:
    try:
        return await request
    except FAILURES as error:
        fault = fault_of(error)
        # Never the error's text, which can quote the message, and so a hidden card.
        level = logging.WARNING if fault in ("rejected", "answered", "later") else logging.INFO
        code = getattr(error, "code", type(error).__name__)
        log.log(level, "Discord did not take a request: %s (%s)", fault, code)
        raise Undelivered(fault) from None


async def _or_plain_text(request: Callable[[Screen], Awaitable[T]], screen: Screen) -> T:
    try:
        return await _attempt(request(screen))
    except Undelivered as error:
        if error.fault != "rejected":
            raise
    return await _attempt(request(payload.as_plain_text(screen)))
