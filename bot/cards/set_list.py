"""Which sets there are, and which of them share boosters."""

import asyncio
import logging
import re
import time
from contextlib import suppress
from datetime import date

from bot.cards.download import Progress
from bot.cards.files import DAY
from bot.cards.jobs import Jobs
from bot.cards.mtgjson import SetInfo, parse_set_info, parse_set_list, read_file
from bot.cards.names import MAX_CHOICES, name_key
from bot.cards.source import Source
from bot.cards.starter import STARTER, starter_set
from bot.errors import Refusal

log = logging.getLogger(__name__)

SET_CODE = re.compile("[A-Z0-9]{2,8}")
_NOT_SETS = ("SETLIST", "KEYWORDS", "META")
# SetList does not say which sets have boosters. These are the types that usually do.
_BOOSTER_TYPES = ("core", "expansion", "masters", "draft_innovation", "starter", "")
_RETRY_SECONDS = 60
_AUTOCOMPLETE_WAIT = 1.0

# Older files do not say which other sets their sheets name, and a folder may have no SetList.
_PARTNERS = {
    "AER": ("KLD", "MPS"),
    "AKH": ("MP2",),
    "ALA": ("CON", "ARB"),
    "ARB": ("ALA",),
    "BFZ": ("EXP",),
    "CON": ("ALA",),
    "EMN": ("SOI",),
    "HOU": ("MP2",),
    "KLD": ("MPS",),
    "OGW": ("BFZ", "EXP"),
    "STX": ("STA",),
    "TSP": ("TSB",),
}


def known_partners(code: str) -> tuple[str, ...]:
    return _PARTNERS.get(code.upper(), ())


def is_set_file(stem: str) -> bool:
    return bool(SET_CODE.fullmatch(stem)) and stem not in _NOT_SETS


def is_released(info: SetInfo) -> bool:
    return not info.is_partial_preview and info.release_date <= date.today().isoformat()


class SetList:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._published: dict[str, SetInfo] = {}
        self._sets = {STARTER: SetInfo(STARTER, starter_set().name, "starter")}
        self._refused: set[str] = set()  # since the list was last read
        self._next_read = 0.0
        self._jobs: Jobs[None] = Jobs()
        self.problem = ""  # why the list is incomplete, if it is

    async def all(self, progress: Progress | None = None) -> list[SetInfo]:
        """The built-in set, then the others from newest to oldest."""
        if time.monotonic() >= self._next_read:
            await self._jobs.share("read", lambda: self._read(progress))
        return self._ordered()

    async def suggest(self, typed: str) -> list[SetInfo]:
        if time.monotonic() >= self._next_read:
            reading = self._jobs.start("read", lambda: self._read(None))
            await asyncio.wait([reading], timeout=_AUTOCOMPLETE_WAIT)
        wanted = name_key(typed)
        found = [
            info
            for info in self._ordered()
            if all(word in name_key(f"{info.name} ({info.code})") for word in wanted.split())
        ]
        found.sort(
            key=lambda info: (
                wanted not in (info.code.lower(), name_key(info.name)),
                not info.code.lower().startswith(wanted),
                not name_key(info.name).startswith(wanted),
            )
        )
        return found[:MAX_CHOICES]

    async def relatives(self, of: SetInfo) -> list[str]:
        """Sets whose cards may be in this one's boosters: its bonus sheets and its block."""
        await self.all()
        return [
            info.code
            for info in self._published.values()
            if info.type in ("expansion", "masterpiece")
            and (info.parent_code == of.code or (of.block and info.block == of.block))
        ]

    def add(self, info: SetInfo) -> None:
        """A set's own file is the authority: SetList can be older than it."""
        self._sets[info.code.upper()] = info

    def note(self, code: str, *, playable: bool) -> None:
        """A set that has been refused is not offered again until the list is next read."""
        (self._refused.discard if playable else self._refused.add)(code)

    async def close(self) -> None:
        await self._jobs.cancel()

    def _ordered(self) -> list[SetInfo]:
        return sorted(
            (s for code, s in self._sets.items() if code not in self._refused and is_released(s)),
            key=lambda info: (info.code == STARTER, info.release_date, info.code),
            reverse=True,
        )

    async def _read(self, progress: Progress | None) -> None:
        try:
            rows = await self._source.read("SetList", parse_set_list, progress, max_age=DAY)
            if self._published:
                self._refused.clear()
            self._published, self.problem = {info.code.upper(): info for info in rows}, ""
        except Refusal as error:
            self.problem = str(error)
            log.info("The list of sets is incomplete: %s", error)
        for info in await asyncio.to_thread(self._available):
            if info.type in _BOOSTER_TYPES and not info.parent_code:  # or it is a bonus sheet
                self.add(info)
        self._next_read = time.monotonic() + (_RETRY_SECONDS if self.problem else DAY)

    def _available(self) -> list[SetInfo]:
        sets = list(self._published.values()) if self._source.is_remote else []
        for code, path in self._source.held().items():
            if code in self._published and is_released(self._published[code]):
                sets.append(self._published[code])
            elif is_set_file(code) and (code in self._published or code not in self._sets):
                with suppress(Refusal):  # the folder may hold other things
                    sets.append(parse_set_info(read_file(path), path.name))
        return sets
