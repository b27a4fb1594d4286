"""The one module that sends. Every failure leaves it as `Undelivered`, sorted into a `Fault`."""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, TypeVar

import discord
from cachetools import LRUCache, TTLCache
from discord import app_commands

from bot.tables.database import RESTARTING
from bot.tables.people import People
from bot.ui.delivery import payload
from bot.ui.delivery.attachments import Attachments
from bot.ui.delivery.fallback import MenusAsButtons, without_files, wordless
from bot.ui.delivery.faults import (
    ABOUT_THE_MESSAGE,
    FAILURES,
    PASSING,
    Undelivered,
    fault_of,
    missing_permissions,
)
from bot.ui.delivery.giving_way import gives_way
from bot.ui.delivery.throttle import EDIT, POST, PROMPT, Throttle
from bot.ui.screen import MENU_ITEMS, Form, Screen
from bot.ui.text import clip

log = logging.getLogger(__name__)

T = TypeVar("T")

ORIGINAL = "original"  # in an interaction's extras: the id of the message that it answers in
NO_UPLOADS_FOR = 3_600  # seconds before pictures are tried again in a channel that took none


class Courier:
    def __init__(self, client: discord.Client, people: People, rate: float | None = None) -> None:
        """`rate` is the most requests a second, among those that Discord counts."""
        self._client = client
        self._people = people
        self._throttle = Throttle(rate)
        self._answering: set[asyncio.Task[Any]] = set()
        self._stopping = False
        self._attachments = Attachments()
        self._no_uploads: TTLCache[int, bool] = TTLCache(
            10_000, NO_UPLOADS_FOR, lambda: time.monotonic()
        )
        self._own_threads: LRUCache[int, bool] = LRUCache(100)  # which the cache may not have yet
        self.menus_as_buttons = MenusAsButtons()
        self.watchers: list[Callable[[Screen], None]] = []  # of each screen on its way out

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
            changes = self._changes(message or interaction.extras.get(ORIGINAL), shown, keep_files)
            if message is not None:
                edited = await interaction.followup.edit_message(message, **changes)
                return self._attachments.note(edited)
            original = await interaction.edit_original_response(**changes)
            interaction.extras[ORIGINAL] = original.id
            return self._attachments.note(original)

        return await self._deliver(request, screen, interaction.channel_id, kept=keep_files)

    async def follow_up(self, interaction: discord.Interaction, screen: Screen) -> int:
        async def request(shown: Screen) -> int:
            private = interaction.guild_id is not None
            sent = await interaction.followup.send(
                ephemeral=private, wait=True, **payload.for_sending(shown)
            )
            return self._attachments.note(sent)

        return await self._deliver(request, screen, interaction.channel_id)

    async def withdraw(self, interaction: discord.Interaction, message: int | None = None) -> None:
        if message is None:
            await _attempt(interaction.delete_original_response())
        else:
            await _attempt(interaction.followup.delete_message(message))

    async def read(self, attachment: discord.Attachment) -> bytes:
        return await _attempt(attachment.read())

    # The bot's own requests.

    @gives_way
    async def post(self, channel: int, screen: Screen, nonce: str | None = None) -> int:
        """Discord remembers a `nonce` for a few minutes, so a resend does not post twice."""
        return await self._post(channel, screen, nonce, PROMPT if screen.pings else POST)

    async def _post(self, channel: int, screen: Screen, nonce: str | None, patience: float) -> int:
        self._require_permissions(channel, screen)
        once = nonce or secrets.token_hex(12)

        async def request(shown: Screen) -> int:
            await self._throttle.turn(patience)
            target = self._client.get_partial_messageable(channel)
            return self._attachments.note(
                await target.send(nonce=once, **payload.for_sending(shown))
            )

        return await self._deliver(request, screen, channel)

    async def reply(self, to: discord.Message, screen: Screen) -> None:
        async def request(shown: Screen) -> None:
            await self._throttle.turn(POST)
            await to.channel.send(**payload.for_sending(shown))

        await self._deliver(request, screen, to.channel.id)

    @gives_way
    async def edit(
        self, channel: int, message: int, screen: Screen, *, keep_files: bool = False
    ) -> None:
        self._require_permissions(channel, screen)

        async def request(shown: Screen) -> None:
            await self._throttle.turn(EDIT)
            changes = self._changes(message, shown, keep_files)
            self._attachments.note(await self._message(channel, message).edit(**changes))

        await self._deliver(request, screen, channel, kept=keep_files)

    @gives_way
    async def delete(self, channel: int, message: int) -> None:
        await self._throttle.turn(EDIT)
        await _attempt(self._message(channel, message).delete())

    @gives_way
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

    async def dm_channel(self, user: int) -> int:
        """0 if none is open."""
        return (await self._people.get(user)).dm_channel

    async def dms_closed(self, user: int) -> bool:
        return (await self._people.get(user)).dms_closed

    async def open_thread(self, channel: discord.TextChannel, name: str) -> int:
        kinds = discord.ChannelType
        kind = kinds.news_thread if channel.is_news() else kinds.public_thread
        await self._throttle.turn(PROMPT)
        thread = await _attempt(channel.create_thread(name=clip(name, 100), type=kind))
        self._own_threads[thread.id] = True
        return thread.id

    async def open_thread_in(self, channel: int, name: str) -> int:
        parent = self._client.get_channel(channel)
        if not isinstance(parent, discord.TextChannel):
            raise Undelivered("channel gone")
        return await self.open_thread(parent, name)

    def is_thread(self, channel: int) -> bool:
        cached = self._client.get_channel(channel)
        return channel in self._own_threads or isinstance(cached, discord.Thread)

    async def add_to_thread(self, thread: int, user: int) -> None:
        await self._throttle.turn(POST)
        await _attempt(self._client.http.add_user_to_thread(thread, user))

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

    def _changes(self, message: int | None, screen: Screen, keep_files: bool) -> dict[str, Any]:
        held = self._attachments.take(message, screen.files)
        return payload.for_editing(screen, keep_files=keep_files, held=held)

    async def _deliver(
        self,
        request: Callable[[Screen], Awaitable[T]],
        screen: Screen,
        channel: int | None,
        *,
        kept: bool = False,
    ) -> T:
        """Send `screen` or, while Discord objects to the message itself, ever plainer forms."""
        for watcher in self.watchers:
            watcher(screen)
        shown = without_files(screen) if channel in self._no_uploads else screen
        plainer = self.menus_as_buttons.forms(screen)
        while True:
            try:
                return await _attempt(request(shown))
            except Undelivered as error:
                if error.fault not in ABOUT_THE_MESSAGE:
                    raise
                if error.fault == "no uploads" and shown.files:
                    self._no_uploads[channel or 0] = True
                    shown = without_files(shown)
                elif error.fault == "rejected" and kept and shown.files:
                    kept = False  # it may be the ids that Discord rejects: now they are uploaded
                elif following := next(plainer, None):
                    shown = following
                elif error.fault == "refused" and shown != wordless(shown):
                    shown = wordless(shown)
                else:
                    raise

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
        level = logging.WARNING if fault in (*PASSING, "answered") else logging.INFO
        code = getattr(error, "code", type(error).__name__)
        log.log(level, "Discord did not take a request: %s (%s)", fault, code)
        raise Undelivered(fault, code if isinstance(code, int) else 0) from None
