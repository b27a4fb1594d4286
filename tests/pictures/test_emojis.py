import re
from contextlib import asynccontextmanager
from unittest.mock import AsyncMock

import discord
import pytest
import simcord
from discord.ext import commands

from bot.ui import emojis
from bot.ui.delivery.faults import waits
from bot.ui.emojis import CODES, upload_missing, with_symbols
from tests.pictures.boards import opened


# Not a fixture: simcord must be entered and left in one task.
@asynccontextmanager
async def simulated():
    bot = commands.Bot(commands.when_mentioned, intents=discord.Intents(guilds=True))
    try:
        async with simcord.run(bot) as env:
            yield env
    finally:
        emojis.forget()


def uploads(env):
    return [r for r in env.http_requests if r.method == "POST" and r.path.endswith("/emojis")]


def test_without_emojis_text_is_unchanged():
    emojis.forget()
    assert with_symbols("{T}: Add {W}.") == "{T}: Add {W}."


async def test_symbols_become_emojis_and_are_uploaded_once():
    async with simulated() as env:
        await upload_missing(env.bot, turn := AsyncMock())
        text = with_symbols("{2}{W/U}, {T}: pay {99}")
        assert re.fullmatch(r"<:mana_2:\d+><:mana_wu:\d+>, <:mana_t:\d+>: pay \{99\}", text)
        await upload_missing(env.bot, AsyncMock())
        assert with_symbols("{2}{W/U}, {T}: pay {99}") == text
        assert len(uploads(env)) == turn.await_count == len(CODES)


async def test_text_that_would_outgrow_its_limit_stays_plain():
    async with simulated() as env:
        await upload_missing(env.bot, AsyncMock())
        assert with_symbols("{W}" * 100, limit=2000) == "{W}" * 100
        assert with_symbols("{W}", limit=2000) != "{W}"


@pytest.mark.parametrize("method", ["GET", "POST"])
async def test_a_refusal_is_harmless_and_not_retried(method):
    async with simulated() as env:
        await env.bot.create_application_emoji(name="mana_g", image=emojis._picture("G"))
        path = f"/applications/{env.bot.application_id}/emojis"
        env.inject_error(method, path, status=403, code=50013, times=None)
        await upload_missing(env.bot, AsyncMock())
        assert with_symbols("{W}") == "{W}"
        assert (with_symbols("{G}") != "{G}") == (method == "POST")
        assert len(uploads(env)) <= 2


def test_every_emoji_is_within_discords_limits():
    names = {emojis._name(code) for code in CODES}
    pictures = {emojis._picture(code) for code in CODES}
    assert len(names) == len(pictures) == len(CODES)
    assert all(re.fullmatch(r"\w{2,32}", name) for name in names)
    assert all(opened(p).size == (128, 128) and len(p) < 256 * 1024 for p in pictures)


@pytest.mark.parametrize("status", [429, 503])
async def test_an_upload_resumes_after_a_rate_limit_or_an_outage(status):  # F61
    async with simulated() as env:
        env.inject_error("POST", f"/applications/{env.bot.application_id}/emojis", status=status)
        await upload_missing(env.bot, AsyncMock(), retry_delay=0)
        assert len(uploads(env)) == len(CODES) + 1
        assert "{" not in with_symbols("".join(f"{{{code}}}" for code in CODES))


def test_a_long_rate_limit_is_waited_out_in_full():  # F61
    wait = waits(10)
    assert [wait(OSError()), wait(discord.RateLimited(900)), wait(OSError())] == [10, 900, 40]
