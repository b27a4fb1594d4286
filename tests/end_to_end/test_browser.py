"""The demo, in a real browser."""

import pytest
from playwright.async_api import expect

from bot.cli.demo import demo_table
from bot.config import Settings
from tests.support.browser import PHONE, browser_tab, needs_chromium


@needs_chromium
async def test_a_newcomer_gets_from_the_lobby_to_their_first_pack_on_a_phone(tmp_path):
    async with (
        demo_table(Settings(tmp_path, str(tmp_path)), "starter", "chieftains", 3) as preview,
        browser_tab(preview.url, PHONE) as tab,
    ):
        for label in ("Start", "Forest", "Look at pack"):
            await tab.press(label)
        panel = tab.messages.filter(has_text="Your pack").first
        await expect(panel).to_contain_text("Take a card")
        pack = panel.locator("img").last
        await pack.scroll_into_view_if_needed()
        assert await pack.evaluate("image => image.decode().then(() => image.naturalWidth)") > 0

        menu = panel.locator(".select-trigger")
        await menu.scroll_into_view_if_needed()
        before = await menu.bounding_box()
        await menu.click()
        await tab.settle()
        assert await menu.bounding_box() == pytest.approx(before, abs=2)
        await tab.page.locator(".is-open [role=option]").first.click()
        await expect(tab.messages.filter(has_text="Guest drafts").first).to_be_attached(
            timeout=30_000
        )
