"""Fetching one file whose SHA-256 is published beside it."""

import asyncio
import hashlib
import re
from collections.abc import Callable
from pathlib import Path

import aiohttp

from bot.cards.errors import NotFound, Unreachable
from bot.cards.files import replacing
from bot.certificates import certificate_trouble

# Called on the event loop with a file's name, the bytes so far, and its size if known.
Progress = Callable[[str, int, int | None], None]

MAX_DOWNLOAD = 100 * 2**20
_TIMEOUT = aiohttp.ClientTimeout(total=600, connect=10, sock_read=30)
_HEADERS = {"User-Agent": "Chieftains (Discord bot)", "Accept": "*/*"}
_DIGEST = re.compile(rb"\s*([0-9a-f]{64})\b")


async def download(url: str, path: Path, progress: Progress | None = None) -> None:
    """Make `path` a copy of `url`. If that fails, `path` is left as it was."""
    try:
        async with aiohttp.ClientSession(timeout=_TIMEOUT, headers=_HEADERS) as session:
            digest = await _published_digest(session, url, path.name)
            if await asyncio.to_thread(_renew_if_same, path, digest):
                return
            data = await _get(session, url, path.name, progress)
    except TimeoutError as error:
        raise _failed(path.name, "the card server took too long") from error
    except aiohttp.ClientPayloadError as error:
        raise _failed(path.name, "the connection broke part of the way") from error
    except (aiohttp.ClientError, OSError, ValueError) as error:
        if cause := certificate_trouble(error):
            raise Unreachable(f"Could not download {path.name}: {cause}.") from error
        raise _failed(path.name, "the card server cannot be reached") from error
    await asyncio.to_thread(_store, data, digest, path)


async def _published_digest(session: aiohttp.ClientSession, url: str, name: str) -> str:
    match = _DIGEST.match((await _get(session, f"{url}.sha256", name, None)).lower())
    if not match:
        raise _failed(name, "the card server sent no checksum for it")
    return match[1].decode()


async def _get(
    session: aiohttp.ClientSession, url: str, name: str, progress: Progress | None
) -> bytearray:
    async with session.get(url) as response:
        if response.status == 404:
            raise NotFound(f"The card server has no {url.rpartition('/')[2]}.")
        if response.status != 200:
            raise _failed(name, f"the card server answered with error {response.status}")
        data = bytearray()
        async for chunk in response.content.iter_chunked(2**16):
            data += chunk
            if max(len(data), response.content_length or 0) > MAX_DOWNLOAD:
                raise _failed(name, f"it is larger than {MAX_DOWNLOAD >> 20} MB")
            if progress:
                progress(name, len(data), response.content_length)
        return data


def _renew_if_same(path: Path, digest: str) -> bool:
    try:
        if hashlib.sha256(path.read_bytes()).hexdigest() != digest:
            return False
        path.touch()
    except OSError:
        return False
    return True


def _store(data: bytearray, digest: str, path: Path) -> None:
    if hashlib.sha256(data).hexdigest() != digest:
        raise _failed(path.name, "it arrived damaged (its checksum does not match)")
    try:
        with replacing(path) as part:
            part.write_bytes(data)
    except OSError as error:
        raise Unreachable(f"Could not save {path.name}: {error.strerror}.") from error


def _failed(name: str, cause: str) -> Unreachable:
    return Unreachable(f"Could not download {name}: {cause}. Try again later.")
