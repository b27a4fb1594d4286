"""Mana symbols in messages: application emojis where they could be uploaded, or else {W}."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable
from io import BytesIO

import discord

from bot.ui.delivery.faults import FAILURES, fault_of, waits
from bot.ui.pictures.mana import SYMBOL, symbol

# The commonest first, in case the upload is cut short.
CODES = (
    *"WUBRGT",
    *map(str, range(1, 11)),
    *"XC0QSE",
    *("W/U", "U/B", "B/R", "R/G", "G/W", "W/B", "U/R", "B/G", "R/W", "G/U"),
    *(f"{color}/P" for color in "WUBRG"),
    *(f"2/{color}" for color in "WUBRG"),
    *map(str, range(11, 17)),
)
_SIZE = 128

log = logging.getLogger(__name__)

_markup: dict[str, str] = {}


def with_symbols(text: str, limit: int | None = None) -> str:
    """For message text only: Discord shows no emojis inside labels, menus or autocomplete.

    An emoji takes some 30 characters, so text that would outgrow `limit` is left as it is.
    """

    def emoji(found: re.Match[str]) -> str:
        return _markup.get(found[1], found[0])

    marked = SYMBOL.sub(emoji, text)
    return text if limit is not None and len(marked) > limit else marked


async def upload_missing(
    client: discord.Client, turn: Callable[[], Awaitable[None]], retry_delay: float = 60
) -> None:
    """Call once logged in. A first run makes some fifty requests, each after waiting its `turn`."""
    forget()
    wait = waits(retry_delay)
    while True:
        try:
            return await _upload(client, turn)
        except (discord.DiscordException, *FAILURES) as error:
            log.warning("Some mana symbols are shown as text for now: %s", error)
            if not isinstance(error, FAILURES) or fault_of(error) != "later":
                return None  # refusals count towards a ban, and the next start carries on from here
            await asyncio.sleep(wait(error))


async def _upload(client: discord.Client, turn: Callable[[], Awaitable[None]]) -> None:
    present = {emoji.name: emoji for emoji in await client.fetch_application_emojis()}
    _markup.update({c: str(present[_name(c)]) for c in CODES if _name(c) in present})
    for code in CODES:
        if code not in _markup:
            image = await asyncio.to_thread(_picture, code)
            await turn()
            made = await client.create_application_emoji(name=_name(code), image=image)
            _markup[code] = str(made)


def forget() -> None:
    """Back to plain text."""
    _markup.clear()


def _name(code: str) -> str:
    return f"mana_{code.replace('/', '').lower()}"


def _picture(code: str) -> bytes:
    out = BytesIO()
    symbol(code, _SIZE).save(out, "PNG")
    return out.getvalue()
