"""Who finished where, and what that is worth in a league."""

from collections.abc import Sequence

from bot.engine.actions.leaving import CONCEDED
from bot.engine.events import Event
from bot.engine.state import State

FOR_PLAYING, FOR_OUTLASTING, FOR_A_TIE = 1, 2, 1


def places(state: State, log: Sequence[Event]) -> list[int]:
    """By seat, from 1, for a game with a result.

    A team lasts as long as its last member. Those who went out together share a place, and so do
    those who are left at a draw or a treaty.
    """
    assert state.outcome
    went_out = _when_out(log)
    lasted: dict[int, int] = {}
    for seat, player in enumerate(state.players):
        until = len(log) if player.alive else went_out.get(seat, 0)
        if seat in state.outcome.winners:
            until = len(log) + 1
        lasted[player.team] = max(until, lasted.get(player.team, 0))
    return [1 + sum(other > lasted[p.team] for other in lasted.values()) for p in state.players]


def _when_out(log: Sequence[Event]) -> dict[int, int]:
    """Places in the log. A seat's last counts, since an undo may have brought it back."""
    when: dict[int, int] = {}
    together: int | None = None
    for place, event in enumerate(log):
        if event.kind != "out" or event.seat is None:
            together = None
        elif event.word == CONCEDED:
            when[event.seat], together = place, None
        else:
            when[event.seat] = together = place if together is None else together
    return when


def points(seat: int, placed: Sequence[int], teams: Sequence[int]) -> int:
    """Counted against each opponent, so that a treaty shares out what a win would have given."""
    theirs = [place for place, team in zip(placed, teams, strict=True) if team != teams[seat]]
    below = sum(place > placed[seat] for place in theirs)
    return FOR_PLAYING + FOR_OUTLASTING * below + FOR_A_TIE * theirs.count(placed[seat])
