"""What Discord itself may do to the bot, though a simulator never would."""

import asyncio
import json
from contextlib import contextmanager
from dataclasses import replace
from unittest.mock import AsyncMock, patch

import discord
import pytest
from simcord.actors import _dispatch_actor_interaction
from simcord.backend.errors import BackendError
from simcord.http import router

from bot.client import Chieftains
from bot.tables import lobby
from bot.tables.pace import HOUR
from bot.ui.delivery import commands
from bot.ui.screen import Block, File, Item, Menu, Screen
from tests.cogs.staging import BEAR, staged
from tests.cogs.test_timers import NEAR, ana_may_respond, comes_after
from tests.support.autopilot import awaited, give, take_land, until
from tests.support.scenario import Seat
from tests.support.server import QUICK, simulated_server

PICTURE = Screen("Hi", [Block("Board", picture="a.png")], files=[File("a.png", b"png", "A bear")])


@contextmanager
def refusing(words, status=400, code=50035):
    """Every message whose JSON holds these words."""
    dispatch = router.dispatch

    def picky(backend, method, path, **request):
        if words in json.dumps(request["json"]) and "/callback" not in path:
            raise BackendError(status, code, "Refused")
        return dispatch(backend, method, path, **request)

    with patch.object(router, "dispatch", picky):
        yield


def syncs(server):
    return [r for r in server.env.http_requests if r.method == "PUT" and "commands" in r.path]


async def test_a_fallback_keeps_the_menus(server):  # F56
    ana, *_ = people = await staged(server, Seat(battlefield=[BEAR] * 2), Seat(), Seat())
    with refusing('"color"'):
        await until(people, ana, "attack")
        shown = await ana.slash("hand")
        assert not shown.embeds and "plainer" in shown.content and shown.control("lane")
        await give(ana, awaited(ana), [0])
    assert sum(seat.life for seat in server.live.view().seats) == 58
    server.errors.clear()


async def test_with_every_menu_refused_buttons_make_the_same_attack(server):  # F56
    ana, *_ = people = await staged(server, Seat(battlefield=[BEAR] * 3), Seat(), Seat())
    await until(people, ana, "attack")
    with refusing('"options": ['):
        shown = await ana.slash("hand")
        assert all(control["type"] == 2 for control in shown.controls.values())
        await ana.click(shown, custom_id=shown.control("options"))
        for place in (0, 1, 2, 1):
            await ana.click(shown, custom_id=list(shown.controls)[place])
        assert [label.startswith("✓") for label in shown.labels[:3]] == [True, False, True]
        await ana.click(shown, "Done")
        await ana.click(shown, custom_id=shown.control("confirm"))
    assert sorted(seat.life for seat in server.live.view().seats) == [16, 20, 20]
    server.errors.clear()


async def test_every_item_of_a_full_menu_is_within_reach_of_buttons(server):
    zones = [Item(f"Zone {n}", f"zone{n}") for n in range(24)] + [Item("Commander", "commander")]
    ana = server.person("ana")
    with refusing('"options": ['):
        await server.app.courier.post(
            server.channel.id, Screen(rows=[Menu("Which", "rules:0", zones)])
        )
    shown = await ana.click(server.messages()[-1], "Which")
    await ana.click(shown, "Back")
    for label in ("Which", "More…", "Commander"):
        await ana.click(shown, label)
    assert "Commander" in shown.embeds[0].title
    await server.restart()
    assert "no longer works" in (await ana.click(server.messages()[-1], "Which")).text
    server.errors.clear()


async def test_where_uploads_are_limited_pictures_become_words(server):  # F61
    server.env.inject_error("POST", f"/channels/{server.channel.id}/*", status=403, code=400001)
    for _ in range(2):
        await server.app.courier.post(server.channel.id, PICTURE)
    assert [(m.embeds[0].description, m.attachments) for m in server.messages()] == [
        ("A bear", [])
    ] * 2
    assert len(server.requests("POST", server.channel)) == 3


@pytest.mark.parametrize(("status", "code"), [(400, 20009), (400, 200000), (403, 200000), (400, 1)])
async def test_words_that_are_refused_are_left_out_and_never_tried_again(
    server, status, code
):  # F61
    with refusing("Rudolf", status, code):
        host, *_ = await server.lobby("Rudolf", bots=2)
        posted = server.messages()[-1]
        assert "AutoMod" in posted.content and "Start" in posted.labels
        requests = len(server.env.http_requests)
        await server.env.advance_time(HOUR)
    assert len(server.env.http_requests) == requests
    assert not any("I need" in message.text for message in host.private)


async def test_a_channel_that_takes_nothing_is_not_blamed_on_permissions(server):  # F61
    ana, ben, _ = await server.game("ana", "ben", "cy")
    server.env.inject_error(
        "*", f"/channels/{server.channel.id}/*", status=400, code=200000, times=None
    )
    await take_land(ana)
    assert any("AutoMod" in message.text for message in ben.dms)


async def test_an_edit_lists_the_pictures_that_it_keeps(server):  # F63
    courier, channel = server.app.courier, server.channel.id
    message = await courier.post(channel, PICTURE)
    (before,) = server.messages()[-1].attachments
    await courier.edit(channel, message, replace(PICTURE, text="Again"), keep_files=True)
    listed = server.env.http_requests[-1].json["attachments"]
    assert listed == [{"id": str(before.id), "filename": "a.png"}]
    with refusing(str(before.id)):
        await courier.edit(channel, message, PICTURE, keep_files=True)
    (after,) = server.messages()[-1].attachments
    assert after.id != before.id and server.messages()[-1].embeds
    server.errors.clear()


async def test_commands_are_synced_only_when_they_have_changed(server, monkeypatch):  # F57
    await server.restart()
    assert len(syncs(server)) == 1
    monkeypatch.setattr(commands, "LONGEST_TEXT", 300)
    await server.restart()
    assert len(syncs(server)) == 2


@pytest.mark.parametrize("status", [429, 503, 400])
async def test_a_failed_sync_stops_nothing_and_is_tried_again(server, monkeypatch, status):  # F57
    monkeypatch.setattr(commands, "LONGEST_TEXT", 300)
    server.env.inject_error("*", "/applications/*/commands", status=status, times=2)
    await server.restart()
    assert (await server.person("ana").slash("help")).embeds and len(syncs(server)) == 2
    for _ in range(2):
        await server.env.advance_time(HOUR)
        assert len(syncs(server)) == 3


async def test_at_a_start_clocks_wait_for_the_gateway(tmp_path):  # F58
    async with simulated_server(tmp_path, replace(QUICK, clocks=True), patience=NEAR - 2) as server:
        ana = await ana_may_respond(server)
        asked = awaited(ana).id
        with patch.object(Chieftains, "on_ready", AsyncMock()):
            await server.restart()
        await server.env.advance_time(HOUR)
        assert awaited(ana).id == asked
        with server.env._bot_scope():
            server.bot.dispatch("ready")
        await server.env.settle()
        await comes_after(server, 20, lambda: awaited(ana).id != asked)


async def test_a_command_does_not_wait_behind_a_dm_that_is_rate_limited(server):  # F59
    ana, *_ = people = await server.lobby("ana", "ben", "cy")
    send, stuck = discord.PartialMessageable.send, asyncio.Event()

    async def limited(channel, **message):
        if channel.id == ana.user.dm_channel.id and not stuck.is_set():
            stuck.set()
            await asyncio.sleep(20)
        return await send(channel, **message)

    with patch.object(discord.PartialMessageable, "send", limited):
        async with server.at_once():
            await people[0].member.click(server.board, label="Start")
            await stuck.wait()
            await ana.member.slash(server.channel, "hand")
    assert not ana.dms and any("Forest" in label for label in ana.private[-1].labels)


async def test_every_command_error_gets_a_plain_reply(server):  # F60
    ana, *_ = await server.game("ana", "ben", "cy")
    stranger = server.env.create_user("zed")
    assert (
        "in the server"
        in (await ana.dm_slash("table replace", player="ana", newcomer=stranger)).text
    )
    assert (
        "isn't a member" in (await ana.slash("table replace", player="ana", newcomer=stranger)).text
    )
    gone = {"id": "1", "name": "withdrawn", "type": 1}
    result = await _dispatch_actor_interaction(ana.member, 2, server.channel, gone)
    assert "has changed" in result.response.content
    with patch("cogs.turn.typed.table_of", side_effect=KeyError):
        assert "went wrong" in (await ana.slash("play")).text
    assert server.errors.pop()


async def test_an_announcement_channel_is_asked_for_its_own_type_of_thread(server):  # F62
    channel = server.guild.create_news_channel("news")
    # The simulator cannot make one.
    server.env.inject_error("POST", f"/channels/{channel.id}/threads", status=400, code=160006)
    await server.person("ana").slash("table create", channel=channel, thread=True)
    assert [r.json["type"] for r in server.env.http_requests if "/threads" in r.path] == [10]


async def test_each_player_is_added_to_their_tables_thread_once(server):  # F62
    ana, ben = server.person("ana"), server.person("ben")
    await ana.slash("table create", thread=True)
    (live,) = server.app.open_tables.tables
    async with live.change() as play:
        lobby.join(play.table, ben.id, "ben")
    await server.restart()
    await ana.dm_slash("table add-bot")
    assert len(server.app.open_tables.tables[0].table.seats) == 3
    added = [r.path for r in server.env.http_requests if "thread-members" in r.path]
    assert added == [f"/channels/{live.table.channel}/thread-members/{p.id}" for p in (ana, ben)]
