"""The demo's page in a real browser."""

import shutil
from contextlib import asynccontextmanager

import pytest

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), ""
)
needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on the PATH")

PHONE, DESKTOP = (400, 850), (1280, 900)


class Tab:
    def __init__(self, page):
        self.page = page

    @property
    def messages(self):
        return self.page.locator("#channel-message-list [data-message-id]")

    async def settle(self):
        await self.page.wait_for_function(
            "() => window.simcordPreview?.ready && !window.simcordPreview.pendingAction"
        )

    async def press(self, label):
        """The newest button whose label starts so."""
        button = self.page.locator("#channel-message-list button", has_text=label).last
        async with self.page.expect_response("**/api/action"):
            await button.click()
        await self.settle()


@asynccontextmanager
async def browser_tab(url, size):
    from playwright.async_api import async_playwright

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        page = await browser.new_page(viewport={"width": size[0], "height": size[1]})
        await page.goto(url)
        tab = Tab(page)
        await tab.settle()
        yield tab
        await browser.close()
