"""The demo's page in a real browser."""

import shutil
from contextlib import asynccontextmanager

import pytest

from bot.cli.demo.server import serve_page
from bot.cli.demo.visitor import Visitor

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), ""
)
needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on the PATH")

PHONE, DESKTOP = (400, 800), (1280, 900)


class Tab:
    """Acts in one place at a time, the channel at first. On a phone, it acts by touch."""

    def __init__(self, page, touch):
        self.page, self._touch, self._kind = page, touch, "channel"

    @property
    def pane(self):
        return self.page.locator(f".pane[data-kind={self._kind}]:visible")

    @property
    def messages(self):
        return self.pane.locator(".message")

    async def settle(self):
        """Until the page has its answers."""
        await self.page.wait_for_selector("body[aria-busy=false]")

    async def reload(self):
        """Also the way to be sure of seeing what was done behind the page's back."""
        await self.page.reload()
        await self.settle()

    async def tap(self, element):
        await (element.tap() if self._touch else element.click())
        await self.settle()

    async def go(self, kind, name=""):
        """To the "channel", the "dm", or a "thread" by its name."""
        self._kind = kind
        await self.tap(self.page.locator(f".tab[data-kind={kind}]", has_text=name).last)
        await self.pane.wait_for()

    def control(self, verb):
        """The newest button or menu that leads to this verb."""
        return self.pane.locator(f"[data-control^='{verb}:'], [data-control='{verb}']").last

    async def press(self, label):
        """The newest button whose label has this in it."""
        await self.tap(self.pane.locator(".message .button", has_text=label).last)

    async def choose(self, *wanted, menu=None):
        """Tap options, by place or by label, in a menu: by default the newest."""
        await self.tap(menu or self.pane.locator(".menu").last)
        options = self.page.locator("dialog[open] .option")
        for one in wanted:
            found = options.nth(one) if isinstance(one, int) else options.filter(has_text=one).first
            await self.tap(found)
        if await (done := self.page.locator("dialog.options[open] footer button")).count():
            await self.tap(done)

    async def say(self, text):
        await self.pane.locator(".composer .text").fill(text)
        await self.tap(self.pane.get_by_label("Send"))

    async def slash(self, command, /, **options):
        """An option's value is typed as it is, and a `Path` is uploaded."""
        await self.pane.locator(".composer .text").fill(f"/{command} ")
        for name, value in options.items():
            box = self.pane.locator(f".draft [name={name}]")
            await (box.set_input_files(value) if hasattr(value, "suffix") else box.fill(str(value)))
        await self.tap(self.pane.get_by_label("Send"))

    async def in_view(self, element):
        """Whether all of it shows between the header and the message box, as scrolled now."""
        box = await element.bounding_box()
        room = await self.pane.locator(".scroller").bounding_box()
        return room["y"] - 1 <= box["y"] <= room["y"] + room["height"] - box["height"] + 1

    async def screenshot(self, path):
        await self.page.evaluate(
            """() => Promise.all([...document.querySelectorAll(".pane:not([hidden]) img")]
                .filter((image) => image.checkVisibility() && image.y > -2000)
                .map((image) => ((image.loading = "eager"), image.decode())))"""
        )
        await self.page.screenshot(path=path, animations="disabled")


@asynccontextmanager
async def browser_tab(url, size, scale=1):
    """An error in the page's scripts, or anything that its policy blocks, fails the test."""
    from playwright.async_api import async_playwright

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        touch, errors = size[0] < 900, []
        page = await browser.new_page(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=scale,
            has_touch=touch,
            is_mobile=touch,
        )
        page.on("pageerror", errors.append)
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        try:
            await page.goto(url)
            tab = Tab(page, touch)
            await tab.settle()
            yield tab
        finally:
            await browser.close()
            assert not errors


@asynccontextmanager
async def tab_of(person, size=PHONE, scale=1):
    """The page as one `Person` of a `simulated_server` sees it, whatever has been staged there."""
    server = person.server
    async with (
        serve_page(Visitor(server.env, person.member, server.channel)) as page,
        browser_tab(page.url, size, scale) as tab,
    ):
        yield tab
