"""Wins, draws and losses, for a person and for a server. Games with bots count apart."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.engine.events import Event
from bot.engine.views import View
from bot.tables.database import Database
from bot.tables.table import Table

LEADERS = 10
_TALLY = "count(*), sum(result = 'win'), sum(result = 'draw')"


@dataclass(frozen=True)
class Tally:
    games: int
    wins: int
    draws: int

    @property
    def losses(self) -> int:
        return self.games - self.wins - self.draws


@dataclass(frozen=True)
class Standings:
    games: int
    turns: float  # in an average game
    leaders: dict[int, Tally]  # by user, most wins first


def results(table: Table, view: View, last_events: Sequence[Event]) -> dict[int, str]:
    """Each person's result. A draw is for those who lasted until it, or fell together in it."""
    if view.outcome is None:
        return {}
    drew = {seat.seat for seat in view.seats if seat.alive}
    if not drew:
        steps = [place for place, event in enumerate(last_events) if event.kind == "step"]
        fallen = last_events[steps[-1] if steps else 0 :]
        drew = {event.seat or 0 for event in fallen if event.kind == "out"}
    winners = view.outcome.winners
    teams = {view.seats[seat].team for seat in (winners or drew)}
    shared = "win" if winners else "draw"
    return {
        sitter.user: shared if seat.team in teams else "loss"
        for sitter, seat in zip(table.seats, view.seats, strict=True)
        if sitter.user is not None
    }


class Stats:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of_person(self, user: int, guild: int, *, with_bots: bool) -> dict[str, Tally]:
        """By format, in one server or, with no `guild`, in all."""
        rows = await self._database.rows(
            f"""SELECT format, {_TALLY} FROM results
                WHERE user = ? AND ? IN (0, guild) AND with_bots = ? GROUP BY format""",
            user,
            guild,
            with_bots,
        )
        return {name: Tally(*tally) for name, *tally in rows}

    async def placings(self, user: int, guild: int, *, with_bots: bool) -> dict[int, int]:
        """How often the person took each place, best first."""
        rows = await self._database.rows(
            """SELECT place, count(*) FROM results JOIN placings USING (user, table_id)
               WHERE user = ? AND ? IN (0, guild) AND with_bots = ? GROUP BY 1 ORDER BY 1""",
            user,
            guild,
            with_bots,
        )
        return dict(rows)

    async def of_server(self, guild: int, *, with_bots: bool) -> Standings:
        where = "FROM results WHERE guild = ? AND with_bots = ?"
        ((games, turns),) = await self._database.rows(
            f"SELECT count(*), avg(turns) FROM (SELECT DISTINCT table_id, turns {where})",
            guild,
            with_bots,
        )
        rows = await self._database.rows(
            f"SELECT user, {_TALLY} {where} GROUP BY user ORDER BY 3 DESC, 4 DESC, 2 LIMIT ?",
            guild,
            with_bots,
            LEADERS,
        )
        return Standings(games, turns or 0, {user: Tally(*tally) for user, *tally in rows})
