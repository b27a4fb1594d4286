"""The decks and cubes that people have saved."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from cachetools import TTLCache
from msgspec import Struct, msgpack

from bot.cards.card import Card
from bot.cards.lists import CardList
from bot.cards.names import name_key
from bot.errors import Refusal
from bot.tables.database import Database
from bot.tables.pace import HOUR
from bot.tables.table import one_line

ListKind = Literal["deck", "cube"]

MOST_LISTS: dict[ListKind, int] = {"deck": 50, "cube": 10}
MOST_IMPORTS = 20


class _Line(Struct, array_like=True):
    card: Card
    copies: int
    side: bool = False  # older rows end before this


class Import(NamedTuple):
    """A list with unknown names, while its owner looks at the suggestions for them."""

    kind: ListKind
    name: str
    read: CardList


class SavedLists:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Each person's latest, with the key that its button carries.
        self.imports: TTLCache[int, tuple[str, Import]] = TTLCache(MOST_IMPORTS, HOUR)

    async def sizes(self, user: int, kind: ListKind) -> dict[str, int]:
        rows = await self._database.rows(
            "SELECT name, size FROM lists WHERE user = ? AND kind = ? ORDER BY name", user, kind
        )
        return dict(rows)

    async def put(
        self, user: int, kind: ListKind, name: str, cards: Sequence[Card], side: Sequence[Card] = ()
    ) -> None:
        """Save a list, in place of any with that name."""
        lines = [_Line(card, copies) for card, copies in Counter(cards).items()]
        lines += [_Line(card, copies, side=True) for card, copies in Counter(side).items()]
        counted = msgpack.encode(lines)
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
        return await self._board(user, kind, name, side=False)

    async def sideboard(self, user: int, name: str) -> list[Card]:
        return await self._board(user, "deck", name, side=True)

    async def remove(self, user: int, kind: ListKind, name: str) -> None:
        saved_as = await self._saved_as(user, kind, name)
        if not await self._database.write(
            "DELETE FROM lists WHERE user = ? AND kind = ? AND name = ?", user, kind, saved_as
        ):
            raise _missing(kind, name)

    async def _board(self, user: int, kind: ListKind, name: str, *, side: bool) -> list[Card]:
        saved_as = await self._saved_as(user, kind, name)
        rows = await self._database.rows(
            "SELECT cards FROM lists WHERE user = ? AND kind = ? AND name = ?", user, kind, saved_as
        )
        if not rows:
            raise _missing(kind, name)
        lines = msgpack.decode(rows[0][0], type=list[_Line])
        return [line.card for line in lines if line.side == side for _ in range(line.copies)]

    async def _saved_as(self, user: int, kind: ListKind, typed: str) -> str:
        """Case, accents, spacing and colons matter only where they tell two lists apart."""
        alike = [name for name in await self.sizes(user, kind) if _key(name) == _key(typed)]
        return alike[0] if len(alike) == 1 else one_line(typed)


def _key(name: str) -> str:
    return name_key(one_line(name).replace(":", " "))


def _missing(kind: ListKind, name: str) -> Refusal:
    return Refusal(f"There is no saved {kind} called “{name}”. /{kind} list shows yours.")
