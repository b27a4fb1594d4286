"""A table in the browser: the real cogs, on a simulated Discord server."""

import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import simcord

from bot.client import Chieftains
from bot.config import Settings
from bot.errors import Refusal
from bot.ui.display.outlet import Tuning

if TYPE_CHECKING:
    from simcord.preview import Preview

# The page shows one channel, and only what was posted while it waited for a click's answer.
_PATIENCE = 600  # seconds: a click may download a set, or leave the bots to finish the game
_TUNING = Tuning(
    board_delay=0,
    retry_delay=2 * _PATIENCE,
    dms=False,
    emojis=False,
    clocks=False,
    request_rate=None,
)


@asynccontextmanager
async def demo_table(
    settings: Settings, set_code: str, format_name: str, bots: int, port: int | None = None
) -> AsyncIterator["Preview"]:
    """You and some computer players in a lobby. Only downloaded sets are kept afterwards."""
    with tempfile.TemporaryDirectory(prefix="chieftains-demo-") as folder:
        bot = Chieftains(replace(settings, scryfall=""), _TUNING, database=Path(folder) / "demo.db")
        try:
            async with simcord.run(bot, shard_count=1, settle_timeout=_PATIENCE) as env:
                env.backend.bot_user.name = "Chieftains"
                guild = env.create_guild("Chieftains demo")
                channel = guild.create_text_channel("magic")
                player = guild.add_member(env.create_user("Guest"))
                created = await player.slash(
                    channel, "table create", format=format_name, set=set_code, bots=bots
                )
                if bot.app.hall.in_channel(channel.id) is None:
                    raise Refusal(created.response.content if created.response else "No table.")
                async with env.preview(
                    channel, viewers=[player], layout="channel", port=port
                ) as preview:
                    yield preview
        finally:
            await bot.close_app()
