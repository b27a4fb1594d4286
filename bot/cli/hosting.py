"""Running the bot, on Discord or in the browser, and looking after its database.

Discord's libraries are imported late, so that the other commands start without them.
"""

import asyncio
import logging
import sys
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.output import FORMAT_HELP, warn
from bot.config import NO_TOKEN, Settings
from bot.errors import Refusal
from bot.tables import backups
from bot.tables.database import FILE_NAME, migrations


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
    settings.require_token()
    from bot.cli import logs, serving

    logs.set_up(settings.token)
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(serving.serve(settings))
    except serving.Offline as offline:
        warn(str(offline).replace(settings.token, "[token]"))
        raise typer.Exit(1) from None
    except Refusal:
        raise
    except Exception:
        logging.getLogger(__name__).exception("The bot has crashed")
        raise typer.Exit(1) from None


def doctor(
    channel: Annotated[
        int | None,
        typer.Option(
            metavar="ID",
            min=1,
            max=2**63 - 1,
            help="Also post, edit and delete one of each kind of screen in this channel.",
        ),
    ] = None,
) -> None:
    """Check the setup, and print the invite link.

    It checks the token, the database and the card source.
    """
    from bot.cli.doctor import examine

    if not asyncio.run(examine(Settings.load(), channel)):
        raise Refusal("Mend what is marked FAIL, then run this again.")


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Where to write the copy.")],
    overwrite: Annotated[bool, typer.Option(help="Replace FILE if it exists.")] = False,
) -> None:
    """Copy the database. The bot may be running."""
    database = Settings.load().home / FILE_NAME
    if not database.exists():
        raise Refusal(f"There is no database at {database} yet. Is CHIEFTAINS_HOME right?")
    if file.is_dir():
        raise Refusal(f"{file} is a folder. Give a file's name, such as {file / 'backup.db'}.")
    if str(file.resolve()).removeprefix(str(database.resolve())) in ("", "-wal", "-shm", ".lock"):
        raise Refusal(f"{file} is the database itself. Give another name.")
    if file.exists() and not overwrite:
        raise Refusal(f"{file} exists. Give another name, or --overwrite.")
    backups.verify(database, len(migrations()))  # a damaged one must not replace a good backup
    backups.copy(database, file)
    typer.echo(f"Saved {file}. It holds every hidden card, so keep it private.")


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A copy made by backup.")],
) -> None:
    """Put a backup in the database's place. Stop the bot first."""
    kept = backups.restore(file, Settings.load().home / FILE_NAME, len(migrations()))
    typer.echo(f"Restored {file}." + (f" The earlier database is now {kept}." if kept else ""))


def demo(
    set_code: Annotated[str, typer.Option("--set", help="A set's code.")] = "starter",
    format_name: Annotated[str, typer.Option("--format", help=FORMAT_HELP)] = "chieftains",
    bots: Annotated[int, typer.Option(min=1, max=5, help="Computer players.")] = 3,
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="On 127.0.0.1.")] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
) -> None:
    """Play in your browser. The others are computer players, and no Discord account is needed."""
    from bot.cli.demo import demo_table
    from bot.formats import format_named

    format_name = format_named(format_name.lower()).name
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
