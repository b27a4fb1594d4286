"""Looking things up. Every answer is private, and made from the asker's own view."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from bot.cards.names import completions, name_key
from bot.engine.events import Event, events_for
from bot.errors import Refusal
from bot.formats import FORMATS
from bot.tables.live import DAMAGED, LiveTable
from bot.tables.table import Rules
from bot.ui.actions.call import Call, action
from bot.ui.actions.cards import card as card
from bot.ui.actions.cards import loaded_set
from bot.ui.address import OUTDATED, number
from bot.ui.app import App
from bot.ui.display.unread import log_since
from bot.ui.screen import Screen
from bot.ui.screens import directory, ending, guide, lobby, lookups, more, panel
from bot.ui.screens.scene import Scene

AUTOCOMPLETE_SECONDS = 1.5


def status_screen(app: App, live: LiveTable, user: int, unread: Sequence[Event] = ()) -> Screen:
    if live.damaged:
        return Screen(DAMAGED)
    if not live.started:
        return lobby.screen(live.table)
    display = app.displays.of(live)
    trouble = display.board.posted.trouble if display else ""
    scene = Scene.of(live, live.table.seat_of(user)).with_unread(unread)
    return lookups.status(scene, [f"⚠️ {trouble}"] if trouble else [])


def answer_to_text(app: App, user: int) -> Screen:
    """For someone who types at the bot: their table's status, or else help."""
    tables = app.open_tables.seating(user)
    if not tables:
        return guide.help_screen()
    if len(tables) == 1:
        return status_screen(app, tables[0], user)
    return directory.which_table([live.table for live in tables], "status")


@action("status", needs="latest")
async def status(call: Call) -> None:
    live, display = call.live, call.app.displays.of(call.live)
    unread: list[Event] = []
    if display and live.started and not live.damaged:
        own = call.player_panel
        unread = await log_since(
            live, own.already_sent.read if own else display.board.posted.logged
        )
    await call.show(status_screen(call.app, live, call.user, unread))


@action("as-text")
async def as_text(call: Call) -> None:
    await call.show(panel.as_text(call.scene))


@action("zone", needs="latest", listed=True)
async def zone(
    call: Call, name: str = "battlefield", whose: str = lookups.EVERYONE, page: str = "0"
) -> None:
    if name not in lookups.ZONES:
        raise Refusal(OUTDATED)
    seat = None if whose == lookups.EVERYONE else number(whose)
    await call.show(lookups.zone(call.scene, name, seat, number(page)))


@action("zone-of")
async def zone_of(call: Call, whose: str, name: str) -> None:
    await zone.run(call, name, whose)


@action("log", needs="played")
async def log(call: Call) -> None:
    scene = call.scene
    await call.show(lookups.log(scene, events_for(await call.live.history(), scene.view.viewer)))


@action("pool", needs="played")
async def pool(call: Call) -> None:
    scene = call.scene
    if scene.me is None:
        raise Refusal("You didn't play in this game, so you keep no cards from it.")
    if not scene.table.format.packs:
        raise Refusal("Nobody keeps cards here: this format is played with decks.")
    await call.show(ending.pool(scene, await call.kept_picture()))


@action("more", on_panel=True)
async def show_more(call: Call) -> None:
    await call.show(more.screen(call.playing()))


@action("help", needs="any")
async def show_help(call: Call) -> None:
    await call.show(guide.help_screen(call.back()))


@action("rules", needs="any")
async def rules(call: Call, name: str | None = None) -> None:
    table = call.found.table if call.found and not call.found.damaged else None
    info = FORMATS.get(name or (table.rules if table else Rules()).format)
    if info is None:
        raise Refusal(OUTDATED)
    await call.show(guide.rules(info, table, call.back()))


async def card_names(app: App, tables: list[LiveTable], typed: str) -> list[str]:
    card_set = None
    if tables and not tables[0].table.packs.cube:
        with suppress(TimeoutError):
            async with asyncio.timeout(AUTOCOMPLETE_SECONDS):
                card_set = await loaded_set(app, tables[0].table.packs.set_code)
    names = {name_key(name): name for name in card_set.names} if card_set else {}
    if any(name_key(typed) in key for key in names):
        return completions(typed, names)
    return app.catalog.suggest_cards(typed)
