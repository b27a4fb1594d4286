"""/night: signing up, splitting everyone into tables, and seating the queue."""

import logging
import random
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

import discord

from bot.errors import Refusal
from bot.tables import lobby, nights
from bot.tables.live import LiveTable
from bot.tables.nights import MOST_TABLES, Night
from bot.tables.table import Table
from bot.ui.actions.call import Call, action
from bot.ui.actions.lobby import begin_game, require_permissions
from bot.ui.actions.server import by_house_rules
from bot.ui.actions.settings import Wishes, granted
from bot.ui.address import number
from bot.ui.app import App
from bot.ui.delivery.faults import Undelivered, missing_permissions
from bot.ui.screen import Screen
from bot.ui.screens import night as screens

log = logging.getLogger(__name__)


@action(needs="none")
async def open_night(call: Call, wishes: Wishes) -> None:
    """Where there is one already, its message comes down to the foot of the channel."""
    app, interaction = call.app, call.interaction
    await _close_untouched(app)
    channel, unclosed = interaction.channel, await app.nights.unclosed()
    if isinstance(channel, discord.Thread) and channel.parent_id in unclosed:
        night = await app.nights.get(unclosed[channel.parent_id])
        await call.show(await app.night_messages.screen(night))
        return
    if not isinstance(channel, discord.TextChannel):
        raise Refusal("A night opens a thread for each table, so use /night in a text channel.")
    if channel.id in unclosed:
        app.night_messages.wake(unclosed[channel.id], repost=True)
        await call.reply.say("This channel has a night already. I've brought its message down.")
        return
    allowed = interaction.app_permissions
    lacking = [*missing_permissions(allowed, False), *missing_permissions(allowed, True)]
    if not allowed.create_public_threads:
        lacking.append("Create Public Threads")
    require_permissions(list(dict.fromkeys(lacking)))
    rules, packs = await granted(call, await by_house_rules(call, wishes), None)
    if rules.format not in nights.NIGHT_FORMATS:
        raise Refusal("A night plays Chieftains or its Commander edition.")
    app.night_messages.wake(
        await app.nights.open(channel.guild.id, channel.id, call.user, rules, packs)
    )
    await call.reply.say(
        "Your night is open. **Sign up** if you play, and **Start** once all have."
    )


@asynccontextmanager
async def _changing(app: App, night_id: int) -> AsyncIterator[Night]:
    await _close_untouched(app)
    async with app.nights.lock(night_id):
        night = await app.nights.get(night_id)
        if night.stage == "closed":
            raise Refusal(nights.CLOSED)
        try:
            yield night
        finally:
            app.night_messages.wake(night_id)


async def _close_untouched(app: App) -> None:
    for night in await app.nights.untouched():
        await app.nights.close(night)
        app.night_messages.wake(night)


def _require_host(call: Call, night: Night) -> None:
    here = call.interaction.channel_id == night.channel
    heir = night.host is None and call.user in night.waiting
    if not (
        call.user == night.host or heir or (here and call.interaction.permissions.manage_threads)
    ):
        raise Refusal("Only whoever opened the night, or someone with Manage Threads, can do that.")


def _table_of(app: App, night: Night, user: int) -> LiveTable | None:
    return next((t for t in app.open_tables.seating(user) if t.table.night == night.id), None)


async def _done(call: Call, text: str) -> None:
    """The night's message shows the change, to anyone who pressed one of its own buttons."""
    if call.reply.mode != "silent":
        await call.reply.say(text)


@action("night-join", needs="none", quiet=True)
async def join(call: Call, night_id: str) -> None:
    app, user = call.app, call.user
    async with _changing(app, number(night_id)) as night:
        if seated := _table_of(app, night, user):
            raise Refusal(f"You're still playing in <#{seated.table.channel}>.")
        app.open_tables.check_person(user)
        await app.nights.enqueue(night, user, await _name(call, night))
        with suppress(Refusal):
            await app.people.try_dms_again(user)
        if night.stage == "running":
            try:
                await _seat_queue(app, night.id, with_bots=False)
            except Refusal as refusal:
                raise Refusal(f"You're in the queue, but it has to wait. {refusal}") from None
    if seated := _table_of(app, night, user):
        await call.reply.say(f"Your table has started in <#{seated.table.channel}>.")
    elif call.interaction.channel_id != night.channel:
        await call.reply.say(
            f"You're in the queue in <#{night.channel}>. I'll call you to a table."
        )


async def _name(call: Call, night: Night) -> str:
    """A DM knows no nickname, and only someone who has played tonight has this button there."""
    if call.interaction.guild_id == night.guild:
        return call.interaction.user.display_name
    for table, _ in reversed(await call.app.nights.tables(night.id)):
        if (seat := table.seat_of(call.user)) is not None:
            return table.seats[seat].name
    raise Refusal("Sign up on the night's own message, in its channel.")


@action("night-leave", needs="none", quiet=True)
async def leave(call: Call, night_id: str) -> None:
    async with _changing(call.app, number(night_id)) as night:
        if not await call.app.nights.dequeue(night.id, call.user):
            raise Refusal("You aren't waiting for a table. To leave a game, /concede.")
    await _done(call, "You have left the queue.")


@action("night-start", needs="none", quiet=True)
async def start(call: Call, night_id: str) -> None:
    async with _changing(call.app, number(night_id)) as night:
        _require_host(call, night)
        if night.stage != "sign-up":
            raise Refusal("This night has started already.")
        if not night.waiting:
            raise Refusal("Nobody has signed up yet.")
        await call.app.nights.start(night.id)
        await _seat_queue(call.app, night.id, with_bots=True)
    await _done(call, "The night has begun.")


@action("night-seat", needs="none", quiet=True)
async def seat_now(call: Call, night_id: str) -> None:
    async with _changing(call.app, number(night_id)) as night:
        if night.stage != "running" or call.user not in night.waiting:
            _require_host(call, night)
        if night.stage != "running" or not night.waiting:
            raise Refusal("Nobody is in the queue.")
        await _seat_queue(call.app, night.id, with_bots=True)
    await _done(call, "The queue has its table.")


@action("night-end", needs="none")
async def ask_to_end(call: Call, night_id: str) -> None:
    async with _changing(call.app, number(night_id)) as night:
        _require_host(call, night)
    await call.show(screens.confirm_end(night))


@action("night-ended", needs="none")
async def end(call: Call, night_id: str) -> None:
    async with _changing(call.app, number(night_id)) as night:
        _require_host(call, night)
        await call.app.nights.close(night.id)
    await call.show(Screen("The night has ended."))


async def resume(app: App) -> None:
    """After a restart, finish any seating that it cut short."""
    for night_id in (await app.nights.unclosed()).values():
        try:
            async with _changing(app, night_id) as night:
                for live in app.open_tables.in_server(night.guild):
                    if live.table.night == night.id and live.table.stage == "lobby":
                        await begin_game(app, live)
                if night.stage == "running":
                    await _seat_queue(app, night.id, with_bots=not night.tables)
        except Refusal as refusal:
            log.warning("Night %d could not seat its queue: %s", night_id, refusal)


async def _seat_queue(app: App, night_id: int, *, with_bots: bool) -> None:
    """Hold the night's lock. Whoever cannot be seated stays in the queue."""
    night = await app.nights.get(night_id)
    people = []
    for user in night.waiting:
        if _table_of(app, night, user):  # an undo has brought them back
            await app.nights.dequeue(night.id, user)
        elif app.open_tables.may_sit(user):
            people.append(user)
    if len(people) < (1 if with_bots else night.format.least):
        return
    random.Random(f"{night.id} {len(night.tables)}").shuffle(people)
    groups = nights.split(people, night.format.most)
    for serial, group in enumerate(groups, len(night.tables) + 1):
        await _open_table(app, night, serial, group)


async def _open_table(app: App, night: Night, serial: int, people: Sequence[int]) -> None:
    if serial > MOST_TABLES:
        raise Refusal(f"A night can have {MOST_TABLES} tables. End it, and open another.")
    app.open_tables.check_room(night.guild, people[0])
    try:
        thread = await app.courier.open_thread_in(night.channel, f"Table {serial}")
    except Undelivered as error:
        raise Refusal("I couldn't open a thread. Seat the queue again in a moment.") from error
    table = Table(0, night.guild, thread, people[0], night.rules, night.packs)
    table.night, table.parent = night.id, night.channel
    for user in people:
        lobby.join(table, user, night.waiting[user])
    while len(table.seats) < night.format.least:
        lobby.add_bot(table)
    await begin_game(app, await app.open_tables.add(table))
