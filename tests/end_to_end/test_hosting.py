import aiohttp
import pytest

from bot.cli import hosting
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
