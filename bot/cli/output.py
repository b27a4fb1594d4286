"""What the commands share: printing, and reaching the card data from synchronous code."""

import asyncio
import json
import sys
from collections.abc import Awaitable, Callable
from typing import Annotated, TypeVar

import typer
from rich import progress as bars
from rich.console import Console

from bot.cards.catalog import Catalog
from bot.cards.download import Progress
from bot.cards.sets import CardSet
from bot.config import Settings, expanded
from bot.oracle.reminders.lending import lend_reminders

T = TypeVar("T")

SET_HELP = "A set code, 'starter', or the path of a set file."
SetArgument = Annotated[str, typer.Argument(metavar="SET", help=SET_HELP, show_default=False)]
FORMAT_HELP = "chieftains, commander, teams, team-chieftains or duel."
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]


def print_json(value: object) -> None:
    print(json.dumps(value))  # ASCII, so that it survives any console's encoding


def warn(message: str) -> None:
    print(message, file=sys.stderr)


def with_catalog(work: Callable[[Catalog, Progress], Awaitable[T]]) -> T:
    """Run `work` on the configured card source, with a bar on stderr for each download."""
    settings = Settings.load()
    console = Console(stderr=True)
    display = bars.Progress(
        bars.TextColumn("{task.description}"),
        bars.BarColumn(),
        bars.DownloadColumn(),
        console=console,
        redirect_stdout=False,
    )
    tasks: dict[str, bars.TaskID] = {}

    def progress(name: str, done: int, total: int | None) -> None:
        if name not in tasks:
            display.start()
            tasks[name] = display.add_task(f"Downloading {name}", total=total)
        display.update(tasks[name], completed=done)

    async def run() -> T:
        catalog = Catalog(settings.mtgjson, settings.home, lend_reminders)
        try:
            return await work(catalog, progress)
        finally:
            await catalog.close()

    try:
        return asyncio.run(run())
    finally:
        if tasks:
            display.stop()


def load_set(spec: str, *, refresh: bool = False) -> CardSet:
    """The set that a SET argument names. Its warnings go to stderr."""
    if any(mark in spec for mark in "/\\."):
        path = expanded(spec)
        card_set = with_catalog(lambda catalog, progress: catalog.load_file(path, progress))
    else:
        card_set = with_catalog(lambda catalog, bar: catalog.load(spec, bar, refresh=refresh))
    for warning in card_set.warnings:
        warn(warning)
    return card_set
