"""The cards that each person has kept (rule 1.23), by season."""

from collections import Counter
from collections.abc import Mapping

from msgspec import msgpack

from bot.cards.card import Card
from bot.tables.batches import Batch
from bot.tables.database import Database

MOST_PRINTINGS = 5_000  # a person's, counted again in each season; further copies still count

_ADD = """
    WITH new (user, season, printing, copies, card) AS (
        SELECT ?, coalesce((SELECT id FROM seasons WHERE guild = ? AND ended IS NULL), 0), ?, ?, ?)
    INSERT INTO kept SELECT * FROM new
    WHERE (SELECT count(*) FROM kept WHERE user = new.user) < ?
       OR (season, printing) IN (SELECT season, printing FROM kept WHERE user = new.user)
    ON CONFLICT (user, season, printing) DO UPDATE SET copies = copies + excluded.copies"""


def add(db: Batch, user: int, guild: int, cards: Mapping[Card, int]) -> None:
    """They count for that server's season too, if one is running."""
    rows = [
        (user, guild, _printing(card), copies, msgpack.encode(card), MOST_PRINTINGS)
        for card, copies in cards.items()
    ]
    db.executemany(_ADD, rows)


def _printing(card: Card) -> str:
    return f"{card.name} ({card.set_code}) {card.number}"


class Collections:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def cards(self, user: int, season: int = 0) -> Counter[Card]:
        """From one season or, with none, from every game in every server."""
        rows = await self._database.rows(
            """SELECT card, sum(copies) FROM kept WHERE user = ? AND ? IN (0, season)
               GROUP BY printing ORDER BY printing""",
            user,
            season,
        )
        return Counter({msgpack.decode(card, type=Card): copies for card, copies in rows})

    async def seasons(self, user: int, most: int) -> dict[int, str]:
        """The names of the latest in which the person kept a card, newest first."""
        rows = await self._database.rows(
            """SELECT id, name FROM seasons WHERE id IN (SELECT season FROM kept WHERE user = ?)
               ORDER BY id DESC LIMIT ?""",
            user,
            most,
        )
        return dict(rows)

    async def size(self, user: int) -> int:
        """As the limit counts it."""
        ((held,),) = await self._database.rows("SELECT count(*) FROM kept WHERE user = ?", user)
        return int(held)
