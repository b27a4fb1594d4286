"""Saving, listing and deleting decks and cubes."""

import asyncio
import secrets
from collections import Counter

import discord

from bot.cards.card import Card
from bot.cards.cube import check_cube
from bot.cards.lists import MAX_BYTES, CardList
from bot.errors import Refusal
from bot.formats import FORMATS
from bot.oracle.reading import manual_abilities
from bot.tables.saved_lists import Import, ListKind
from bot.tables.table import one_line
from bot.ui.actions.call import Call, action, form
from bot.ui.actions.progress import reporting
from bot.ui.address import OUTDATED, address
from bot.ui.delivery.faults import Undelivered
from bot.ui.screen import Form
from bot.ui.screens import lists as screens
from bot.ui.text import escape

LONGEST_NAME = 40
_COLON = "\uf03a"  # stands for one in an address, whose parts colons separate. No name holds it


def _list_name(typed: str) -> str:
    name = one_line(typed.replace(_COLON, ":"))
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
    to = address("pasted", 0, kind, _list_name(name).replace(":", _COLON))
    return Form(f"Import a {kind}", to, "Paste the list", 4_000, hint, paragraph=True)


@action("pasted", needs="none")
async def import_text(call: Call, kind: str, name: str, text: str | bytes) -> None:
    name = _list_name(name)
    async with reporting(call.reply) as progress:
        read = await call.app.catalog.read_list(text, progress)
    await _save(call, Import(_kind(kind), name, read))


@action("accept-names", needs="none")
async def accept_suggestions(call: Call, key: str) -> None:
    latest, pending = call.app.saved_lists.imports.get(call.user, ("", None))
    if pending is None or latest != key:
        raise Refusal("I no longer have that list at hand. Please import it again.")
    names = (unknown.suggestions[0] for unknown in pending.read.unknown if unknown.suggestions)
    cards = await call.app.catalog.cards_named(names)
    await _save(call, pending._replace(read=pending.read.with_suggestions(cards)))


async def _save(call: Call, pending: Import) -> None:
    (kind, name, read), app, key = pending, call.app, secrets.token_hex(4)
    app.saved_lists.imports.pop(call.user, None)
    if any(unknown.suggestions for unknown in read.unknown):
        app.saved_lists.imports[call.user] = key, pending
    accept = address("accept-names", 0, key)
    try:
        cards = _usable(kind, read)
        side = read.side_cards if kind == "deck" else []
        await app.saved_lists.put(call.user, kind, name, cards, side)
    except Refusal as refusal:
        await call.show(screens.not_saved(kind, str(refusal), read, accept))
        return
    automatic = await app.dealer.automatic_share(Counter(cards))
    manual = await asyncio.to_thread(_manual, call, list(dict.fromkeys([*cards, *side])))
    await call.show(screens.saved(kind, name, read, automatic, manual, accept))


def _manual(call: Call, cards: list[Card]) -> list[str]:
    forced = call.app.dealer.forced_manual(cards)
    return sorted(card.name for card in cards if card.name in forced or manual_abilities(card))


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
