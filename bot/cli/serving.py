"""The bot's process, from logging in to a clean stop."""

import asyncio
import logging
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import discord
import typer

from bot.certificates import certificate_trouble
from bot.cli.backoff import Backoff
from bot.cli.gc_tuning import keep_tidy
from bot.cli.logs import StageLog
from bot.client import PERMISSIONS, Chieftains
from bot.config import Settings
from bot.errors import Refusal
from bot.tables import backups
from bot.tables.database import FILE_NAME
from bot.ui.delivery.faults import FAILURES
from bot.ui.display.table_output import Tuning

log = logging.getLogger(__name__)

# The bot has no voice, so discord.py need not warn that its libraries for that are missing.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False

LAST_ORDERS = 10  # seconds for the actions under way, once told to stop


class Offline(Refusal):
    """Unlike a bad setting, this may pass, so it is worth starting again."""


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=PERMISSIONS)


@contextmanager
def plain_failures() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise Refusal(
            "Discord did not accept DISCORD_TOKEN. Under Bot at "
            "https://discord.com/developers/applications, press Reset Token for a new one."
        ) from None
    except (*FAILURES, discord.GatewayNotFound, discord.ConnectionClosed) as error:
        if cause := certificate_trouble(error):
            raise Refusal(f"Discord cannot be reached: {cause}.") from None
        raise Offline(f"Discord cannot be reached: {error}") from None


def _stop_signal() -> asyncio.Event:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for each in (signal.SIGTERM, signal.SIGINT):
        with suppress(RuntimeError, ValueError):  # only the main thread gets signals
            try:
                loop.add_signal_handler(each, stop.set)
            except NotImplementedError:  # Windows
                signal.signal(each, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop


async def serve(settings: Settings, tuning: Tuning | None = None) -> None:
    backups.claim(settings.home / FILE_NAME).close()  # refuse at once, and not after the wait
    stop = _stop_signal()
    backoff = Backoff(settings.home, time.time())
    with plain_failures():
        async with Chieftains(settings, tuning) as bot:
            running = asyncio.create_task(_run(bot, settings.token, backoff))
            stopping = asyncio.create_task(stop.wait())
            try:
                await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
                if running.done():
                    running.result()
                elif hasattr(bot, "app"):
                    log.info("Stopping")
                    bot.app.catalog.stop_indexing()
                    await bot.app.courier.finish(LAST_ORDERS)
            except asyncio.CancelledError:
                backoff.stopped_cleanly()
                raise
            finally:
                for task in (running, stopping):
                    task.cancel()
                await asyncio.wait([running, stopping])
    backoff.stopped_cleanly()
    log.info("Stopped. Every game is saved")


async def _run(bot: Chieftains, token: str, backoff: Backoff) -> None:
    if backoff.wait:
        log.warning("Waiting %d s, after %d crashes in a row", backoff.wait, backoff.crashes)
        await asyncio.sleep(backoff.wait)
    await bot.login(token)
    bot.app.open_tables.listeners.append(StageLog(bot.app.open_tables.tables))
    link = invite_link(bot.application_id or 0)
    typer.echo(f"Logged in as {bot.user}. Invite it to a server with:\n{link}")
    backoff.started(time.time())
    # The loop gives up Python's lock at each read or write, and waits this long to get it back.
    sys.setswitchinterval(0.001)
    tidying = asyncio.create_task(keep_tidy(lambda: bot.interactions))
    try:
        await bot.connect()
    finally:
        tidying.cancel()
