"""Running the bot, on Discord or in the browser.

Discord's libraries are imported late, so that the other commands start without them.
"""

import asyncio
import logging
import sys
import webbrowser
from contextlib import suppress
from typing import Annotated

import typer

from bot.config import Settings
from bot.errors import Refusal

NO_TOKEN = """\
There is no DISCORD_TOKEN, which the bot needs to log in. To get one:
  1. Open https://discord.com/developers/applications and press New Application.
  2. Under Bot, press Reset Token and copy it.
  3. Put the line DISCORD_TOKEN=<your token> in a file named .env in this folder.
To try the game with no Discord account, run: chieftains demo"""


def default() -> None:
    """Run the bot. With no token, open the demo instead."""
    if Settings.load().token or not (sys.stdin.isatty() and sys.stdout.isatty()):
        run()
    else:
        typer.echo(f"{NO_TOKEN}\n\nOpening the demo now.")
        demo()


def run() -> None:
    """Run the bot on Discord."""
    settings = Settings.load()
    if not settings.token:
        raise Refusal(NO_TOKEN)
    logging.basicConfig(
        level=logging.INFO, format="%(asctime)s %(levelname)s %(name)s: %(message)s"
    )
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(settings))


async def _serve(settings: Settings) -> None:
    import aiohttp
    import discord

    from bot.client import PERMISSIONS, Chieftains

    try:
        async with Chieftains(settings) as bot:
            await bot.login(settings.token)
            invite = discord.utils.oauth_url(bot.application_id or 0, permissions=PERMISSIONS)
            typer.echo(f"Logged in as {bot.user}. Invite it to a server with:\n{invite}")
            await bot.connect()
    except discord.LoginFailure:
        raise Refusal(
            "Discord did not accept DISCORD_TOKEN. Under Bot at "
            "https://discord.com/developers/applications, press Reset Token for a new one."
        ) from None
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        raise Refusal(f"Discord cannot be reached: {error}") from None


def demo(
    set_code: Annotated[str, typer.Option("--set", help="A set's code.")] = "starter",
    format_name: Annotated[str, typer.Option("--format", help="Which game.")] = "chieftains",
    bots: Annotated[int, typer.Option(min=1, max=5, help="Computer players.")] = 3,
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="On 127.0.0.1.")] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
) -> None:
    """Play against computer players in your browser, with no Discord account."""
    from bot.cli.demo import demo_table
    from bot.formats import FORMATS

    if format_name not in FORMATS:
        raise Refusal(f"There is no format “{format_name}”. Choose from: {', '.join(FORMATS)}.")
    logging.getLogger("discord").setLevel(logging.ERROR)  # it warns that voice is not installed

    async def play() -> None:
        async with demo_table(Settings.load(), set_code, format_name, bots, port) as preview:
            typer.echo(f"Your table is at {preview.url}\nPress Start there. Ctrl+C here ends it.")
            if browser:
                await asyncio.to_thread(webbrowser.open, preview.url)
            await preview.wait_closed()

    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(play())
    except OSError as error:
        raise Refusal(f"The demo could not be served: {error}") from None
