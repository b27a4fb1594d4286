"""How much of each set plays itself, for the set picker, which cannot wait for a set to be read."""

import asyncio
import hashlib
import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

import msgspec

from bot import oracle
from bot.cards.files import replacing
from bot.cards.jobs import Jobs
from bot.cards.mtgjson import SetInfo
from bot.errors import Refusal
from bot.tables.dealer import MANUAL_FILE, Dealer

log = logging.getLogger(__name__)

FILE = "coverage.json"
# The boosters of a reprint set can need a hundred other sets' files.
_SELF_CONTAINED = ("starter", "core", "expansion", "draft_innovation")


class _Saved(msgspec.Struct):
    basis: str = ""  # a digest of the grammar and the manual list that gave these
    shares: dict[str, float] = {}


@cache
def _grammar() -> bytes:
    files = sorted(Path(oracle.__file__).parent.rglob("*.py"))
    return hashlib.sha256(b"".join(map(Path.read_bytes, files))).digest()


class SetCoverage:
    """`ahead` is how many of the sets on offer are read in the background, from the top."""

    def __init__(self, dealer: Dealer, home: Path, ahead: int) -> None:
        self._dealer, self._home, self._ahead = dealer, home, ahead
        self._wanted: list[str] = []
        self._failed: set[str] = set()
        self._jobs: Jobs[None] = Jobs()

    async def shares(self, offered: Sequence[SetInfo]) -> dict[str, float]:
        """Those that are known now. The first few of the rest will be within seconds."""
        saved = (await asyncio.to_thread(self._read)).shares
        opened = {info.code: self._dealer.known_share(info.code) for info in offered}
        known = {code: share for code, share in opened.items() if share is not None}
        first = (info.code for info in offered[: self._ahead] if info.type in _SELF_CONTAINED)
        # What was offered a keystroke ago is no longer wanted.
        self._wanted = [code for code in (*first, *known) if code not in {*saved, *self._failed}]
        if self._wanted and self._ahead:
            _ = self._jobs.start("read", self._work)
        return saved | known

    async def close(self) -> None:
        await self._jobs.cancel()

    async def _work(self) -> None:
        """One set at a time, so that games keep their share of the processor."""
        while self._wanted:
            code = self._wanted.pop(0)
            try:
                saved = await asyncio.to_thread(self._read)
                if code not in saved.shares:
                    saved.shares[code] = (await self._dealer.set_packs(code)).automatic
                    await asyncio.to_thread(self._write, saved)
            except (Refusal, OSError) as error:
                self._failed.add(code)
                log.info("The set picker has no coverage for %s: %s", code, error)

    def _read(self) -> _Saved:
        listed = b""
        with suppress(OSError):
            listed = (self._home / MANUAL_FILE).read_bytes()
        basis = hashlib.sha256(_grammar() + listed).hexdigest()
        with suppress(OSError, msgspec.DecodeError):
            saved = msgspec.json.decode((self._home / FILE).read_bytes(), type=_Saved)
            if saved.basis == basis:
                return saved
        return _Saved(basis)

    def _write(self, saved: _Saved) -> None:
        with replacing(self._home / FILE) as part:
            part.write_bytes(msgspec.json.encode(saved))
