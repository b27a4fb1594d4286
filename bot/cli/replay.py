"""Playing a bug report back, from its first save to where the game stood."""

import traceback
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from bot.engine import invariants
from bot.engine.events import Event, name_seats
from bot.engine.game import Game
from bot.engine.log.narration import narrate
from bot.engine.prompts import Answer, Illegal, Input
from bot.engine.visibility import view
from bot.errors import Refusal
from bot.games import load_game
from bot.tables import reports
from bot.tables.table import one_line

_NAMES = [f"Player {number}" for number in range(1, 17)]


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file that /report wrote.")],
    whole_log: Annotated[bool, typer.Option("--log", help="First print the whole log.")] = False,
) -> None:
    """Play back a bug report's last turns. This shows every player's hidden cards."""
    report = reports.read(file)
    _say(f"Table {report.table}: {report.setup.format}, on release {report.release}.")
    _say(f"Player {report.seat + 1} says: {report.note}")
    if whole_log:
        _tell(report.log)
    try:
        same = _play_back(report)
    except Refusal:
        raise
    except Exception:
        typer.echo(f"\n{traceback.format_exc()}")
        _say("The replay raised that error.")
        raise typer.Exit(1) from None
    if not same:
        _say("\nThe replay ends differently from the saved game: the rules have changed since.")
        raise typer.Exit(1)
    _say("\nThe replay matches the saved game.")


def _play_back(report: reports.Report) -> bool:
    # Strict, so that an ability which raised at the table, and turned manual, raises here.
    game = load_game(report.setup, report.first, strict=True)
    game.take_events()
    _say(f"\nFrom turn {game.state.turn}:")
    _give(game, report.inputs)
    same = game.save() == report.last
    _describe(game)
    invariants.check(game)
    if report.failed:
        _say("\nThen this failed at the table:")
        _give(game, report.failed)
    return same


def _give(game: Game, inputs: Iterable[Input]) -> None:
    for given in inputs:
        _say(f"> {_words(game, given)}")
        with suppress(Illegal):
            game.apply(given)
        _tell(game.take_events())


def _words(game: Game, given: Input) -> str:
    if isinstance(given, Answer):
        prompt = game.prompt_for(given.seat)
        if prompt is not None and prompt.id == given.prompt:
            labels = {place: option.label for place, option in enumerate(prompt.options)}
            picked = ", ".join(labels.get(pick, str(pick)) for pick in given.picks)
            return f"{_NAMES[given.seat]} answers: {given.text or picked or 'none'}"
    return repr(given)


def _describe(game: Game) -> None:
    _say(f"\nWhere it stands, on turn {game.state.turn}:")
    for seat in range(len(game.state.players)):
        own = view(game, seat).seats[seat]
        _say(f"{_NAMES[seat]}: {own.life} life" if own.alive else f"{_NAMES[seat]} is out")
        for zone in ("hand", "battlefield", "graveyard", "exile"):
            if cards := getattr(own, zone):
                _say(f"  {zone}: {', '.join(card.name or 'face down' for card in cards)}")
        if prompt := game.prompts.get(seat):
            _say(f"  asked: {prompt.text} ({'; '.join(o.label for o in prompt.options)})")


def _tell(events: Iterable[Event]) -> None:
    for event in events:
        if line := narrate(event):
            _say(f"\n{line}" if event.kind == "turn" else f"  {line}")


def _say(text: str) -> None:
    """Players wrote some of this, and a terminal would obey control characters."""
    lines = name_seats(text, _NAMES).split("\n")
    typer.echo("\n".join("  " * line.startswith(" ") + one_line(line) for line in lines))
