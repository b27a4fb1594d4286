"""Turning a code or a path into a set, with the other sets that its boosters draw on."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from pathlib import Path

from msgspec import structs

from bot.cards.card import Card
from bot.cards.download import Progress
from bot.cards.errors import NoBoosters, NotFound
from bot.cards.files import DAY
from bot.cards.jobs import Jobs
from bot.cards.mtgjson import SetFile, parse_set, read_file
from bot.cards.names import excerpt
from bot.cards.set_list import SET_CODE, SetList, is_released, known_partners
from bot.cards.sets import CardSet, check_openable, sheet_uuids, wanted_boosters
from bot.cards.source import MAX_AGE, Source
from bot.cards.starter import STARTER, starter_set
from bot.errors import Refusal

MAX_SETS_IN_MEMORY = 16
_MAX_SOURCE_SETS = 150  # reprint products name about a hundred
_RETRY_SECONDS = 600  # a set with cards missing is loaded again this soon


# Given all the cards of a set, it gives what makes each one ready for play.
Prepare = Callable[[Iterable[Card]], Callable[[Card], Card]]


class SetLoader:
    def __init__(self, source: Source, set_list: SetList, prepare: Prepare | None = None) -> None:
        self._prepare = prepare
        self._source = source
        self._set_list = set_list
        self._loaded: dict[str, tuple[CardSet, float]] = {}  # with its expiry; oldest use first
        self._jobs: Jobs[CardSet] = Jobs()

    @property
    def in_memory(self) -> list[CardSet]:
        return [card_set for card_set, _ in self._loaded.values()]

    async def load(self, spec: str, progress: Progress | None, refresh: bool) -> CardSet:
        code = spec.strip().upper().removesuffix("_")
        if code == STARTER:
            return starter_set()
        if not SET_CODE.fullmatch(code):
            raise NotFound(f"“{excerpt(spec)}” is not a set code. {await self._hint(spec)}")
        if not refresh and code in self._loaded and time.monotonic() < self._loaded[code][1]:
            self._loaded[code] = self._loaded.pop(code)
            return self._loaded[code][0]
        max_age = 0 if refresh else MAX_AGE
        return await self._jobs.share(code, lambda: self._load(code, progress, max_age))

    async def load_file(self, path: Path, progress: Progress | None) -> CardSet:
        file = await asyncio.to_thread(lambda: parse_set(read_file(path), path.name))
        beside = Source(str(path.resolve().parent), path.parent)
        return await self._complete(file, [beside, self._source], progress, MAX_AGE)

    async def close(self) -> None:
        await self._jobs.cancel()

    async def _load(self, code: str, progress: Progress | None, max_age: float) -> CardSet:
        try:
            file = await self._source.read(code, parse_set, progress, max_age)
        except NotFound as error:
            hint = await self._hint(code)
            raise NotFound(f"The card data has no set with the code {code}. {hint}") from error
        # A file from before its set was finished is checked afresh, however young the copy is.
        may_be_newer = max_age and self._source.is_remote
        if may_be_newer and not is_released(file.info):
            return await self._load(code, progress, 0)
        try:
            card_set = await self._complete(file, [self._source], progress, max_age)
        except NoBoosters:
            if may_be_newer:
                return await self._load(code, progress, 0)
            self._set_list.note(code, playable=False)
            raise
        self._set_list.note(code, playable=True)
        self._set_list.add(file.info)
        self._loaded.pop(code, None)
        lifetime = _RETRY_SECONDS if card_set.warnings else DAY
        self._loaded[code] = card_set, time.monotonic() + lifetime
        while len(self._loaded) > MAX_SETS_IN_MEMORY:
            del self._loaded[next(iter(self._loaded))]
        return card_set

    async def _hint(self, typed: str) -> str:
        if typed.strip() and (near := await self._set_list.suggest(typed[:100])):
            return f"Did you mean {' or '.join(f'{s.code} ({s.name})' for s in near[:3])}?"
        return "Codes look like FDN or M21, and “starter” is built in."

    async def _complete(
        self, file: SetFile, places: Sequence[Source], progress: Progress | None, max_age: float
    ) -> CardSet:
        check_openable(file)
        missing = set(sheet_uuids(*wanted_boosters(file).values())) - file.by_uuid.keys()
        tried = {file.info.code.upper()}
        others = []
        candidates = self._source_codes(file)
        while missing and len(tried) <= _MAX_SOURCE_SETS:
            code = await anext(candidates, None)
            if code is None:
                break
            if code in tried or not SET_CODE.fullmatch(code):
                continue
            tried.add(code)
            other = await _first_copy(code, places, progress, max_age)
            if other and not missing.isdisjoint(other.by_uuid):
                others.append(other)
                missing -= other.by_uuid.keys()
        return await asyncio.to_thread(lambda: CardSet(self._prepared(file), others))

    def _prepared(self, file: SetFile) -> SetFile:
        if self._prepare is None:
            return file
        ready = self._prepare(file.cards)
        by_uuid = {uuid: ready(card) for uuid, card in file.by_uuid.items()}
        return structs.replace(file, cards=tuple(map(ready, file.cards)), by_uuid=by_uuid)

    async def _source_codes(self, file: SetFile) -> AsyncIterator[str]:
        """Where the cards that the file lacks may be, likeliest first."""
        named = [c for entry in wanted_boosters(file).values() for c in entry.source_set_codes]
        for code in named or known_partners(file.info.code):
            yield code.upper()
        if not named:
            for code in await self._set_list.relatives(file.info):
                yield code.upper()


async def _first_copy(
    code: str, places: Sequence[Source], progress: Progress | None, max_age: float
) -> SetFile | None:
    for place in places:
        try:
            return await place.read(code, parse_set, progress, max_age)
        except Refusal:
            continue  # the set warns of the cards that stay missing
    return None
