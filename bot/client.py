"""The Discord client."""

import asyncio
from collections.abc import Callable
from pathlib import Path

import discord
from discord import app_commands
from discord.ext import commands

from bot.config import Settings
from bot.tables.database import FILE_NAME, Database
from bot.ui import emojis
from bot.ui.actions import router
from bot.ui.app import App, random_seed
from bot.ui.delivery import thrift
from bot.ui.delivery.commands import declared, sync
from bot.ui.display.displays import STARTING
from bot.ui.display.table_output import Tuning

COGS = ("table", "turn", "lookups", "players", "lists", "messages", "hosting", "playgroup")
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)
_CLICKS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Chieftains(commands.AutoShardedBot):
    app: App

    def __init__(
        self,
        settings: Settings,
        tuning: Tuning | None = None,
        seeds: Callable[[], int] = random_seed,
        database: Path | None = None,
    ) -> None:
        super().__init__(
            commands.when_mentioned,  # with no other prefix, discord.py wants no content intent
            help_command=None,
            intents=discord.Intents(guilds=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            max_messages=None,
            max_ratelimit_timeout=30,
        )
        self._settings, self._tuning, self._seeds = settings, tuning or Tuning(), seeds
        self._database = database or settings.home / FILE_NAME
        self._setting_up: list[asyncio.Task[None]] = []  # what no player need wait for
        self.interactions = 0
        thrift.skip_own_messages(self)
        thrift.sweep_limits_rarely(self)

    async def login(self, token: str) -> None:
        self.http.connector = thrift.WholeUploads(limit=0)  # not sooner, as it needs the loop
        await super().login(token)

    async def setup_hook(self) -> None:
        database = await Database.open(self._database)
        self.app = App(self, self._settings, database, self._tuning, self._seeds)
        await self.app.start()
        for name in COGS:
            await self.load_extension(f"cogs.{name}")
        self.tree.error(self._command_failed)
        delay = self._tuning.retry_delay
        work = [sync(self, declared(self.tree), delay)]
        if self._tuning.emojis:
            work.append(emojis.upload_missing(self, self.app.courier.spare_turn, delay))
        self._setting_up = [asyncio.create_task(each) for each in work]

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        self.interactions += 1
        if interaction.type in _CLICKS:
            await router.click(self.app, interaction)

    async def _command_failed(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        await router.command_failed(self.app, interaction, error)

    async def on_ready(self) -> None:
        await self.on_shard_resumed(STARTING)

    async def on_shard_disconnect(self, shard: int) -> None:
        if hasattr(self, "app"):
            self.app.displays.disconnected(shard)

    async def on_shard_resumed(self, shard: int) -> None:
        if hasattr(self, "app"):
            self.app.displays.connected(shard)

    on_shard_ready = on_shard_resumed

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no text commands to process. A cog answers DMs."""

    async def close_app(self) -> None:
        """Stop all work and close the database, which would otherwise keep Python from exiting."""
        for task in self._setting_up:
            task.cancel()
        if hasattr(self, "app"):
            await self.app.close()
            del self.app

    async def close(self) -> None:
        if hasattr(self, "app"):
            self.app.displays.stop()  # first, or messages still queued would meet a closed session
            self.app.night_messages.stop()
        await super().close()
        await self.close_app()
