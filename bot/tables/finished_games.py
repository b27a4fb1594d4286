"""What a game leaves behind as it ends: its summary, placings, kept cards and boards."""

import logging
import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from msgspec import DecodeError, msgpack

from bot.cards.card import Card
from bot.engine import saves
from bot.engine.events import Event
from bot.engine.setup import Setup
from bot.engine.state import State
from bot.engine.world import PILES
from bot.errors import Refusal
from bot.tables import collection, placings
from bot.tables.batches import Batch
from bot.tables.database import Database
from bot.tables.table import Record, Table, read_table

log = logging.getLogger(__name__)

GAMES_WITH_BOARDS = 200  # a server's latest
LISTED = 25
_SEARCHED = 100  # of a server's latest games, for those that someone may see


class Summary(Record):
    turns: int
    result: str = ""  # none, for a table that was closed
    places: tuple[int, ...] = ()  # by seat


@dataclass(frozen=True)
class Ending:
    summary: Summary
    points: Sequence[int]  # by seat
    kept: Mapping[int, Counter[Card]]  # likewise

    @classmethod
    def of(cls, table: Table, setup: Setup, state: State, events: Sequence[Event]) -> "Ending":
        kept: dict[int, Counter[Card]] = {}
        if table.format.packs:
            cards = [*PILES, *(card for library in setup.libraries for card in library)]
            for card, seat in state.keepers.items():
                kept.setdefault(seat, Counter())[cards[card]] += 1
        if state.outcome is None:
            return cls(Summary(state.turn), [], kept)
        places, teams = placings.places(state, events), [player.team for player in state.players]
        points = [placings.points(seat, places, teams) for seat in range(len(places))]
        return cls(Summary(state.turn, state.outcome.result, tuple(places)), points, kept)


def record(db: Batch, table: Table, ending: Ending, *, in_season: bool = True) -> None:
    summary = ending.summary
    db.execute(
        "INSERT INTO games VALUES (?, ?, ?)", (table.id, table.guild, msgpack.encode(summary))
    )
    season = "coalesce((SELECT id FROM seasons WHERE guild = ? AND ended IS NULL AND ?), 0)"
    # A bot that only stands in does not count, or whoever was losing could void the game.
    among_people = all(seat.user is not None or seat.forgotten for seat in table.seats)
    for seat, sitter in enumerate(table.seats):
        if sitter.user is None:
            continue
        if summary.places:
            place, counts = summary.places[seat], in_season and among_people
            won = summary.result == "win" and place == 1
            placing = sitter.name, place, won, ending.points[seat]
            db.execute(
                f"INSERT INTO placings VALUES (?, ?, {season}, ?, ?, ?, ?)",
                (sitter.user, table.id, table.guild, counts, *placing),
            )
        if cards := ending.kept.get(seat):
            collection.add(db, sitter.user, table.guild if in_season else 0, cards)
    db.execute(
        """DELETE FROM boards WHERE table_id IN
           (SELECT table_id FROM games WHERE guild = ? ORDER BY table_id DESC LIMIT -1 OFFSET ?)""",
        (table.guild, GAMES_WITH_BOARDS),
    )


def keep_boards(db: Batch, table_id: int, boards: Mapping[int, bytes]) -> None:
    """A turn that is played again after an undo replaces its board."""
    for turn, save in boards.items():
        row = table_id, turn, zlib.compress(save, 1)
        db.execute("INSERT OR REPLACE INTO boards VALUES (?, ?, ?)", row)


@dataclass(frozen=True)
class FinishedGame:
    table: Table
    summary: Summary


class FinishedGames:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def summary(self, table_id: int) -> Summary | None:
        rows = await self._database.rows("SELECT summary FROM games WHERE table_id = ?", table_id)
        return msgpack.decode(rows[0][0], type=Summary) if rows else None

    async def latest(self, guild: int, user: int) -> list[FinishedGame]:
        """A server's games and a person's own, newest first."""
        rows = await self._database.rows(
            """SELECT id, record, summary FROM games JOIN tables ON id = table_id
               WHERE id IN (SELECT table_id FROM games WHERE guild = ? ORDER BY 1 DESC LIMIT ?)
                  OR id IN (SELECT table_id FROM players WHERE user = ? ORDER BY 1 DESC LIMIT ?)
               ORDER BY id DESC""",
            *(guild, _SEARCHED, user, _SEARCHED),
        )
        games = []
        for table_id, stored, summary in rows:
            if table := read_table(stored):
                table.id = table_id
                games.append(FinishedGame(table, msgpack.decode(summary, type=Summary)))
        return games

    async def board(self, table_id: int, turn: int) -> bytes | None:
        """The save from the end of that turn, if it was kept."""
        query = "SELECT save FROM boards WHERE table_id = ? AND turn = ?"
        rows = await self._database.rows(query, table_id, turn)
        return zlib.decompress(rows[0][0]) if rows else None

    async def record_earlier_games(self) -> None:
        """Those that ended under a release that kept no placings or collections."""
        unrecorded = await self._database.rows(
            """SELECT id FROM tables JOIN saves ON table_id = id
               WHERE stage = 'over' AND id NOT IN (SELECT table_id FROM games)"""
        )
        for (table_id,) in unrecorded:
            try:
                await self._record_earlier(table_id)
            except (Refusal, DecodeError, UnicodeError, LookupError, ValueError) as error:
                log.warning("Game %d cannot be counted: %s", table_id, type(error).__name__)

    async def _record_earlier(self, table_id: int) -> None:
        ((stored, setup, save),) = await self._database.rows(
            """SELECT record, setup, save FROM setups JOIN saves USING (table_id)
               JOIN tables ON id = table_id WHERE id = ?""",
            table_id,
        )
        table = read_table(stored)
        if table is None:
            raise Refusal("The table's record is damaged.")
        table.id = table_id
        query = "SELECT event FROM events WHERE table_id = ? ORDER BY place"
        events = [
            msgpack.decode(e, type=Event) for (e,) in await self._database.rows(query, table_id)
        ]
        state = saves.decode_state(saves.decode_save(save).snapshot)
        ending = Ending.of(table, msgpack.decode(setup, type=Setup), state, events)
        async with self._database.batch() as db:
            record(db, table, ending, in_season=False)
