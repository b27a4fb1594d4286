"""/card: finding one card by all or part of its name, and showing it to the channel."""

import re
from contextlib import suppress
from dataclasses import replace

import discord

from bot.cards.card import Card
from bot.cards.names import MAX_CHOICES, name_key
from bot.cards.sets import CardSet
from bot.errors import Refusal
from bot.formats import FORMATS
from bot.tables.table import Rules
from bot.ui.actions.call import Call, action
from bot.ui.actions.progress import reporting
from bot.ui.app import App
from bot.ui.delivery.faults import Undelivered
from bot.ui.display.gallery import Gallery
from bot.ui.screen import Screen
from bot.ui.screens import card_page, guide

LEAST_TYPED = 3  # letters, for a part of a name


@action("card", needs="any")
async def card(call: Call, name: str) -> None:
    """This searches the whole set, so that it tells nothing about what was opened."""
    table = call.found.id if call.found else 0
    try:
        found = await _named(call, name)
    except Refusal:
        names = await _holding(call, name)
        if not names:
            raise
        if names[1:]:
            await call.show(card_page.matches(name, names[:MAX_CHOICES], table))
            return
        found = await _named(call, names[0])
    buttons = card_page.post_button(found, table) if _channel(call) else []
    await call.show(replace(await _page(call, found), rows=[buttons]))


@action("post-card", needs="any")
async def post(call: Call, *name_parts: str) -> None:
    found = await _named(call, ":".join(name_parts))
    if not (channel := _channel(call)):
        raise Refusal("You can't post in that channel.")
    pictures = await Gallery(call.app.art, enabled=call.app.tuning.pictures).card(found)
    seat = call.found.table.seat_of(call.user) if call.found else None
    by = call.interaction.user.display_name if seat is None else call.live.table.names[seat]
    try:
        await call.app.courier.post(channel, card_page.posted(found, by, pictures))
    except Undelivered:
        raise Refusal(f"I can't post in <#{channel}> just now.") from None
    await call.show(replace(await _page(call, found), text=f"Shown in <#{channel}>."))


def _channel(call: Call) -> int:
    """Where the caller may post: here or, from a DM, at their table. 0 for nowhere."""
    interaction = call.interaction
    if interaction.guild_id is None:
        return call.live.table.channel if call.found and call.user in call.live.table.people else 0
    may = interaction.permissions
    in_thread = isinstance(interaction.channel, discord.Thread)
    allowed = may.send_messages_in_threads if in_thread else may.send_messages
    return (interaction.channel_id or 0) if allowed else 0


async def _named(call: Call, name: str) -> Card:
    card_set = await _tables_set(call)
    if card_set and (found := card_set.find(name) or _known_as(card_set, name)):
        return found
    async with reporting(call.reply) as progress:
        return await call.app.catalog.card(name, progress)


def _known_as(card_set: CardSet, typed: str) -> Card | None:
    """The set's one card with a back face of this name, or a name before a comma."""
    wanted = name_key(typed)
    names = [name for name in card_set.names if wanted in re.split(", | // ", name_key(name))]
    return card_set.find(names[0]) if len(names) == 1 else None


async def _holding(call: Call, typed: str) -> list[str]:
    """Names with these words in them: those of the table's set or, failing that, of any."""
    wanted, card_set = name_key(typed), await _tables_set(call)
    if len(wanted) < LEAST_TYPED:
        return []
    in_set = [name for name in (card_set.names if card_set else ()) if wanted in name_key(name)]
    anywhere = call.app.catalog.suggest_cards(typed)
    return in_set or [name for name in anywhere if wanted in name_key(name)]


async def _page(call: Call, found: Card) -> Screen:
    info = FORMATS[(call.found.table.rules if call.found else Rules()).format]
    card_set = await _tables_set(call)
    if not (card_set and card_set.find(found.name)):
        card_set = await loaded_set(call.app, found.set_code)
    rulings = card_set.rulings(found.name) if card_set else ()
    return guide.card(found, info, rulings, bool(call.app.dealer.forced_manual([found])))


async def _tables_set(call: Call) -> CardSet | None:
    return await loaded_set(call.app, call.found.table.packs.set_code if call.found else "")


async def loaded_set(app: App, code: str) -> CardSet | None:
    with suppress(Refusal):
        return await app.catalog.load(code) if code else None
    return None
