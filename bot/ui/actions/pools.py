"""/collection, and building a deck from it or from a sealed pool."""

import asyncio
from collections.abc import Callable

from bot.cards.lists.export import exported, who_imports
from bot.errors import Refusal
from bot.tables import lobby, pools
from bot.tables.collection import MOST_PRINTINGS
from bot.tables.pools import Build, Pool, Source
from bot.ui.actions.call import Call, action, form
from bot.ui.address import number
from bot.ui.display.gallery import Gallery
from bot.ui.screen import MENU_ITEMS, File, Form, Screen
from bot.ui.screens import pools as screens
from bot.ui.screens.pools import SEALED, Page
from bot.ui.text import count


async def _pictures(call: Call, page: Page) -> list[File]:
    wanted = call.app.tuning.pictures and (await call.app.preferences.get(call.user)).card_pictures
    return await Gallery(call.app.art, enabled=wanted).owned(page.cards, page.manual)


def _page_number(value: str) -> int:
    return number(value.partition(" ")[0])


@action("collection", needs="none")
async def browse(call: Call, season: str = "0", page_number: str = "0") -> None:
    collections = call.app.collections
    held = await collections.cards(call.user, number(season))
    if not held:
        raise Refusal(pools.EMPTY)
    pool = Pool.of(held, with_basics=True)
    page = Page.of(pool.cards, _page_number(page_number))
    seasons = await collections.seasons(call.user, MENU_ITEMS - 1)
    pictures, full = (
        await _pictures(call, page),
        await collections.size(call.user) >= MOST_PRINTINGS,
    )
    await call.show(
        screens.collection(page, pool.copies, number(season), seasons, pictures, full=full)
    )


@action("export-kept", needs="none")
async def export(call: Call, season: str) -> None:
    held = await call.app.collections.cards(call.user, number(season))
    if not held:
        raise Refusal(pools.EMPTY)
    text = f"Your {count(held.total(), 'card')}. {who_imports([*held])}"
    file = File("cards.txt", exported([*held.elements()]).encode(), "Your collection, as a list")
    await call.reply.add(Screen(text, files=[file]))


async def _source(call: Call, name: str) -> Source:
    if name != SEALED:
        return Source.kept(number(name))
    table = call.live.table
    lobby.own_seat(table, call.user)
    if table.format.packs:
        raise Refusal("This format is played with packs, so there is no deck to build.")
    source = Source.sealed(table)
    if not await call.app.pools.is_open(call.user, source):
        opened = await call.app.dealer.sealed_pool(table, call.user)
        await call.app.pools.open_sealed(call.user, source, opened)
        await call.app.art.prefetch(opened)
    return source


@action("build")
async def build(call: Call, source: str, page_number: str = "0") -> None:
    pool, built = await call.app.pools.get(call.user, await _source(call, source))
    page, table = Page.of(pool.cards, _page_number(page_number)), call.found.id if call.found else 0
    await call.show(screens.builder(table, source, pool, built, page, await _pictures(call, page)))


async def _change(call: Call, name: str, page: str, edit: Callable[[Pool, Build], Build]) -> None:
    source = await _source(call, name)
    pool, _ = await call.app.pools.get(call.user, source)
    await call.app.pools.change(call.user, source, lambda built: edit(pool, built))
    await build.run(call, name, page)


def _named(pool: Pool, values: tuple[str, ...]) -> list[str]:
    """A menu's value holds only the start of a very long name."""
    return [name for name in pool.cards if name[:100] in values]


@action("build-add")
async def add(call: Call, source: str, page: str, *names: str) -> None:
    await _change(call, source, page, lambda pool, built: pool.add(built, _named(pool, names)))


@action("build-cut")
async def cut(call: Call, source: str, page: str, *names: str) -> None:
    await _change(call, source, page, lambda pool, built: pools.without(built, _named(pool, names)))


@action("build-auto")
async def suggest(call: Call, source: str, page: str) -> None:
    pool, _ = await call.app.pools.get(call.user, await _source(call, source))
    suggested = await asyncio.to_thread(pool.suggestion)
    await _change(call, source, page, lambda _pool, _built: suggested)


@form("build-lands-form")
def lands_form(call: Call, source: str, page: str) -> Form:
    source = source if source == SEALED else str(number(source))
    return screens.lands_form(call.found.id if call.found else 0, source, str(number(page)))


@action("build-lands")
async def set_lands(call: Call, source: str, page: str, typed: str) -> None:
    await _change(call, source, page, lambda _pool, built: pools.with_lands(built, typed))
