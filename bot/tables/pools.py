"""Decks built from a pool: six sealed boosters, or the cards that a person has kept."""

import asyncio
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from msgspec import field, msgpack

from bot.ai.decks import SIZE, SPELLS, sealed_deck
from bot.cards.card import BASIC_LANDS, Card, basic_land
from bot.errors import Refusal
from bot.tables.collection import Collections
from bot.tables.database import Database
from bot.tables.table import Record, Table

MOST_CHOSEN = 100  # cards from the pool
MOST_LANDS = 60  # basic ones
EMPTY = "You have kept no cards yet. What you draft in a game of Chieftains is yours to keep."
_COPIES_WEIGHED = 4
_LEAST_WEIGHT = 3  # in mana symbols, so that a splashed colour gets more than a single land


class Build(Record):
    cards: dict[str, int] = field(default_factory=dict)  # copies, by name
    lands: dict[str, int] = field(default_factory=dict)  # the basic lands that were asked for


@dataclass(frozen=True)
class Source:
    """Which pool: a lobby's sealed one, a season's kept cards or, with neither, all kept cards."""

    table: int = 0
    name: str = "0"  # a sealed pool's set and kind of booster, or else the season

    @classmethod
    def sealed(cls, table: Table) -> "Source":
        return cls(table.id, f"{table.packs.set_code} {table.packs.kind}")

    @classmethod
    def kept(cls, season: int) -> "Source":
        return cls(0, str(season))


@dataclass(frozen=True)
class Pool:
    """Printings of one card count together."""

    cards: Mapping[str, Card]
    copies: Counter[str]

    @classmethod
    def of(cls, held: Mapping[Card, int], *, with_basics: bool = False) -> "Pool":
        """A deck gets its basic lands for free, so a pool to build from has none."""
        pool = cls({c.name: c for c in held if with_basics or c.name not in BASIC_LANDS}, Counter())
        for card, copies in held.items():
            if card.name in pool.cards:
                pool.copies[card.name] += copies
        return pool

    def chosen(self, build: Build) -> list[Card]:
        return [self.cards[name] for name in (Counter(build.cards) & self.copies).elements()]

    def basics(self, build: Build) -> Counter[str]:
        """Those asked for, and as many more as make a legal deck, by the spells' colours."""
        chosen, lands = self.chosen(build), Counter(build.lands)
        costs = "".join(card.front.mana_cost for card in chosen)
        weights = {n: costs.count(c) + _LEAST_WEIGHT for n, c in BASIC_LANDS.items() if c in costs}
        weights = weights or dict.fromkeys(BASIC_LANDS, 1)
        for _ in range(SIZE - len(chosen) - lands.total()):
            lands[max(weights, key=lambda name: weights[name] / (2 * lands[name] + 1))] += 1
        return +lands

    def deck(self, build: Build) -> list[Card]:
        return [*self.chosen(build), *map(basic_land, self.basics(build).elements())]

    def suggestion(self) -> Build:
        """The best two colours. A small pool is eked out with its other colours, largest first."""
        weighed = Counter({name: min(n, _COPIES_WEIGHED) for name, n in self.copies.items()})
        deck = sealed_deck([self.cards[name] for name in weighed.elements()])
        names = Counter(card.name for card in deck if card.name in self.cards)
        rest = [self.cards[name] for name in (weighed - names).elements()]
        sizes = Counter(card.front.colors for card in rest)
        spells = [card for card in rest if card.front.mana_cost]
        spells.sort(key=lambda card: (-sizes[card.front.colors], card.front.colors))
        names.update(card.name for card in spells[: max(SPELLS - names.total(), 0)])
        return Build(dict(names))

    def add(self, build: Build, names: Sequence[str]) -> Build:
        cards = (Counter(build.cards) + Counter(names)) & self.copies
        if cards.total() > MOST_CHOSEN:
            raise Refusal(f"A deck takes {MOST_CHOSEN} cards from its pool, and basic lands.")
        return Build(dict(cards), build.lands)


def without(build: Build, names: Sequence[str]) -> Build:
    return Build(dict(Counter(build.cards) - Counter(names)), build.lands)


def with_lands(build: Build, typed: str) -> Build:
    """From text such as "9 Forest, 8 Island". With none, the lands are chosen for the deck."""
    words, lands = typed.replace(",", " ").casefold().split(), Counter[str]()
    names = {spelt: name for name in BASIC_LANDS for spelt in (name.lower(), f"{name.lower()}s")}
    for number, land in zip(words[::2], [*words[1::2], ""], strict=False):
        if not (number.isascii() and number.isdigit() and land in names):
            raise Refusal("Give numbers and basic lands, such as “9 Forest, 8 Island”.")
        lands[names[land]] += int(number)
    if lands.total() > MOST_LANDS:
        raise Refusal(f"A deck takes {MOST_LANDS} basic lands at most.")
    return Build(build.cards, dict(+lands))


class Pools:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def is_open(self, user: int, source: Source) -> bool:
        return bool(await self._row(user, source))

    async def open_sealed(self, user: int, source: Source, cards: Sequence[Card]) -> None:
        """A person's first pool stands, so that leaving and joining again opens no other."""
        build = await asyncio.to_thread(Pool.of(Counter(cards)).suggestion)
        await self._add(user, source, build, msgpack.encode(list(Counter(cards).items())))

    async def get(self, user: int, source: Source) -> tuple[Pool, Build]:
        """Kept cards get a suggested deck the first time. A sealed pool must have been opened."""
        rows = await self._row(user, source)
        if source.table and not rows:
            raise Refusal("That sealed pool has been put away: its lobby has closed.")
        if source.table:
            pool = Pool.of(dict(msgpack.decode(rows[0][1], type=list[tuple[Card, int]])))
        else:
            pool = Pool.of(await Collections(self._database).cards(user, int(source.name)))
            if not pool.cards:
                raise Refusal(EMPTY)
        if rows:
            return pool, msgpack.decode(rows[0][0], type=Build)
        build = await asyncio.to_thread(pool.suggestion)
        await self._add(user, source, build, None)
        return pool, build

    async def change(self, user: int, source: Source, edit: Callable[[Build], Build]) -> None:
        """In one transaction, so that two quick clicks both count."""
        where, key = (
            "WHERE user = ? AND table_id = ? AND source = ?",
            (user, source.table, source.name),
        )
        async with self._database.transaction() as db:
            for (stored,) in await db.execute_fetchall(f"SELECT build FROM builds {where}", key):
                build = edit(msgpack.decode(stored, type=Build))
                await db.execute(
                    f"UPDATE builds SET build = ? {where}", (msgpack.encode(build), *key)
                )

    async def _row(self, user: int, source: Source) -> Sequence[tuple[bytes, bytes]]:
        return await self._database.rows(
            "SELECT build, sealed FROM builds WHERE user = ? AND table_id = ? AND source = ?",
            *(user, source.table, source.name),
        )

    async def _add(self, user: int, source: Source, build: Build, sealed: bytes | None) -> None:
        await self._database.write(
            "INSERT OR IGNORE INTO builds VALUES (?, ?, ?, ?, ?)",
            *(user, source.table, source.name, msgpack.encode(build), sealed),
        )
