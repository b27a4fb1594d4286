"""Checking a set-up, with the bot running or not. No saved game is opened or changed."""

import os
import shutil
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

import discord
import typer

from bot.cards.mtgjson import parse_set_list
from bot.cards.source import Source
from bot.cli.channel_check import check_channel
from bot.cli.sample_screens import sample_screens
from bot.cli.serving import invite_link, plain_failures
from bot.config import Settings
from bot.errors import Refusal
from bot.tables import backups
from bot.tables.database import FILE_NAME, migrations

LEAST_FREE = 50 * 2**20


async def examine(settings: Settings, channel: int | None = None) -> bool:
    """Print each finding, and say whether all is well. A `channel` gets sample screens."""
    checks: dict[str, Callable[[Settings], Awaitable[str]]]
    checks = {"Token": _token, "Database": _database, "Cards": _cards}
    if channel is not None:
        checks["Screens"] = partial(_screens, channel)
    healthy = True
    for name, check in checks.items():
        try:
            typer.echo(f"ok    {name}: {await check(settings)}")
        except Refusal as refusal:
            typer.echo(f"FAIL  {name}: {refusal}")
            healthy = False
    return healthy


@asynccontextmanager
async def _logged_in(settings: Settings) -> AsyncIterator[discord.Client]:
    """With no gateway, so it does not count against the day's logins."""
    token, intents = settings.require_token(), discord.Intents(guilds=True)
    with plain_failures():
        async with discord.Client(intents=intents, max_ratelimit_timeout=30) as client:
            await client.login(token)
            yield client


async def _token(settings: Settings) -> str:
    async with _logged_in(settings) as client:
        link = invite_link(client.application_id or 0)
        return f"Discord knows it as {client.user}. Invite it to a server with:\n{link}"


async def _screens(channel: int, settings: Settings) -> str:
    async with _logged_in(settings) as client:
        typer.echo("      Playing a practice game, for its screens…")
        return await check_channel(client, channel, await sample_screens())


async def _database(settings: Settings) -> str:
    path = settings.home / FILE_NAME
    folder = next(each for each in path.resolve().parents if each.exists())
    written = [folder, path] if path.exists() else [folder]
    if not folder.is_dir() or not all(os.access(each, os.W_OK) for each in written):
        raise Refusal(f"{path} cannot be written. Set CHIEFTAINS_HOME to a folder of your own.")
    if (free := shutil.disk_usage(folder).free) < LEAST_FREE:
        raise Refusal(f"The disk that holds {folder} has only {free >> 20} MB free.")
    if not path.exists():
        return f"{path} will be created on the first run."
    backups.verify(path, len(migrations()))
    with backups.reader(path) as db:
        (tables,) = db.execute("SELECT count(*) FROM tables WHERE stage != 'over'").fetchone()
    return f"{path} is sound. Open tables: {tables}. Free on its disk: {free / 2**30:.1f} GB."


async def _cards(settings: Settings) -> str:
    with tempfile.TemporaryDirectory() as empty:  # or a cached copy would hide an outage
        source = Source(settings.mtgjson, Path(empty))
        if source.is_remote:
            sets = await source.read("SetList", parse_set_list)
            return f"{source.location} answers, and lists {len(sets)} sets."
    if not source.folder.is_dir():
        raise Refusal("CHIEFTAINS_MTGJSON is neither a URL nor a folder that exists.")
    if not source.held():
        raise Refusal(f"{source.folder} has no .json or .json.xz files.")
    return f"{source.folder} has {len(source.held())} of MTGJSON's files."
