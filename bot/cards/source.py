"""Where MTGJSON's files come from: a folder, or a server with a cache on disk."""

import asyncio
import logging
import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from bot.cards.download import Progress, download
from bot.cards.errors import BadFile, NotFound, Unreachable
from bot.cards.files import DAY
from bot.cards.jobs import Jobs
from bot.cards.mtgjson import read_file

log = logging.getLogger(__name__)

MAX_AGE = 7 * DAY
MAX_CACHE_BYTES = 200 * 2**20
T = TypeVar("T")


class Source:
    """Files go by their stem: "FDN", "SetList", "AtomicCards"."""

    def __init__(self, location: str, cache: Path) -> None:
        self.is_remote = location.lower().startswith(("http://", "https://"))
        self.location = location.rstrip("/") if self.is_remote else location
        self.folder = cache if self.is_remote else Path(location).expanduser()
        self._downloads: Jobs[Path] = Jobs()

    async def fetch(
        self, stem: str, progress: Progress | None = None, max_age: float = MAX_AGE
    ) -> Path:
        """The file, on this machine. An old copy serves if a newer one cannot be had."""
        if self.is_remote:
            return await self._downloads.share(stem, lambda: self._fetch(stem, progress, max_age))
        if path := (await asyncio.to_thread(self.held)).get(stem.upper()):
            return path
        if not self.folder.is_dir():
            raise Unreachable("CHIEFTAINS_MTGJSON is neither a URL nor a folder that exists.")
        raise NotFound(f"The card folder has no {stem}.json or {stem}.json.xz.")

    async def read(
        self,
        stem: str,
        parse: Callable[[bytes, str], T],
        progress: Progress | None = None,
        max_age: float = MAX_AGE,
    ) -> T:
        """The file, parsed off the event loop."""

        async def attempt(age: float) -> T:
            path = await self.fetch(stem, progress, age)
            return await asyncio.to_thread(lambda: parse(read_file(path), path.name))

        try:
            return await attempt(max_age)
        except BadFile:
            if not self.is_remote:
                raise
            return await attempt(0)  # the cached copy may have been damaged on disk

    def held(self) -> dict[str, Path]:
        """The files that need no download, by upper-case stem."""
        try:
            paths = sorted(self.folder.iterdir())
        except OSError:
            return {}
        return {
            path.name.upper().partition(".JSON")[0].rstrip("_"): path
            for path in paths
            if path.name.lower().endswith((".json", ".json.xz"))
        }

    async def close(self) -> None:
        await self._downloads.cancel()

    async def _fetch(self, stem: str, progress: Progress | None, max_age: float) -> Path:
        # Windows cannot have a file called CON, so Conflux is published as CON_.
        path = self.folder / f"{'CON_' if stem == 'CON' else stem}.json.xz"
        age = await asyncio.to_thread(_use, path)
        if age is None or age >= max_age:
            try:
                await download(f"{self.location}/{path.name}", path, progress)
            except (NotFound, Unreachable) as error:
                if age is None:
                    raise
                log.warning("%s Using the copy downloaded earlier.", error)
            await asyncio.to_thread(self._trim, path)
        return path

    def _trim(self, keep: Path) -> None:
        """Delete the files used longest ago."""
        with suppress(OSError):  # another process may be trimming too
            stats = {path: path.stat() for path in self.held().values()}
            total = sum(stat.st_size for stat in stats.values())
            for path in sorted(stats, key=lambda path: stats[path].st_atime):
                if total > MAX_CACHE_BYTES and path != keep:
                    path.unlink()
                    total -= stats[path].st_size


def _use(path: Path) -> float | None:
    """Mark a cached file as just used, and give the seconds since it was last checked."""
    try:
        checked = path.stat().st_mtime
    except OSError:
        return None
    with suppress(OSError):
        os.utime(path, (time.time(), checked))
    return abs(time.time() - checked)
