"""A table in the browser: the real cogs, on a simulated Discord server."""

import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import replace
from importlib import resources
from pathlib import Path
from typing import TYPE_CHECKING
from unittest.mock import patch

import simcord

from bot.client import Chieftains
from bot.config import Settings
from bot.errors import Refusal
from bot.ui.display.table_output import Tuning
from bot.ui.screen import DECIDE, HAND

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

# Opening a menu makes the page load that message's pictures again. Unless their boxes have a fixed
# shape, the menu is then pushed off the screen, and the page closes it.
_STEADY_PICTURES = f"""
.embed-media .media-lightbox-trigger {{
    display: block; position: relative; width: 100%; aspect-ratio: 4 / 3; background: #14161c;
}}
.embed-card[style*="#{HAND:06x}"] .media-lightbox-trigger {{ aspect-ratio: 5 / 2; }}
.embed-card[style*="#{DECIDE:06x}"] .media-lightbox-trigger {{ aspect-ratio: 1; }}
.embed-media img.embed-image {{ position: absolute; inset: 0; height: 100%; max-height: none; }}
"""


# The page keeps its place when a message grows, which leaves the next buttons out of sight.
_FOLLOW_THE_PANEL = """
let wasPending = false;
setInterval(() => {
    const pending = Boolean(window.simcordPreview?.pendingAction);
    const timeline = document.getElementById("channel-timeline");
    if (wasPending && !pending) timeline.scrollTop = timeline.scrollHeight;
    wasPending = pending;
}, 20);
"""


@contextmanager
def _appended(name: str, addition: str, content_type: str, folder: Path) -> Iterator[None]:
    """Add to one of the page's files. simcord has no setting for it, so its version is pinned."""
    from simcord.preview._server import PreviewServer

    original = resources.files("simcord.preview").joinpath("static", name)
    ours = folder / name
    ours.write_text(original.read_text(encoding="utf-8") + addition, encoding="utf-8")
    with (
        patch.dict(PreviewServer._STATIC_FILES, {f"/{name}": str(ours)}),
        patch.dict(PreviewServer._STATIC_CONTENT_TYPES, {str(ours): content_type}),
    ):
        yield


@asynccontextmanager
async def demo_table(
    settings: Settings, set_code: str, format_name: str, bots: int, port: int | None = None
) -> AsyncIterator["Preview"]:
    """You and some computer players in a lobby. Only downloaded sets are kept afterwards."""
    with (
        tempfile.TemporaryDirectory(prefix="chieftains-demo-") as folder,
        _appended("preview.css", _STEADY_PICTURES, "text/css", Path(folder)),
        _appended("app.js", _FOLLOW_THE_PANEL, "application/javascript", Path(folder)),
    ):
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
                if bot.app.open_tables.in_channel(channel.id) is None:
                    raise Refusal(created.response.content if created.response else "No table.")
                async with env.preview(
                    channel, viewers=[player], layout="channel", port=port
                ) as preview:
                    yield preview
        finally:
            await bot.close_app()
