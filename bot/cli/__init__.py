"""The `chieftains` command."""

import io
import sys

import typer

from bot.cli import cards, games, hosting, replay
from bot.errors import Refusal

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(hosting.run)
app.command()(hosting.demo)
app.command()(hosting.doctor)
app.command()(hosting.backup)
app.command()(hosting.restore)
app.command()(replay.replay)
app.command()(games.simulate)
app.command()(games.coverage)
app.command()(cards.pack)
app.command("list")(cards.list_cards)
app.add_typer(cards.sets, name="sets")


@app.callback(invoke_without_command=True)
def _bare(context: typer.Context) -> None:
    """Multiplayer Magic in Discord. With no command, runs the bot."""
    if context.invoked_subcommand is None:
        hosting.default()


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # on Windows, a pipe's encoding has no → or ✋
            stream.reconfigure(errors="replace")
    try:
        app()
    except (Refusal, OSError) as refusal:
        print(refusal, file=sys.stderr)
        sys.exit(2)
