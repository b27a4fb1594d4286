"""The demo, in a real browser."""

import discord
import pytest
from discord import ui
from playwright.async_api import expect

from bot.cli.demo import demo_table
from bot.config import Settings
from tests.cogs.staging import staged
from tests.support.autopilot import until
from tests.support.browser import DESKTOP, PHONE, browser_tab, needs_chromium, tab_of
from tests.support.made_up import creature
from tests.support.scenario import Seat
from tests.support.server import simulated_server

pytestmark = needs_chromium
expect.set_options(timeout=30_000)

MARKUP = "<img src=x onerror=alert(1)> <b>"


@pytest.fixture
async def server(tmp_path):
    async with simulated_server(tmp_path) as server:
        yield server


async def test_a_newcomer_on_a_phone_drafts_reloads_and_asks_for_the_status(tmp_path):
    async with (
        demo_table(Settings(tmp_path, str(tmp_path)), "starter", "chieftains", 3) as page,
        browser_tab(page.url, PHONE) as tab,
    ):
        await tab.press("Start")
        await expect(tab.page.locator(".tab[data-kind=dm] .badge")).to_be_visible()
        await tab.go("dm")
        await expect(tab.page.locator(".pane:visible")).to_have_count(1)
        for label in ("Forest", "Look at pack"):
            await tab.press(label)

        await tab.pane.locator(".scroller").evaluate("list => list.scrollTo(0, -5000)")
        assert not await tab.in_view(tab.messages.last.locator(".row").last)
        await tab.reload()
        assert await tab.in_view(tab.messages.last.locator(".row").last)
        picture = tab.messages.last.locator(".picture img").last
        await picture.scroll_into_view_if_needed()
        assert await picture.evaluate("image => image.decode().then(() => image.naturalWidth)")
        await tab.choose(0)

        await tab.tap(tab.pane.get_by_label("Commands"))
        await tab.tap(tab.pane.get_by_role("option", name="/status"))
        await expect(tab.pane.get_by_label("Send")).to_be_in_viewport(ratio=1)
        await tab.tap(tab.pane.get_by_label("Send"))
        await expect(tab.messages.last).to_contain_text("Guest used /status")
        await expect(tab.messages.last).to_contain_text("Cedar Bot")
        await expect(tab.messages.last).to_be_in_viewport()


async def test_menus_show_only_the_ticks_that_the_bot_sent_as_an_attack_is_started_over(server):
    army = [creature(name) for name in ("Bear", "Wolf", "Boar")]
    ana, *_ = people = await staged(server, Seat(battlefield=army), Seat(), Seat())
    await until(people, ana, "attack")
    async with tab_of(ana, PHONE) as tab:
        await tab.go("dm")
        menus = tab.messages.last.locator(".menu")

        async def ticked(menu):
            await tab.tap(menu)
            labels = tab.page.locator(".option[aria-selected=true] .label")
            found = " ".join(await labels.all_inner_texts())
            await tab.page.keyboard.press("Escape")
            return [name for name in ("Bear", "Wolf", "Boar") if name in found]

        await tab.choose("Bear", "Wolf", menu=menus.nth(0))
        assert await ticked(menus.nth(1)) == []
        await tab.choose("Wolf", menu=menus.nth(1))
        assert (await ticked(menus.nth(0)), await ticked(menus.nth(1))) == (["Bear"], ["Wolf"])

        await tab.tap(tab.control("clear"))
        assert (await ticked(menus.nth(0)), await ticked(menus.nth(1))) == ([], [])
        await tab.choose("Boar", menu=menus.nth(0))
        await tab.tap(tab.control("confirm"))
    assert [seat.life for seat in ana.view.seats] == [20, 18, 20]


async def test_a_desktop_takes_a_form_an_upload_autocomplete_and_plain_text(server, tmp_path):
    ana = server.person("ana", nick=f"**{MARKUP}"[:32])
    await ana.slash("table create", set="starter")
    async with tab_of(ana, DESKTOP) as tab:
        channel, dm = [await pane.bounding_box() for pane in await tab.page.locator(".pane").all()]
        assert (channel["x"], channel["width"], dm["x"], dm["width"]) == (0, 640, 640, 640)
        await expect(tab.pane).to_contain_text("**<img src=x")

        await tab.slash("deck import", name=MARKUP)
        await tab.page.get_by_role("dialog").get_by_role("textbox").fill("40 Forest")
        await tab.tap(tab.page.get_by_role("button", name="Submit"))
        await expect(tab.messages.last).to_contain_text(MARKUP)
        await expect(tab.messages.last).to_contain_text("Only you can see this")

        (tmp_path / "deck.txt").write_text("43 Island")
        await tab.slash("deck import name:Blue", file=tmp_path / "deck.txt")
        await expect(tab.messages.last).to_contain_text("43")

        await tab.pane.locator(".composer .text").press_sequentially("/deck delete bl")
        await expect(tab.pane.get_by_role("option")).to_have_count(1)
        await tab.page.keyboard.press("Enter")
        await expect(tab.pane.locator(".draft input")).to_have_value("Blue")
        await tab.page.keyboard.press("Enter")
        await tab.settle()
        assert await ana.suggestions("deck delete", "name") == {MARKUP: MARKUP}

        await tab.go("dm")
        await tab.say(f"{MARKUP} {{G}}")
        await expect(tab.messages.first.locator(".content")).to_have_text(f"{MARKUP} {{G}}")
        await expect(tab.messages).to_have_count(2)
        await expect(tab.page.locator(".markdown :is(img:not(.mana), b)")).to_have_count(0)


async def add_survey(bot):
    """A command whose form has every kind of question but text. Returns where the answers go."""
    answers = []

    class Survey(ui.Modal, title="Survey"):
        one = ui.Label(text="One", component=ui.RadioGroup())
        many = ui.Label(text="Many", component=ui.Select(max_values=2))
        sure = ui.Label(text="Sure", component=ui.Checkbox())
        note = ui.Label(text="Note", component=ui.FileUpload(min_values=1, max_values=1))

        async def on_submit(self, interaction):
            one, many, sure, note = (label.component for label in self.children)
            answers.extend([one.value, many.values, sure.value, await note.values[0].read()])

    bot.tree.clear_commands(guild=None)

    @bot.tree.command()
    async def survey(interaction: discord.Interaction):
        form = Survey()
        for one, many in (("Yes", "Elf"), ("Maybe", "Orc")):
            form.one.component.add_option(label=one)
            form.many.component.add_option(label=many)
        await interaction.response.send_modal(form)

    await bot.tree.sync()
    return answers


async def test_markdown_threads_layouts_and_forms_of_every_kind_are_drawn_live(server, tmp_path):
    ana, answers = server.person("ana"), await add_survey(server.bot)
    channel = server.bot.get_channel(server.channel.id)
    async with tab_of(ana, DESKTOP) as tab:
        sent = await channel.send(
            f"## Title\n**bold *both*** \\*plain\\* `{{R}}` {{G/U}} <@{ana.id}> <t:1767225300:R>\n"
            "> quoted\n- one\n- two\n-# small [bad](javascript:alert(1))"
        )
        drawn = {
            ".h2": "Title",
            "strong": "bold both",
            "strong em": "both",
            "code": "{R}",
            ".mention": "@ana",
            "time": "5 minutes ago",
            "blockquote": "quoted",
            "li": ["one", "two"],
            "small": "small [bad](javascript:alert(1))",
        }
        content = tab.messages.last.locator(".content")
        for selector, text in drawn.items():
            await expect(content.locator(selector)).to_have_text(text)
        await expect(content).to_contain_text(" *plain* ")
        await expect(content.get_by_alt_text("{G/U}")).to_have_js_property("naturalWidth", 64)
        await sent.delete()
        await expect(tab.messages).to_have_count(0)

        thread = await channel.create_thread(name="Table 2", type=discord.ChannelType.public_thread)
        section = ui.Section("**Block?**", accessory=ui.Button(label="No", custom_id="no"))
        await thread.send(view=ui.LayoutView().add_item(ui.Container(section, ui.Separator())))
        await expect(tab.messages.last).to_contain_text("Started a thread: #Table 2")
        await tab.go("thread", "Table 2")
        await expect(tab.messages.locator(".container strong")).to_have_text("Block?")
        await expect(tab.control("no")).to_be_visible()

        await tab.slash("survey")
        form = tab.page.get_by_role("dialog")
        for label in ("Yes", "Elf", "Orc", "Sure"):
            await form.get_by_label(label).check()
        (tmp_path / "note.txt").write_text("hello")
        await form.get_by_label("Note").set_input_files(tmp_path / "note.txt")
        await tab.tap(form.get_by_role("button", name="Submit"))
        await expect(form).to_have_count(0)
    assert answers == ["Yes", ["Elf", "Orc"], True, b"hello"]
