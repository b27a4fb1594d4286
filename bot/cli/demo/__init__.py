"""A table in the browser: the real cogs, on a simulated Discord server."""

import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path

import discord
import simcord

from bot.cli.demo.server import Page, serve_page
from bot.cli.demo.visitor import Visitor
from bot.client import Chieftains
from bot.config import Settings
from bot.errors import Refusal
from bot.ui.display.table_output import Tuning

_PATIENCE = 600  # seconds: a click may download a set, or leave the bots to finish the game
# simcord holds a click until every timer shorter than its patience has run out.
_TUNING = Tuning(
    board_delay=0,
    retry_delay=2 * _PATIENCE,
    emojis=False,
    clocks=False,
    request_rate=None,
    sets_ahead=0,
)
_ORGANISER = discord.Permissions(manage_guild=True, manage_threads=True)


@asynccontextmanager
async def demo_table(
    settings: Settings, set_code: str, format_name: str, bots: int, port: int | None = None
) -> AsyncIterator[Page]:
    """You and some computer players in a lobby. Only downloaded sets are kept afterwards."""
    with tempfile.TemporaryDirectory(prefix="chieftains-demo-") as folder:
        bot = Chieftains(replace(settings, scryfall=""), _TUNING, database=Path(folder) / "demo.db")
        try:
            async with simcord.run(bot, shard_count=1, settle_timeout=_PATIENCE) as env:
                bot.app.open_tables.wait_for_plans = True
                guild = env.create_guild("Chieftains demo")
                channel = guild.create_text_channel("magic")
                role = guild.create_role("Organiser", permissions=_ORGANISER)
                player = guild.add_member(env.create_user("Guest"), roles=[role])
                visitor = Visitor(env, player, channel, real_time=True)
                options = {"format": format_name, "set": set_code, "bots": str(bots)}
                created = await visitor.command(channel.id, "table create", options)
                if bot.app.open_tables.in_channel(channel.id) is None:
                    raise Refusal(created.response.content if created.response else "No table.")
                async with serve_page(visitor, port) as page:
                    yield page
        finally:
            await bot.close_app()
