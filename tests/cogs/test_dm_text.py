"""Someone types at the bot. dpytest knows no interactions, so it covers only this."""

import discord
import pytest
from discord.ext import commands
from discord.ext import test as dpytest

from bot.config import Settings
from bot.tables.database import Database
from bot.tables.people import Person
from bot.tables.table import Rules
from bot.ui.app import App
from cogs.messages import MessagesCog
from tests.support.server import QUICK


@pytest.fixture
async def app(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    intents = discord.Intents(guilds=True, members=True, messages=True)
    bot = commands.Bot(commands.when_mentioned, intents=intents)
    await bot._async_setup_hook()
    app = App(bot, Settings(tmp_path, str(tmp_path)), await Database.open(tmp_path / "db"), QUICK)
    await bot.add_cog(MessagesCog(app))
    dpytest.configure(bot)
    yield app
    await dpytest.empty_queue()
    await app.close()


def member():
    return dpytest.get_config().members[0]


async def answer_to(text):
    await dpytest.message(text, channel=await member().create_dm())
    message = dpytest.get_message()
    return "\n".join([message.content or "", *(e.description for e in message.embeds)])


async def seat(app, channel):
    packs = await app.dealer.set_packs("starter")
    return await app.open_tables.create(1, channel, member().id, "Ana", Rules(), packs)


async def test_a_stranger_gets_help(app):
    assert "/table create" in await answer_to("hello?")


async def test_a_player_gets_their_tables_status(app):
    await seat(app, 10)
    assert "Ana · host" in await answer_to("what now")


async def test_a_player_at_two_tables_is_asked_which(app):
    await seat(app, 10)
    await seat(app, 11)
    assert "Which table?\n1. <#10>: Ana\n2. <#11>: Ana" in await answer_to("status")


async def test_writing_to_the_bot_reopens_dms(app):
    await app.people.put(member().id, Person(dms_closed=True))
    await answer_to("hi")
    assert not (await app.people.get(member().id)).dms_closed


async def test_talk_in_a_server_is_ignored(app):
    await dpytest.message("hello everyone")
    assert dpytest.verify().message().nothing()
