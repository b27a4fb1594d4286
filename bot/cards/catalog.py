"""The one door to card data: sets, single cards, and lists."""

import asyncio
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

from bot.cards.card import Card, Face
from bot.cards.download import Progress
from bot.cards.errors import NotFound, Unreachable
from bot.cards.index import CardIndex
from bot.cards.lists import CardList, garbled_keys, parse_list, resolve
from bot.cards.lists.export import ARENA_CODES
from bot.cards.lists.rows import ParsedList
from bot.cards.mtgjson import SetInfo, parse_set, ventures, with_dungeons
from bot.cards.names import completions, excerpt, name_key, near_matches
from bot.cards.printed_names import PrintedNames
from bot.cards.set_list import SetList
from bot.cards.set_loader import Prepare, SetLoader
from bot.cards.sets import CardSet
from bot.cards.source import MAX_AGE, Source
from bot.cards.starter import built_in_cards
from bot.errors import Refusal

_DUNGEON_SETS = ("AFR", "CLB")  # whose tokens hold every dungeon


class Catalog:
    """`source` is MTGJSON's URL, or a folder of its files. Caches are kept under `home`.

    Creating one starts nothing. Bad input and failed downloads raise a `Refusal`.
    """

    def __init__(self, source: str, home: Path, prepare: Prepare | None = None) -> None:
        self._source = Source(source, home / "mtgjson")
        self._set_list = SetList(self._source)
        self._sets = SetLoader(self._source, self._set_list, prepare)
        self._index = CardIndex(self._source, home)
        self._printed_names = PrintedNames(self._source, home)

    async def load(
        self, spec: str, progress: Progress | None = None, *, refresh: bool = False
    ) -> CardSet:
        """The set with this code, or `starter`. `refresh` asks the server for a newer file."""
        return await self._sets.load(spec, progress, refresh)

    async def load_file(self, path: Path, progress: Progress | None = None) -> CardSet:
        """For the command line only: nobody on Discord may name a path."""
        return await self._sets.load_file(path, progress)

    async def list_sets(self, progress: Progress | None = None) -> list[SetInfo]:
        """Sets that are likely to have boosters: `starter`, then newest first."""
        return await self._set_list.all(progress)

    @property
    def set_list_problem(self) -> str:
        """Why `list_sets` gave only the sets already on this machine, or ""."""
        return self._set_list.problem

    async def suggest_sets(self, typed: str) -> list[SetInfo]:
        """Up to 25 sets by name or code, from whatever is known within a second."""
        return await self._set_list.suggest(typed)

    async def read_list(self, data: bytes | str, progress: Progress | None = None) -> CardList:
        """A deck or cube from a file's bytes or pasted text. Unknown names are not an error."""
        parsed = await asyncio.to_thread(parse_list, data)
        keys = await asyncio.to_thread(parsed.keys_beyond, built_in_cards())
        found, problem = await self._find(keys, progress)
        found |= built_in_cards()
        if not problem:
            found |= await self._by_other_spellings(parsed, found)
        cards = await asyncio.to_thread(resolve, parsed, found, self._index.names)
        if problem and cards.unknown:
            # A list of built-in cards can still be read, but any other would be all "unknown".
            if all(entry.card.is_basic_land for entry in cards.main):
                raise Unreachable(problem)
            return cards.with_note(problem)
        return cards

    async def cards_named(
        self, names: Iterable[str], progress: Progress | None = None
    ) -> dict[str, Card]:
        """Each of `names` that is a card's whole or front name, with that card."""
        keys = {name: name_key(name) for name in names}
        found, problem = await self._find(set(keys.values()), progress)
        if problem:
            raise Unreachable(problem)
        return {name: found[key] for name, key in keys.items() if key in found}

    async def card(self, name: str, progress: Progress | None = None) -> Card:
        """One card, as printed in a loaded set if it can be; or a refusal with near matches."""
        key = name_key(name)
        for card_set in self._sets.in_memory:
            if (card := card_set.find(name)) and name_key(card.name) == key:
                return card
        found, problem = await self._find({key}, progress)
        printed = (card_set.find(name) for card_set in self._sets.in_memory)
        if card := found.get(key) or next(filter(None, printed), None):
            return card
        if not problem and (card := (await self._as_printed({key})).get(key)):
            return card
        near = await asyncio.to_thread(near_matches, name, self._index.names)
        hint = f"Did you mean {' or '.join(near)}?" if near else ""
        message = " ".join(filter(None, (f"Found no card named “{excerpt(name)}”.", hint, problem)))
        raise (Unreachable if problem else NotFound)(message)

    def suggest_cards(self, typed: str) -> list[str]:
        """Up to 25 names, at once, from those known so far. Call it on the event loop."""
        self._index.prepare()
        return completions(typed, self._index.names)

    def stop_indexing(self) -> None:
        """At once, and for good. What has been indexed can still be looked up."""
        self._index.stop()
        self._printed_names.stop()

    async def close(self) -> None:
        """Stop any work that is still running."""
        self.stop_indexing()
        for part in (self._index, self._sets, self._set_list, self._source):
            await part.close()

    async def _by_other_spellings(
        self, parsed: ParsedList, found: dict[str, Card]
    ) -> dict[str, Card]:
        """Cards for the rows that `found` leaves: by a printed name, or else a garbled one."""
        rows = await asyncio.to_thread(parsed.unmatched, found)
        if not rows:
            return {}
        from_arena = {arena: code for code, arena in ARENA_CODES.items()}
        sets = (from_arena.get(row.set_code, row.set_code) for row in rows)
        printed = await self._as_printed({name_key(n) for r in rows for _, n in r.readings}, sets)
        garbled = await asyncio.to_thread(garbled_keys, parsed, found | printed, self._index.names)
        return printed | (await self._find(set(garbled.values()), None))[0]

    async def _as_printed(self, keys: Collection[str], sets: Iterable[str] = ()) -> dict[str, Card]:
        names = await self._printed_names.find(keys, sets)
        cards, _ = await self._find({name_key(name) for name in names.values()}, None)
        return {key: card for key, name in names.items() if (card := cards.get(name_key(name)))}

    async def _find(
        self, keys: Collection[str], progress: Progress | None
    ) -> tuple[dict[str, Card], str]:
        """Cards by name key, and why only built-in ones could be looked for, if that is so."""
        built_in = {key: built_in_cards()[key] for key in keys if key in built_in_cards()}
        if len(built_in) == len(keys):
            return built_in, ""
        try:
            found = await self._index.find(keys, progress)
        except Refusal as error:
            return built_in, f"Card names cannot be looked up now. {error}"
        if any(map(ventures, found.values())):
            dungeons = await self._dungeons(progress)
            found = {key: with_dungeons(card, dungeons) for key, card in found.items()}
        return found | built_in, ""

    async def _dungeons(self, progress: Progress | None) -> tuple[Face, ...]:
        """Without them, venturing is left to the players."""
        found: list[Face] = []
        for code in _DUNGEON_SETS:
            with suppress(Refusal):
                found += (await self._source.read(code, parse_set, progress, MAX_AGE)).dungeons
        return tuple({face.name: face for face in found}.values())
