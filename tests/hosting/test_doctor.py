import asyncio

import discord
import pytest

from benchmarks.backstage import backstage
from benchmarks.loopback import BOT, TOKEN, simulated_discord
from bot.client import PERMISSIONS
from bot.tables.database import FILE_NAME
from bot.tables.table import Rules
from tests.support.mtgjson_server import MtgjsonServer, write_file


@pytest.fixture
async def doctor(chieftains, tmp_path, monkeypatch):
    (tmp_path / "cards").mkdir()
    write_file(tmp_path / "cards", "SetList", [{"code": "TST", "name": "Test", "type": "core"}])
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    async with simulated_discord() as stand_in:
        monkeypatch.setattr(discord.http.Route, "BASE", f"{stand_in.url}/api")
        yield lambda: asyncio.to_thread(chieftains, "doctor")
        assert stand_in.logins == 0


async def test_a_new_set_up_passes_and_gets_its_invite_link(doctor, tmp_path):
    status, words = await doctor()
    assert status == 0 and TOKEN not in words
    assert f"client_id={BOT}" in words and f"permissions={PERMISSIONS.value}" in words
    assert "applications.commands" in words
    assert not (tmp_path / FILE_NAME).exists()


async def test_a_database_in_use_is_checked(doctor, tmp_path):
    async with backstage(tmp_path) as stage:
        await stage.start_game(0, Rules(), 3)
        status, words = await doctor()
    assert status == 0 and "Open tables: 1" in words


@pytest.mark.parametrize(
    ("token", "advice"),
    [("", "Reset Token"), ("wrong", "did not accept"), ("two\nlines", "Copy it again")],
)
async def test_every_fault_is_named_in_one_run(doctor, tmp_path, monkeypatch, token, advice):
    monkeypatch.setenv("DISCORD_TOKEN", token)
    monkeypatch.setenv("CHIEFTAINS_MTGJSON", str(tmp_path / "missing"))
    (tmp_path / FILE_NAME).write_text("not a database" * 99)
    status, words = await doctor()
    assert status == 2 and advice in words
    assert all(f"FAIL  {name}" in words for name in ("Token", "Database", "Cards"))


async def test_a_card_server_is_really_asked(doctor, tmp_path, monkeypatch):
    with MtgjsonServer(tmp_path / "cards") as cards:
        monkeypatch.setenv("CHIEFTAINS_MTGJSON", cards.url)
        assert "lists 1 sets" in (await doctor())[1]
        next((tmp_path / "cards").glob("SetList*")).unlink()
        assert "FAIL  Cards" in (await doctor())[1]
