"""Saving, listing and deleting decks and cubes."""

from collections import Counter

import discord

from bot.cards.card import Card
from bot.cards.cube import check_cube
from bot.cards.lists import MAX_BYTES, CardList
from bot.errors import Refusal
from bot.formats import FORMATS
from bot.tables.saved_lists import ListKind
from bot.tables.table import one_line
from bot.ui.actions.call import Call, action, form
from bot.ui.actions.progress import reporting
from bot.ui.address import OUTDATED, address
from bot.ui.delivery.faults import Undelivered
from bot.ui.screen import Form
from bot.ui.screens import lists as screens
from bot.ui.text import escape

LONGEST_NAME = 40


def _list_name(typed: str) -> str:
    name = one_line(typed.replace(":", " "))  # it travels in a form's address
    if not any(c.isalnum() for c in name) or len(name) > LONGEST_NAME:
        raise Refusal(f"A name needs a letter or a digit, and at most {LONGEST_NAME} characters.")
    return name


def _kind(word: str) -> ListKind:
    if word not in ("deck", "cube"):
        raise Refusal(OUTDATED)
    return "deck" if word == "deck" else "cube"


@form("paste-form")
def paste_form(call: Call, kind: str, name: str) -> Form:
    """A command's text option cannot hold line breaks, so a pasted list needs a form."""
    hint = "4 Shock\n20 Mountain\n… (a longer list must be a file)"
    to = address("pasted", 0, kind, _list_name(name))
    return Form(f"Import a {kind}", to, "Paste the list", 4_000, hint, paragraph=True)


@action("pasted", needs="none")
async def import_text(call: Call, kind: str, name: str, text: str | bytes) -> None:
    name = _list_name(name)
    async with reporting(call.reply) as progress:
        read = await call.app.catalog.read_list(text, progress)
    try:
        cards = _usable(_kind(kind), read)
        await call.app.saved_lists.put(call.user, _kind(kind), name, cards)
    except Refusal as refusal:
        await call.show(screens.not_saved(_kind(kind), str(refusal), read))
        return
    automatic = await call.app.dealer.automatic_share(Counter(cards))
    await call.show(screens.saved(_kind(kind), name, read, automatic))


def _usable(kind: ListKind, read: CardList) -> list[Card]:
    if kind == "deck":
        return read.deck()
    check_cube(read.main_cards, min(info.least for info in FORMATS.values() if info.packs))
    return read.main_cards


@action(needs="none")
async def import_file(call: Call, kind: ListKind, name: str, file: discord.Attachment) -> None:
    if file.size > MAX_BYTES:
        raise Refusal("A list can be 1 MB at most, and that file is larger.")
    try:
        data = await call.app.courier.read(file)
    except Undelivered as error:
        raise Refusal("I couldn't fetch that file from Discord. Please send it again.") from error
    await import_text.run(call, kind, name, data)


@action(needs="none")
async def show_saved_lists(call: Call, kind: ListKind) -> None:
    await call.show(screens.saved_lists(kind, await call.app.saved_lists.sizes(call.user, kind)))


@action(needs="none")
async def delete(call: Call, kind: ListKind, name: str) -> None:
    await call.app.saved_lists.remove(call.user, kind, name)
    await call.reply.say(f"Deleted your {kind} “{escape(name)}”.")
