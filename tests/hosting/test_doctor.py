import asyncio
import json
import ssl
from unittest.mock import AsyncMock, Mock, patch

import aiohttp
import discord
import pytest

from benchmarks.backstage import backstage
from benchmarks.loopback import BOT, TOKEN, simulated_discord
from bot.client import PERMISSIONS
from bot.tables.database import FILE_NAME
from bot.tables.table import Rules
from bot.ui.screen import Block, File, Item, Menu, Screen
from tests.support.mtgjson_server import MtgjsonServer, write_file

CHANNEL = 123


@pytest.fixture
async def stand_in():
    async with simulated_discord(limited=False) as stand_in:
        yield stand_in
    assert stand_in.logins == 0


@pytest.fixture
async def doctor(chieftains, stand_in, tmp_path, monkeypatch):
    (tmp_path / "cards").mkdir()
    write_file(tmp_path / "cards", "SetList", [{"code": "TST", "name": "Test", "type": "core"}])
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setattr(discord.http.Route, "BASE", f"{stand_in.url}/api")
    return lambda *words: asyncio.to_thread(chieftains, "doctor", *words)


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


async def test_one_of_each_kind_of_screen_is_posted_edited_and_deleted(doctor, stand_in):
    bodies = []
    stand_in.watchers.append(lambda message: bodies.append(message.body))
    status, words = await doctor("--channel", CHANNEL)
    posts, edits = bodies[::2], bodies[1::2]
    assert status == 0 and f"all {len(posts)} kinds" in words
    assert stand_in.requests["DELETE channels"] == len(posts) == len(edits) > 12
    assert stand_in.messages_in(CHANNEL) == []
    assert all(part in words for part in ("“attack”", "“pick”", "/prefs", "board.png", "life.png"))
    sent = json.dumps(posts)
    assert '"min_values": 0' in sent and '"custom_id": "start' not in sent
    assert all(
        int(kept["id"]) > BOT
        for edit in edits
        for kept in edit["attachments"]
        if kept["filename"] == "board.png"
    )


@pytest.fixture
def two_samples():
    menu = Screen(rows=[Menu("Attack", "lane:1", [Item("Bear", "0")], least=0)])
    picture = Screen(blocks=[Block(picture="a.png")], files=[File("a.png", b"png")])
    samples = [("attacking", menu), ("the board", picture)]
    with patch("bot.cli.doctor.sample_screens", AsyncMock(return_value=samples)):
        yield


@pytest.mark.parametrize(("method", "step"), [("POST", "Posting"), ("PATCH", "Editing")])
async def test_what_discord_refuses_is_named(doctor, stand_in, two_samples, method, step):
    def refuses(verb, body):
        return (400, 50035) if verb == method and '"min_values": 0' in json.dumps(body) else None

    stand_in.refuses = refuses
    status, words = await doctor("--channel", CHANNEL)
    assert status == 2 and "FAIL  Screens: Discord refused 1 of 2" in words
    assert "REFUSED attacking" in words and "taken   the board" in words
    assert f"{step}: 400 Bad Request (error code: 50035)" in words
    assert stand_in.messages_in(CHANNEL) == []


@pytest.mark.parametrize(
    ("error", "advice"), [((404, 10003), "Copy Channel ID"), ((403, 50001), "View Channel")]
)
async def test_a_channel_out_of_reach_is_tried_once(doctor, stand_in, two_samples, error, advice):
    stand_in.refuses = Mock(side_effect=lambda method, body: error if method == "POST" else None)
    status, words = await doctor("--channel", CHANNEL)
    assert status == 2 and advice in words
    assert [call.args[0] for call in stand_in.refuses.call_args_list].count("POST") == 1


async def test_missing_certificates_are_named(doctor, monkeypatch):  # F68
    monkeypatch.setenv("CHIEFTAINS_MTGJSON", "https://127.0.0.1:9")
    untrusted = aiohttp.ClientConnectorCertificateError(Mock(), ssl.SSLCertVerificationError())
    with patch.object(aiohttp.TCPConnector, "connect", side_effect=untrusted):
        status, words = await doctor()
    assert status == 2 and words.count("Install Certificates.command") == 2
    assert "again later" not in words and "SSLCert" not in words
