"""One turn of a finished game, as an onlooker saw it, with the picks that were hidden then."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import structs

from bot.engine.events import Event, events_for
from bot.engine.log.undone import standing
from bot.engine.views import View
from bot.engine.visibility import view
from bot.errors import Refusal
from bot.games import blank_game
from bot.tables.finished_games import FinishedGames
from bot.tables.live import LiveTable

RUNNING = "That game is still being played. /log and /status show what everyone may know of it."


@dataclass(frozen=True)
class Pick:
    seat: int
    taken: list[str]
    from_pack: bool
    passed: list[str] | None  # None if the log does not say


@dataclass(frozen=True)
class Turn:
    number: int
    last: int  # the game's
    events: list[Event]
    picks: list[Pick]
    board: View | None  # as the turn ended, if that was kept
    permanents: dict[int, list[str]] | None  # failing that, names by seat, if the log tells them


async def turn_of(live: LiveTable, games: FinishedGames, number: int) -> Turn:
    """The nearest turn, for a number that the game did not reach."""
    if live.table.stage != "over":
        raise Refusal(RUNNING)
    final = live.view()
    number = min(max(number, 1), final.turn)
    log = standing(await live.history())
    start, end = _bounds(log, number)
    events = log[start:end]
    board = final if number == final.turn else None
    if board is None and (save := await games.board(live.id, number)):
        game = blank_game(live.setup)
        game.load(save, run=False)  # it stands at the very start of the next turn
        active = next((e.seat for e in events if e.kind == "turn"), None) or 0
        board = structs.replace(view(game, None), turn=number, step="End of turn", active=active)
    permanents = None if board else _permanents(events_for(log[:end], None))
    return Turn(number, final.turn, events_for(events, None), _picks(events), board, permanents)


def _bounds(log: Sequence[Event], turn: int) -> tuple[int, int]:
    """An older log keeps what was undone, so a turn may begin in it twice. The last time counts."""
    starts = [(place, event.amount) for place, event in enumerate(log) if event.kind == "turn"]
    start = max((place for place, number in starts if number == turn), default=0)
    ends = (place for place, number in starts if number == turn + 1 and place > start)
    return start, max(ends, default=len(log))


def _picks(events: Sequence[Event]) -> list[Pick]:
    moves = [e for e in events if e.kind == "move" and e.word in ("draft", "draft pile")]
    passed = {e.seat: e.text.splitlines() for e in events if e.kind == "passed"}
    picks = []
    for seat in dict.fromkeys(move.seat or 0 for move in moves):
        own = [move for move in moves if move.seat == seat]
        picks.append(Pick(seat, [m.name for m in own], own[-1].word == "draft", passed.get(seat)))
    return picks


def _permanents(log: Sequence[Event]) -> dict[int, list[str]] | None:
    there: dict[int | None, tuple[int, str]] = {}
    for event in log:
        if event.kind == "say" and event.text.startswith("↩️") and event.word != "undo":
            return None  # an older log does not say how much an undo took back
        if event.kind == "move":
            there.pop(event.obj, None)
            if event.dest == "battlefield":
                there[event.became] = event.seat or 0, event.name or "a face-down card"
        elif event.kind in ("control", "turn up") and event.obj in there:
            there[event.obj] = event.seat or 0, event.name
        elif event.kind == "transform" and event.obj in there:
            there[event.obj] = there[event.obj][0], event.other_name
    permanents: dict[int, list[str]] = {}
    for seat, name in there.values():
        permanents.setdefault(seat, []).append(name)
    return permanents
