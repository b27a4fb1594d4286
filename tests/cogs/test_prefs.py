"""Preferences, hints, warnings, and pictures of a player's cards."""

from dataclasses import replace

from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.pictures.boards import jpeg
from tests.support.autopilot import (
    answer,
    awaited,
    past_the_opening,
    set_prefs,
    until,
    use_tool,
)
from tests.support.cards import needs_shared
from tests.support.server import QUICK, simulated_server


async def test_preferences_reach_a_running_game_and_the_next(server):
    ana = server.person("ana")
    assert "✅ **Always ask me" in (await set_prefs(ana, "always_ask")).text
    await server.restart()
    await ana.slash("table create", bots=2)
    await server.start([ana])
    await answer(ana, "Forest")
    assert awaited(ana).response
    await set_prefs(ana, "pay_by_hand")
    assert awaited(ana).kind == "draft" and ana.view.stops.pay_by_hand


async def test_a_card_can_be_muted(server):
    (ana,) = people = await server.game("ana", bots=2)
    await past_the_opening(people)
    await use_tool(ana, "token", "Clue", ana, 1)
    shown = await ana.slash("prefs")
    await ana.select(shown, shown.control("mute"), "Clue")
    assert ana.view.stops.muted == ("Clue",)
    await ana.select(shown, shown.control("mute"))
    assert ana.view.stops.muted == ()


async def test_a_hint_comes_with_the_first_of_each_step_only(server):
    ana, ben, _ = people = await server.game("ana", "ben", "cy")
    await set_prefs(ben)
    await past_the_opening(people)
    assert "💡 Each turn" in ana.panel.text and "💡" not in ben.panel.text
    await server.restart()
    assert "💡 Each turn" in (await ana.slash("hand")).text
    await until(people, ana, "draft", turn=2)
    assert "💡" not in ana.panel.text
    await ana.click(await ana.slash("prefs"), "Show the hints again")
    assert "💡 Each turn" in (await ana.slash("hand")).text


async def test_what_cannot_be_taken_back_says_so_first(server):
    (ana,) = people = await server.game("ana", bots=2)
    await past_the_opening(people)
    assert any(label.endswith("no land this turn") for label in ana.panel.labels)
    await until(people, ana, "priority")
    assert "haven't played a land" in ana.panel.text
    await answer(ana, "Play")
    assert "haven't played a land" not in ana.panel.text


def pictures(message):
    return [attachment.filename for attachment in message.attachments]


async def test_hands_and_packs_are_drawn_when_there_is_no_art(tmp_path):
    async with simulated_server(tmp_path, replace(QUICK, pictures=True)) as server:
        (ana, *_) = people = await server.game("ana", "ben", "cy")
        await past_the_opening(people)
        await answer(ana, "Look at pack")
        assert pictures(ana.panel) == ["board.png", "pack.png"]
        await answer(ana, "")
        await until(people, ana, "draft", turn=2)
        assert pictures(ana.panel) == ["board.png", "hand.png"]
        assert pictures(server.board) == ["board.png"]
        await set_prefs(ana, "hints")
        assert pictures(shown := await ana.slash("hand")) == [] and "**ben** ❤️ 20" in shown.text


@needs_shared
async def test_a_pack_uses_art_that_has_arrived(tmp_path):
    async def art(_request):
        return web.Response(body=jpeg())

    app = web.Application()
    app.router.add_get("/{path:.*}", art)
    tuning = replace(QUICK, pictures=True)
    async with (
        TestServer(app, host="127.0.0.1") as stand_in,
        simulated_server(tmp_path, tuning, scryfall=str(stand_in.make_url("/"))) as server,
    ):
        server.app.art._pause = 0
        (ana,) = people = await server.game("ana", bots=2, set="M10")
        await past_the_opening(people)
        await answer(ana, "Look at pack")
        assert "pack.jpg" in pictures(ana.panel)
