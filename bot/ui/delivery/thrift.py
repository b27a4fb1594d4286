"""Work that discord.py would do for every message, and that this bot has no use for."""

import time
from typing import Any

import aiohttp
import discord
from aiohttp.connector import Connection

SWEEP = 60  # seconds. A limit lapses only after five minutes without a request
WHOLE = 2**20  # bytes, past which aiohttp warns that one write holds the event loop up


def skip_own_messages(client: discord.Client) -> None:
    """Discord sends each DM back as it is posted, edited or clicked, to be parsed in full."""
    parsers = client._connection.parsers
    created, interacted = parsers["MESSAGE_CREATE"], parsers["INTERACTION_CREATE"]

    def on_create(data: dict[str, Any]) -> None:
        if not data.get("author", {}).get("bot"):
            created(data)

    def on_interaction(data: dict[str, Any]) -> None:
        if message := data.get("message"):  # only its id and its flags are read
            data = data | {"message": message | {"embeds": [], "components": []}}
        interacted(data)

    parsers["MESSAGE_CREATE"], parsers["INTERACTION_CREATE"] = on_create, on_interaction
    parsers["MESSAGE_UPDATE"] = lambda data: None


def sweep_limits_rarely(client: discord.Client) -> None:
    """discord.py looks through every channel's rate limit whenever it meets a new channel."""
    sweep, due = getattr(client.http, "_try_clear_expired_ratelimits", None), 0.0

    def when_due() -> None:
        nonlocal due
        if sweep and time.monotonic() >= due:
            due = time.monotonic() + SWEEP
            sweep()

    client.http._try_clear_expired_ratelimits = when_due  # type: ignore[method-assign]


class WholeUploads(aiohttp.TCPConnector):
    """aiohttp would send a message with two pictures in thirteen writes, each a packet at least."""

    async def connect(self, req: aiohttp.ClientRequest, *args: Any, **named: Any) -> Connection:
        if isinstance(req.body, aiohttp.MultipartWriter) and 0 < (req.body.size or 0) <= WHOLE:
            await req.update_body(await req.body.as_bytes())  # its Content-Type stays
        return await super().connect(req, *args, **named)
