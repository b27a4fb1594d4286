"""The decks and cubes that people have saved."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from msgspec import msgpack

from bot.cards.card import Card
from bot.errors import Refusal
from bot.tables.database import Database

ListKind = Literal["deck", "cube"]

MOST_LISTS: dict[ListKind, int] = {"deck": 50, "cube": 10}


class SavedLists:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def sizes(self, user: int, kind: ListKind) -> dict[str, int]:
        rows = await self._database.rows(
            "SELECT name, size FROM lists WHERE user = ? AND kind = ? ORDER BY name", user, kind
        )
        return dict(rows)

    async def put(self, user: int, kind: ListKind, name: str, cards: Sequence[Card]) -> None:
        """Save a list, in place of any with that name."""
        counted = msgpack.encode(list(Counter(cards).items()))
        async with self._database.transaction() as db:
            ((others,),) = await db.execute_fetchall(
                "SELECT count(*) FROM lists WHERE user = ? AND kind = ? AND name != ?",
                (user, kind, name),
            )
            if others >= MOST_LISTS[kind]:
                raise Refusal(
                    f"You can keep {MOST_LISTS[kind]} {kind}s. Make room with /{kind} delete."
                )
            await db.execute(
                "INSERT OR REPLACE INTO lists VALUES (?, ?, ?, ?, ?)",
                (user, kind, name, len(cards), counted),
            )

    async def get(self, user: int, kind: ListKind, name: str) -> list[Card]:
        rows = await self._database.rows(
            "SELECT cards FROM lists WHERE user = ? AND kind = ? AND name = ?", user, kind, name
        )
        if not rows:
            raise _missing(kind, name)
        counted = msgpack.decode(rows[0][0], type=list[tuple[Card, int]])
        return [card for card, count in counted for _ in range(count)]

    async def remove(self, user: int, kind: ListKind, name: str) -> None:
        if not await self._database.write(
            "DELETE FROM lists WHERE user = ? AND kind = ? AND name = ?", user, kind, name
        ):
            raise _missing(kind, name)


def _missing(kind: ListKind, name: str) -> Refusal:
    return Refusal(f"There is no saved {kind} called “{name}”. /{kind} list shows yours.")
