"""The `simulate` and `coverage` commands."""

import time
import traceback
from typing import Annotated, Any

import typer

from bot.ai.simulation import POLICIES, Tally, deal, play_out
from bot.cards.boosters import pull_rates
from bot.cli.gc_tuning import collecting_rarely
from bot.cli.output import FORMAT_HELP, JsonOption, SetArgument, load_set, print_json, warn
from bot.engine.events import Event, name_seats
from bot.engine.log.chronicle import chronicle
from bot.engine.setup import Setup
from bot.engine.visibility import kept_by
from bot.errors import Refusal
from bot.formats import format_named
from bot.games import blank_game
from bot.oracle import manual_abilities
from bot.oracle.coverage import share_automatic, unread

_NAMES = [f"Seat {seat}" for seat in range(6)]


def simulate(
    card_set: Annotated[
        str, typer.Option("--set", help="A set code, starter, or a set file.")
    ] = "starter",
    format: Annotated[str, typer.Option(help=FORMAT_HELP)] = "chieftains",
    players: Annotated[int | None, typer.Option(help="4, or 2 in a duel.")] = None,
    kind: Annotated[str | None, typer.Option(help="The kind of booster.")] = None,
    games: Annotated[int, typer.Option(min=1, max=100_000)] = 1,
    seed: Annotated[
        int, typer.Option(min=0, max=2**62, help="Of the first game; the rest count on.")
    ] = 1,
    policy: Annotated[
        str,
        typer.Option(help="ai (strong), quick (easy) or random; a list is dealt round the seats."),
    ] = "ai",
    check: Annotated[
        bool, typer.Option("--check", help="Verify the engine at every prompt.")
    ] = False,
    as_json: JsonOption = False,
    plan_ahead: Annotated[
        bool, typer.Option("--plan-ahead", help="Seats plan and answer early whenever they may.")
    ] = False,
) -> None:
    """Play games between computer players."""
    policies = [name.strip().lower() for name in policy.split(",")]
    for name in policies:
        if name not in POLICIES:
            raise Refusal(
                f"There is no policy called “{name}”. Choose from: {', '.join(POLICIES)}."
            )
    if players is None:
        players = format_named(format.lower()).nearest_size(4)
    cards = load_set(card_set)
    reports = []
    for number in range(games):
        setup = deal(cards, format.lower(), players, seed + number, kind)
        aloud = games == 1 and not as_json
        with collecting_rarely():
            reports.append(report := _play(setup, policies, check, aloud, plan_ahead))
        if not as_json:
            winners = " and ".join(_NAMES[seat] for seat in report["winners"])
            typer.echo(
                f"Seed {setup.seed}: {report['result']}{winners and ' for ' + winners} on turn "
                f"{report['turns']}; {report['spells']} spells, {report['waits']} waits."
            )
    if as_json:
        print_json({"games": reports})
    if any(report["result"] == "error" for report in reports):
        raise typer.Exit(1)


def _tell(events: list[Event]) -> None:
    for line in chronicle(events):
        indent = {"turn": "\n", "step": "  "}.get(line.kind, "    ")
        typer.echo(indent + name_seats(line.text, _NAMES))


def _play(
    setup: Setup, policies: list[str], check: bool, aloud: bool, plan_ahead: bool
) -> dict[str, Any]:
    game, tally, failed = blank_game(setup, strict=True), Tally(), False
    events: list[Event] = []
    started = time.perf_counter()
    try:
        game.start()
        play_out(game, policies, tally, check, events.extend if aloud else None, plan_ahead)
    except Exception:
        failed = True
        warn(f"Seed {setup.seed} failed on turn {game.state.turn}:\n{traceback.format_exc()}")
    _tell(events)
    outcome = None if failed else game.outcome
    return {
        "seed": setup.seed,
        "result": outcome.result if outcome else "error",
        "winners": list(outcome.winners) if outcome else [],
        "turns": game.state.turn,
        "decisions": tally.decisions,
        "waits": tally.waits,
        "spells": tally.spells,
        "seconds": round(time.perf_counter() - started, 4),
        "opened": [card.name for library in setup.libraries for card in library],
        "keeps": [
            [card.name for card in kept_by(game, seat)] for seat in range(len(setup.libraries))
        ],
    }


def coverage(
    card_set: SetArgument,
    most: Annotated[int, typer.Option(min=0, help="How many unread abilities to list.")] = 40,
    as_json: JsonOption = False,
) -> None:
    """Show how much of a set plays itself. What does not is listed, commonest first."""
    cards = load_set(card_set)
    weights = pull_rates(cards)
    manual = {card.name: manual_abilities(card) for card in cards.cards}
    share = share_automatic(weights)
    if as_json:
        rows = [
            {"name": n, "automatic": not texts, "manual": list(texts)}
            for n, texts in manual.items()
        ]
        print_json({"weighted": share, "cards": rows})
        return
    automatic = sum(not texts for texts in manual.values())
    typer.echo(f"{cards.name}: {share:.1%} of the cards opened play themselves.")
    typer.echo(f"That is {automatic} of its {len(manual)} different cards.")
    if found := unread(weights)[:most]:
        typer.echo("\nLeft to the players, and how often 100 packs hold each:")
    for text, copies in found:
        typer.echo(f"{copies * 100:6.1f}  {' '.join(text.split())}")
