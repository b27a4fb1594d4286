"""/server, /forget-me, and /report with its replay."""

from unittest.mock import patch

import discord
import pytest
from msgspec import msgpack

from bot.engine.game import Game
from bot.tables import reports
from bot.tables.database import FILE_NAME
from tests.cogs.test_lists import DECK, cube
from tests.support.autopilot import past_the_opening, play
from tests.support.mtgjson_server import set_entry, write_file
from tests.support.server import simulated_server


def manager(server):
    role = server.guild.create_role("boss", permissions=discord.Permissions(manage_guild=True))
    return server.person("boss", roles=[role])


async def test_anyone_reads_the_servers_settings_and_only_a_manager_changes_them(server):
    ana = server.person("ana")
    assert "Manage Server" in (await ana.slash("server", pace="relaxed")).content
    assert "pace:** live" in (await ana.slash("server")).text
    assert "in the server" in (await ana.dm_slash("server")).text


async def test_a_servers_defaults_apply_unless_a_table_says_otherwise(tmp_path, monkeypatch):
    (tmp_path / "sets").mkdir()
    write_file(tmp_path / "sets", "TST", set_entry())
    monkeypatch.setattr("tests.support.server.MTGJSON", tmp_path / "sets")
    async with simulated_server(tmp_path) as server:
        boss = manager(server)
        await boss.slash("server", set="tst", pace="relaxed")
        assert "NOPE" in (await boss.slash("server", set="nope", pace="live")).text
        await server.restart()
        await server.lobby("ana")
        assert (server.live.table.packs.set_code, server.live.table.rules.pace) == (
            "TST",
            "relaxed",
        )
        server.channel = server.guild.create_text_channel("second")
        await server.lobby("ben", set="starter", pace="live")
        assert (server.live.table.packs.set_code, server.live.table.rules.pace) == (
            "STARTER",
            "live",
        )


async def test_tables_open_only_in_the_allowed_channels(server):
    boss, games = manager(server), server.guild.create_text_channel("games")
    assert f"<#{games.id}>" in (await boss.slash("server", allow=games)).text
    assert "isn't on the list" in (await boss.slash("server", disallow=server.channel)).text
    assert "/server lists them" in (await boss.slash("table create")).text
    assert not server.app.open_tables.tables
    await boss.slash("table create", channel=games)
    await boss.slash("table create", channel=games)  # in a thread
    await boss.slash("server", anywhere=True)
    await boss.slash("table create")
    assert len(server.app.open_tables.tables) == 3


@pytest.mark.parametrize("game_goes_on", [True, False])
async def test_forget_me_leaves_no_trace_in_the_file(server, game_goes_on):
    ana = server.person("Anastasia")
    await ana.paste("deck import", DECK, name="secret-deck")
    await ana.paste("cube import", cube(60), name="secret-cube")
    await ana.slash("table create", cube="secret-cube")
    people = [ana, *(server.person(name) for name in ("ben", "cy"))]
    for person in people[1:]:
        await person.slash("table join")
    await server.start(people)
    await past_the_opening(people)
    await ana.slash("treaty", terms="secret-terms")
    assert "concede first" in (await ana.slash("forget-me")).text
    for person in people[: 1 if game_goes_on else 2]:
        asked = await person.slash("concede")
        await person.click(asked, custom_id=asked.control("conceded"))

    def traces():
        stored = b"".join(
            f.read_bytes()
            for f in server.settings.home.glob(f"{FILE_NAME}*")
            if f.suffix != ".lock"
        )
        marks = (b"Anastasia", b"secret-", ana.id.to_bytes(8, "big"))
        return [mark for mark in marks if mark in stored]

    asked = await ana.slash("forget-me")
    assert len(traces()) == 3 and await server.app.courier.dm_channel(ana.id)
    assert "forgotten" in (await ana.click(asked, "Yes, erase my data")).text
    assert not await server.app.courier.dm_channel(ana.id)
    await server.bot.close_app()
    assert traces() == []
    await server.restart()
    assert "no saved decks" in (await ana.slash("deck list")).text
    assert "Player 1" in (await people[2].slash("status")).text
    if game_goes_on:
        await play(people[1:], lambda: server.live.view().turn == 2)
        assert server.live.view().turn == 2


def saved_reports(server):
    return sorted((server.settings.home / reports.FOLDER).iterdir())


async def test_a_report_replays_the_last_two_turns(server, chieftains):
    people = await server.game("Anastasia", "ben", bots=1)
    await play(people, lambda: server.live.view().turn == 3)
    reply = await people[0].slash("report", what="It went \x1b[31mwrong")
    (path,) = saved_reports(server)
    assert reply.ephemeral and path.name in reply.text and not reply.attachments
    assert not any(m in path.read_bytes() for m in (b"Anastasia", msgpack.encode(people[0].id)))
    status, words = chieftains("replay", path)
    assert status == 0 and "matches the saved game" in words
    assert "From turn 2" in words and "Player 3 answers" in words and "wrong" in words
    assert "Turn 1" not in words and "Turn 1" in chieftains("replay", path, "--log")[1]

    changed = reports.read(path)
    changed.inputs.pop()
    path.write_bytes(msgpack.encode(changed))
    status, words = chieftains("replay", path)
    assert status == 1 and "ends differently" in words


async def test_a_report_replays_the_action_that_failed(server, chieftains):
    ana, *_ = await server.game("ana", "ben", "cy")
    with patch.object(Game, "_answer", side_effect=ZeroDivisionError):
        await ana.slash("draft", choice="Forest")
        server.errors.clear()
        await ana.slash("report", what="I can't take a land")
        status, words = chieftains("replay", *saved_reports(server))
    assert status == 1 and "ZeroDivisionError" in words and "Forest" in words
    assert chieftains("replay", *saved_reports(server))[0] == 0  # once it is mended


async def test_reports_are_bounded_and_only_for_players(server, monkeypatch):
    monkeypatch.setattr(reports, "KEPT_A_TABLE", 2)
    people = await server.game("ana", "ben", "cy")
    assert "players" in (await server.person("dee").slash("report", what="hm")).text
    assert "200 characters" in (await people[0].slash("report", what="x" * 201)).text
    for person in people:
        await person.slash("report", what="hm")
    assert len(saved_reports(server)) == 2


@pytest.mark.parametrize("contents", [None, b"", b"\x89PNG", b"\x91" * 9_999, b"\x80"])
def test_a_file_that_is_no_report_is_refused(chieftains, tmp_path, contents):
    if contents is not None:
        (tmp_path / "file").write_bytes(contents)
    status, words = chieftains("replay", "file")
    assert status == 2 and "Traceback" not in words
