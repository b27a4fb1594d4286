"""A server's seasons, and their standings."""

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass

from bot.errors import Refusal
from bot.tables.database import Database
from bot.tables.table import one_line

LONGEST_NAME = 40
MOST_SEASONS = 100  # a server's
NO_SEASON = "This server has had no season yet. Someone with Manage Server can use /league start."
# A spreadsheet takes a cell that starts with one of these for a formula. Names hold no controls.
_FORMULA = tuple("=+-@\uff1d\uff0b\uff0d\uff20")


@dataclass(frozen=True)
class Season:
    id: int
    name: str
    started: float
    ended: float | None


@dataclass(frozen=True)
class Standing:
    rank: int
    name: str  # as at their latest table
    points: int
    games: int
    wins: int
    draws: int


class League:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def seasons(self, guild: int) -> list[Season]:
        """Newest first."""
        rows = await self._database.rows(
            "SELECT id, name, started, ended FROM seasons WHERE guild = ? ORDER BY id DESC", guild
        )
        return [Season(*row) for row in rows]

    async def season(self, guild: int, name: str | None = None) -> Season:
        """By name, or else the latest."""
        seasons = await self.seasons(guild)
        if not seasons:
            raise Refusal(NO_SEASON)
        if name is None:
            return seasons[0]
        for season in seasons:
            if season.name.casefold() == one_line(name).casefold():
                return season
        raise Refusal(f"This server has no season called “{one_line(name)[:LONGEST_NAME]}”.")

    async def start(self, guild: int, name: str | None, now: float) -> Season:
        async with self._database.transaction() as db:
            query = "SELECT name, ended FROM seasons WHERE guild = ?"
            earlier = list(await db.execute_fetchall(query, (guild,)))
            name = f"Season {len(earlier) + 1}" if name is None else one_line(name)
            if any(ended is None for _, ended in earlier):
                raise Refusal("A season is running already. /league end ends it.")
            if not 0 < len(name) <= LONGEST_NAME:
                raise Refusal(f"A season's name takes 1 to {LONGEST_NAME} characters.")
            if name.casefold() in [other.casefold() for other, _ in earlier]:
                raise Refusal(f"There has been a season called “{name}”. Give another name.")
            if len(earlier) >= MOST_SEASONS:
                raise Refusal(f"A server can have {MOST_SEASONS} seasons.")
            cursor = await db.execute(
                "INSERT INTO seasons (guild, name, started) VALUES (?, ?, ?)", (guild, name, now)
            )
        return Season(cursor.lastrowid or 0, name, now, None)

    async def end(self, guild: int, season: int, now: float) -> None:
        query = "UPDATE seasons SET ended = ? WHERE guild = ? AND id = ? AND ended IS NULL"
        if not await self._database.write(query, now, guild, season):
            raise Refusal("That season has ended already.")

    async def standings(self, season: int) -> list[Standing]:
        """By points, then wins, then fewest games. Those level on all three share a rank."""
        rows = await self._database.rows(
            """SELECT rank() OVER (ORDER BY sum(points) DESC, sum(won) DESC, count(*)),
                      name, sum(points), count(*), sum(won), sum(place = 1 AND NOT won),
                      max(table_id)  -- which makes `name` that row's
               FROM placings WHERE season = ? GROUP BY user ORDER BY 1, name COLLATE NOCASE""",
            season,
        )
        return [Standing(*row[:-1]) for row in rows]

    async def games(self, season: int) -> int:
        query = "SELECT count(DISTINCT table_id) FROM placings WHERE season = ?"
        ((games,),) = await self._database.rows(query, season)
        return int(games)


def as_csv(standings: Sequence[Standing]) -> bytes:
    out = io.StringIO()
    # Quoted, or a spreadsheet that splits at semicolons would begin a cell inside a name.
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["rank", "player", "points", "games", "wins", "draws"])
    writer.writerows(
        [row.rank, _as_text(row.name), row.points, row.games, row.wins, row.draws]
        for row in standings
    )
    return out.getvalue().encode("utf-8-sig")  # Excel needs the mark to read UTF-8


def _as_text(name: str) -> str:
    parts = name.split(";")
    return ";".join(f"'{p}" if p.lstrip(' "').startswith(_FORMULA) else p for p in parts)
