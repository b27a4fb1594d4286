"""Scryfall's card pictures, kept in memory and on disk, and fetched without making anyone wait."""

import asyncio
import logging
import re
import threading
import time
from collections import OrderedDict
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from io import BytesIO
from pathlib import Path
from zlib import crc32

import aiohttp
from cachetools import FIFOCache, LRUCache
from PIL import Image

from bot.cards.card import Card
from bot.cards.files import replacing
from bot.certificates import certificate_trouble
from bot.ui.pictures.recent import Recent

_HEADERS = {"User-Agent": "Chieftains/0.1 (a Discord bot for Magic)", "Accept": "image/jpeg"}
_ID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")  # it becomes a URL and a file name
_MEGABYTE = 1 << 20
_LARGEST = 2 * _MEGABYTE  # a real one is about a twentieth of this
_MOST_PIXELS = 4_000_000
_MOST_WANTED = 1_000
_MOST_MISSING = 5_000
_MOST_SOUND = 5_000
_TIMEOUT = 15
_FIRST_REST = 30
_LONGEST_REST = 3_600

log = logging.getLogger(__name__)


class _Files(LRUCache[str, int]):
    """The size of each picture on disk. One that is pushed out is deleted."""

    def __init__(self, folder: Path, most_bytes: int) -> None:
        super().__init__(most_bytes, int)
        self._folder = folder
        with suppress(OSError):
            # Only files of our own naming, since these are the ones that get deleted.
            ours = (path for path in folder.glob("*.jpg") if _ID.fullmatch(path.stem))
            found = sorted((p.stat().st_mtime_ns, p.stem, p.stat().st_size) for p in ours)
            self.update((key, min(size, most_bytes)) for _, key, size in found)

    def path(self, key: str) -> Path:
        return self._folder / f"{key}.jpg"

    def popitem(self) -> tuple[str, int]:
        key, size = super().popitem()
        with suppress(OSError):
            self.path(key).unlink()
        return key, size


class _Store:
    """The least recently used go first, in memory and on disk. Any thread may call it."""

    def __init__(self, folder: Path, memory_bytes: int, disk_bytes: int) -> None:
        self._folder = folder
        self._disk_bytes = disk_bytes
        self._memory = Recent(memory_bytes)
        self._sound: LRUCache[str, int] = LRUCache(_MOST_SOUND)  # checksums of files that decoded
        self._lock = threading.Lock()

    @cached_property
    def _files(self) -> _Files:
        return _Files(self._folder, self._disk_bytes)

    def read(self, keys: Iterable[str]) -> dict[str, bytes]:
        found = {}
        with self._lock:
            for key in keys:
                on_disk = self._files.get(key) is not None  # asking counts as a use
                if data := self._memory.get(key) or (self._load(key) if on_disk else None):
                    found[key] = data
                    self._memory.put(key, data)
        return found

    def at_hand(self, keys: list[str]) -> dict[str, bytes]:
        """Like `read`, but empty if that would mean waiting for the disk."""
        if not self._lock.acquire(blocking=False):
            return {}
        try:
            if not all(key in self._memory for key in keys):
                return {}
            for key in keys:
                _ = self._files.get(key)  # asking counts as a use
            return {key: self._memory[key] for key in keys}
        finally:
            self._lock.release()

    def lacking(self, keys: Iterable[str]) -> list[str]:
        with self._lock:
            return [key for key in keys if key not in self._memory and key not in self._files]

    def write(self, key: str, data: bytes) -> None:
        with self._lock:
            self._memory.put(key, data)
            if len(data) > self._disk_bytes:
                return
            try:
                with replacing(self._files.path(key)) as part:
                    part.write_bytes(data)
            except OSError as error:
                log.warning("A card picture could not be saved: %s", error)
            else:
                self._files[key] = len(data)

    def _load(self, key: str) -> bytes | None:
        with suppress(OSError):
            data = self._files.path(key).read_bytes()
            if self._sound.get(key) == crc32(data) or _is_picture(data):
                self._sound[key] = crc32(data)
                return data
        del self._files[key]  # so that it is fetched again
        return None


def _is_picture(data: bytes) -> bool:
    try:
        with Image.open(BytesIO(data), formats=("JPEG",)) as image:
            if image.width * image.height > _MOST_PIXELS:
                return False
            image.draft("L", (1, 1))  # decoding small is enough to find a file cut short
            image.load()
    except (OSError, ValueError, Image.DecompressionBombError):
        return False
    return True


class ArtCache:
    """An empty `base_url` turns it off. `pause` is the seconds left between downloads."""

    def __init__(
        self,
        base_url: str,
        folder: Path,
        *,
        memory_bytes: int = 32 * _MEGABYTE,
        disk_bytes: int = 300 * _MEGABYTE,
        pause: float = 0.1,
    ) -> None:
        self._base_url = base_url.rstrip("/")
        self._store = _Store(folder, memory_bytes, disk_bytes)
        self._pause = pause
        self._wanted: OrderedDict[str, None] = OrderedDict()
        self._missing: FIFOCache[str, None] = FIFOCache(_MOST_MISSING)
        self._worker: asyncio.Task[None] | None = None
        self._rest = 0
        self._resting_until = 0.0

    async def lookup(self, cards: Iterable[Card]) -> dict[str, bytes]:
        """The pictures at hand, by Scryfall id. The others are fetched for next time."""
        keys = self.keys(cards)
        if not keys:
            return {}
        found = self._store.at_hand(keys) or await asyncio.to_thread(self._store.read, keys)
        self._want([key for key in keys if key not in found], first=True)
        return found

    async def prefetch(self, cards: Iterable[Card]) -> None:
        """Starts on cards that will be shown later, such as a new game's packs."""
        if keys := self.keys(cards):
            self._want(await asyncio.to_thread(self._store.lacking, keys), first=False)

    async def settled(self) -> None:
        """Waits until nothing is being fetched."""
        if self._worker is not None:
            await asyncio.wait([self._worker])

    async def close(self) -> None:
        self._base_url = ""
        if self._worker is not None:
            self._worker.cancel()
        await self.settled()

    def keys(self, cards: Iterable[Card]) -> list[str]:
        """Those that `lookup` gives once every picture has come."""
        ids = dict.fromkeys(card.scryfall_id for card in cards) if self._base_url else {}
        return [key for key in ids if _ID.fullmatch(key)]

    def _want(self, keys: list[str], first: bool) -> None:
        if not self._base_url or time.monotonic() < self._resting_until:
            return
        for key in keys:
            if key not in self._missing:
                self._wanted[key] = None
                if first:
                    self._wanted.move_to_end(key, last=False)
        while len(self._wanted) > _MOST_WANTED:
            self._wanted.popitem()
        if self._wanted and (self._worker is None or self._worker.done()):
            self._worker = asyncio.create_task(self._work())

    async def _work(self) -> None:
        timeout = aiohttp.ClientTimeout(total=_TIMEOUT)
        # The outer loop is for whatever is asked for while the session closes.
        while self._wanted:
            async with aiohttp.ClientSession(headers=_HEADERS, timeout=timeout) as session:
                while self._wanted:
                    key = next(iter(self._wanted))
                    try:
                        await self._fetch(session, key)
                    except (aiohttp.ClientError, OSError, ValueError) as error:
                        self._back_off(error)
                    self._wanted.pop(key, None)
                    if self._wanted:
                        await asyncio.sleep(self._pause)

    async def _fetch(self, session: aiohttp.ClientSession, key: str) -> None:
        # It may have arrived while the lookup that asked for it was reading the disk.
        if not await asyncio.to_thread(self._store.lacking, [key]):
            return
        url = f"{self._base_url}/normal/front/{key[0]}/{key[1]}/{key}.jpg"
        body = bytearray()
        async with session.get(url) as response:
            if response.status == 404:
                self._missing[key] = None
                return
            response.raise_for_status()
            async for chunk in response.content.iter_any():
                body += chunk
                if len(body) > _LARGEST:
                    raise ValueError("the reply is too large")
        data = bytes(body)
        if not await asyncio.to_thread(_is_picture, data):
            raise ValueError("the reply is not a picture")
        await asyncio.to_thread(self._store.write, key, data)
        self._rest = 0

    def _back_off(self, error: Exception) -> None:
        self._wanted.clear()
        self._rest = min(_LONGEST_REST, self._rest * 2 or _FIRST_REST)
        rest, cause = self._rest, certificate_trouble(error) or type(error).__name__
        if isinstance(error, aiohttp.ClientResponseError):
            cause = f"HTTP {error.status}"
            with suppress(ValueError):
                asked = int(error.headers.get("Retry-After", "")) if error.headers else 0
                rest = max(rest, min(asked, _LONGEST_REST))
        self._resting_until = time.monotonic() + rest
        # Not the error's own text: its URL would name a card that may be hidden.
        log.warning("Card pictures are unavailable (%s); trying again after %d s", cause, rest)
