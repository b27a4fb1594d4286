import aiohttp
import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.cli import hosting, serving
from bot.cli.demo import demo_table
from bot.config import Settings
from bot.errors import Refusal


@pytest.mark.parametrize("command", [hosting.run, hosting.default])
def test_with_no_token_the_bot_says_how_to_get_one(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DISCORD_TOKEN", "")
    with pytest.raises(Refusal, match="Reset Token"):
        command()


async def test_the_demo_serves_a_lobby_with_three_bots_and_keeps_no_game(tmp_path):
    async with demo_table(Settings(tmp_path, str(tmp_path)), "starter", "chieftains", 3) as preview:
        assert preview.url.startswith("http://127.0.0.1:")
        async with aiohttp.ClientSession() as session, session.get(preview.url) as page:
            assert page.status == 200
        assert "Cedar Bot" in str(await preview.snapshot())
    assert not list(tmp_path.glob("*.db"))


async def test_the_demo_refuses_an_unknown_set(tmp_path):
    with pytest.raises(Refusal, match="NOPE"):
        async with demo_table(Settings(tmp_path, str(tmp_path)), "nope", "chieftains", 3):
            pass


async def test_a_token_that_is_turned_down_gets_a_plain_message(tmp_path, monkeypatch):
    async def unauthorized(_request):
        return web.json_response({"message": "401: Unauthorized", "code": 0}, status=401)

    app = web.Application()
    app.router.add_route("*", "/{path:.*}", unauthorized)
    async with TestServer(app, host="127.0.0.1") as stand_in:
        monkeypatch.setattr(discord.http.Route, "BASE", str(stand_in.make_url("/api")))
        with pytest.raises(Refusal, match="did not accept DISCORD_TOKEN") as refused:
            await serving.serve(Settings(tmp_path, str(tmp_path), "not-a-token"))
    assert "not-a-token" not in str(refused.value)
