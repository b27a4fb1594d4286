"""A real bot process, on a Discord that is simulated on the loopback address."""

import asyncio
import sys
from unittest.mock import patch

import pytest
from discord.ext.commands import AutoShardedBot

if sys.platform == "win32":
    pytest.skip("needs fork and signals", allow_module_level=True)

from benchmarks import kill, process
from benchmarks.backstage import backstage
from benchmarks.crowd import Crowd
from benchmarks.loopback import TOKEN, simulated_discord
from bot.cli.backoff import FILE_NAME, LONGEST_WAIT, STEADY, Backoff
from bot.tables import backups
from bot.tables.database import migrations
from bot.tables.table import Rules


async def test_kills_lose_nothing(tmp_path):
    tally = await kill.run(kills=4, tables=4, seed=0, folder=tmp_path)
    assert tally["kills during play"] == 4 and tally["tables reopened"] >= 16 and tally["actions"]


async def test_the_kill_test_notices_a_lost_action(tmp_path):
    database = tmp_path / "bot" / "chieftains.db"
    async with simulated_discord() as discord, backstage(tmp_path / "twin") as twins:
        trial = kill.Trial(discord, twins, tmp_path, seed=0)
        await trial.fill(1)
        backups.copy(database, tmp_path / "earlier.db")
        await trial.restart(actions=3)
        backups.restore(tmp_path / "earlier.db", database, len(migrations()))
        with pytest.raises(kill.Lost, match="differs from its twin"):
            await trial.restart(actions=0)


async def test_a_run_refuses_a_second_and_stops_cleanly(tmp_path, chieftains, monkeypatch):
    async with backstage(tmp_path) as stage:
        table = (await stage.start_game(0, Rules(), 3)).table
    async with simulated_discord() as discord:
        crowd = Crowd(discord, [table], seed=0)
        with process.bot_process(discord.url, tmp_path, kill.TUNING) as bot:
            await process.connected(discord, bot, tmp_path)
            monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
            monkeypatch.setattr("discord.http.Route.BASE", f"{discord.url}/api")
            monkeypatch.setattr("bot.cli.logs.set_up", lambda token: None)
            status, words = await asyncio.to_thread(chieftains, "run")
            assert status == 2 and "already running" in words
            while not crowd.record.actions:
                await crowd.play(seconds=0.3, every=0.1)

            last = await discord.click(table.people[0], None, f"conceded:{table.id}")
            while last.acknowledged is None:
                await asyncio.sleep(0)
            assert await process.stop(bot) == 0
    assert last.answered is not None
    log = (tmp_path / process.LOG).read_text()
    assert "Reopened 1 tables" in log and "Stopped" in log and not process.complaints(tmp_path)
    assert TOKEN not in log
    assert not (tmp_path / FILE_NAME).exists() and not list(tmp_path.glob("*-wal"))
    async with backstage(tmp_path) as stage:
        assert not stage.open_tables.seating(table.people[0])


async def test_a_bot_that_keeps_crashing_waits_before_it_logs_in(tmp_path):
    (tmp_path / FILE_NAME).write_text(f"20 {2**40}")
    log = tmp_path / process.LOG
    async with simulated_discord() as discord:
        with process.bot_process(discord.url, tmp_path, kill.TUNING) as bot:
            while bot.is_alive() and not (log.exists() and "Waiting 300 s" in log.read_text()):
                await asyncio.sleep(0.01)
            assert await process.stop(bot) == 0
        assert not discord.requests


async def test_an_outage_at_the_start_is_worth_another_try(chieftains, monkeypatch):
    async with simulated_discord() as discord:
        monkeypatch.setattr("discord.http.Route.BASE", f"{discord.url}/nothing-here")
        monkeypatch.setattr("bot.cli.logs.set_up", lambda token: None)
        monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
        status, words = await asyncio.to_thread(chieftains, "run")
    assert status == 1 and "cannot be reached" in words and "Traceback" not in words


def test_crashes_never_use_up_a_days_logins(tmp_path):
    now, waits = 0, []
    while now < 86_400:
        backoff = Backoff(tmp_path, now)
        waits.append(backoff.wait)
        backoff.started(now := now + backoff.wait)
    assert waits[:4] == [0, 0, 5, 10] and waits[-1] == LONGEST_WAIT and len(waits) < 300
    assert Backoff(tmp_path, now + STEADY).wait == 0
    backoff.stopped_cleanly()
    assert Backoff(tmp_path, now).crashes == 0


async def test_once_stopping_an_action_is_turned_away_in_plain_words(server):
    ana, *_ = await server.game("ana", "ben", "cy")
    version = server.live.table.version
    await server.app.courier.finish(0)
    reply = await ana.slash("draft", choice="Forest")
    assert reply.ephemeral and "restarting" in reply.text
    assert server.live.table.version == version


async def test_nothing_is_sent_once_the_connection_is_closing(server):
    ana, *_ = await server.game("ana", "ben", "cy")
    live, sent = server.live, len(server.env.http_requests)

    async def while_closing(_):
        await live.act(ana.view.prompt.default_answer())
        await server.env.settle()

    with patch.object(AutoShardedBot, "close", while_closing):
        await server.bot.close()
    assert len(server.env.http_requests) == sent
