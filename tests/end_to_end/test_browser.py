"""The demo, in a real browser."""

from playwright.async_api import expect

from bot.cli.demo import demo_table
from bot.config import Settings
from tests.support.browser import PHONE, browser_tab, needs_chromium, tab_of
from tests.support.server import simulated_server


@needs_chromium
async def test_a_newcomer_gets_from_the_lobby_to_their_first_pack_on_a_phone(tmp_path):
    async with (
        demo_table(Settings(tmp_path, str(tmp_path)), "starter", "chieftains", 3) as page,
        browser_tab(page.url, PHONE) as tab,
    ):
        await tab.press("Start")
        await tab.go("dm")
        for label in ("Forest", "Look at pack"):
            await tab.press(label)
        await tab.choose(0)
        await tab.slash("status")
        await expect(tab.messages.last).to_contain_text("used /status")


@needs_chromium
async def test_the_page_shows_a_staged_game(tmp_path):
    async with simulated_server(tmp_path) as server:
        ana, *_ = await server.game("Ana", "Ben", "Cy", set="starter")
        async with tab_of(ana) as tab:
            await tab.go("dm")
            await tab.press("Forest")
            assert len(ana.view.waiting) == 2 and ana.seat not in ana.view.waiting
