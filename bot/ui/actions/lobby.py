"""Opening a table, sitting down, and starting or ending its game."""

from contextlib import suppress

import discord

from bot.errors import Refusal
from bot.tables import lobby
from bot.tables.live import LiveTable
from bot.tables.open_tables import TAKEN
from bot.tables.pools import Source
from bot.tables.table import Table, one_line
from bot.ui.actions.call import Call, action
from bot.ui.actions.prefs import apply_prefs
from bot.ui.actions.server import by_house_rules, require_channel
from bot.ui.actions.settings import Wishes, grant, granted
from bot.ui.address import address, number
from bot.ui.app import App
from bot.ui.delivery.faults import Undelivered, missing_permissions
from bot.ui.screen import Button, Screen
from bot.ui.screens import directory
from bot.ui.screens import lobby as screens
from bot.ui.text import listing


@action(needs="none")
async def create(call: Call, wishes: Wishes, bots: int, thread: bool) -> None:
    app, interaction = call.app, call.interaction
    guild, channel = interaction.guild_id or 0, interaction.channel_id or 0
    if not guild:
        raise Refusal("A table needs a channel: use /table create in a server.")
    app.open_tables.check_room(guild, call.user)
    wishes = await by_house_rules(call, wishes)
    parent = interaction.channel if isinstance(interaction.channel, discord.TextChannel) else None
    busy = app.open_tables.in_channel(channel) is not None
    if busy and parent is None:
        raise Refusal(TAKEN)
    parent = parent if busy or thread else None
    in_thread = parent is not None or isinstance(interaction.channel, discord.Thread)
    lacking = missing_permissions(interaction.app_permissions, in_thread)
    if parent is not None and not interaction.app_permissions.create_public_threads:
        lacking.append("Create Public Threads")
    require_permissions(lacking)

    rules, packs = await granted(call, wishes, None)
    name = interaction.user.display_name
    if parent is not None:
        try:
            channel = await app.courier.open_thread(parent, f"{one_line(name)}'s Magic table")
        except Undelivered as error:
            if busy:
                raise Refusal("This channel has a table, and I couldn't open a thread.") from error
    table = Table(0, guild, channel, call.user, rules, packs)
    table.parent = parent.id if parent is not None and channel != parent.id else 0
    lobby.join(table, call.user, name)
    call.found = await app.open_tables.add(table)
    await app.people.try_dms_again(call.user)
    if bots:
        async with call.live.change() as play:
            for _ in range(min(bots, play.table.format.most - 1)):
                lobby.add_bot(play.table)
    await call.reply.say(
        f"Your table is open in <#{channel}>. Press **Start** once all have joined."
    )


def require_permissions(lacking: list[str]) -> None:
    if lacking:
        raise Refusal(f"To run a table here I need {listing(lacking)}. A moderator can grant that.")


async def _done(call: Call, text: str) -> None:
    """The public lobby shows the change, so only a command or a private copy needs an answer."""
    if call.reply.mode == "new":
        await call.reply.say(text)
    elif call.reply.mode == "in place":
        table = call.live.table
        await call.show(screens.screen(table) if table.stage == "lobby" else Screen(text))


@action("join", quiet=True)
async def join(call: Call) -> None:
    if call.interaction.channel_id != call.live.table.channel:
        raise Refusal("There is no table in this channel. /table list shows where they are.")
    try:
        await call.app.open_tables.join(call.live, call.user, call.interaction.user.display_name)
    except lobby.Full as full:
        await call.reply.add(screens.full(call.live.table, str(full)))
        return
    with suppress(Refusal):  # they are seated either way
        await call.app.people.try_dms_again(call.user)
    await _done(call, "You have a seat. I'll send you your hand when the game starts.")


@action("leave", quiet=True)
async def leave(call: Call) -> None:
    if call.live.table.stage == "playing":
        raise Refusal("The game has started: /concede leaves it.")
    async with call.live.change() as play:
        lobby.leave(play.table, call.user)
    await _done(call, "You have left the table.")


@action("add-bot", quiet=True)
async def add_bot(call: Call) -> None:
    call.require_host()
    async with call.live.change() as play:
        lobby.add_bot(play.table)
    await _done(call, "A computer player has sat down.")


@action("accept", quiet=True)
async def accept(call: Call) -> None:
    async with call.live.change() as play:
        lobby.own_seat(play.table, call.user).accepted = True
    await _done(call, "You have accepted the table's rules.")


@action("switch-team", quiet=True)
async def switch_team(call: Call) -> None:
    async with call.live.change() as play:
        lobby.switch_team(play.table, lobby.own_seat(play.table, call.user).name)
    await _done(call, "You have changed teams.")


@action("move-seat", quiet=True)
async def move_seat(call: Call) -> None:
    async with call.live.change() as play:
        lobby.move_seat(play.table, lobby.own_seat(play.table, call.user).name)
    await _done(call, "You have changed seats.")


@action("deck")
async def choose_deck(call: Call) -> None:
    seat = lobby.own_seat(call.live.table, call.user)
    sizes, collections = await call.app.saved_lists.sizes(call.user, "deck"), call.app.collections
    seasons = await collections.seasons(call.user, screens.SEASONS_OFFERED)
    kept = {0: ""} | seasons if await collections.size(call.user) else {}
    await call.show(screens.decks(call.live.table, seat, sizes, kept))


@action("use-deck")
async def use_deck(call: Call, _menu: str, name: str) -> None:
    saved, kept = "", None
    if name.startswith(screens.KEPT):
        kept = number(name.removeprefix(screens.KEPT))
        await call.app.pools.get(call.user, Source.kept(kept))
    elif name != screens.SEALED:
        await call.app.saved_lists.get(call.user, "deck", saved := name)
    async with call.live.change() as play:
        seat = lobby.own_seat(play.table, call.user)
        seat.deck, seat.kept = saved, kept
    await choose_deck.run(call)


@action("start", quiet=True)
async def start(call: Call) -> None:
    await _unseat_a_host_who_left(call)
    call.require_host()
    await begin_game(call.app, call.live)
    await _done(call, "The game has begun.")


async def begin_game(app: App, live: LiveTable) -> None:
    async with live.change() as play:
        play.begin(await app.dealer.deal(play.table))
        for user in play.table.people:
            await apply_prefs(app, play, user)
    await app.art.prefetch(card for cards in live.setup.libraries for card in cards)


@action("to-duel", quiet=True)
async def switch_to_duel(call: Call) -> None:
    table = call.live.table
    await grant(call, Wishes("duel", table.packs.set_code if table.packs.cube else None))
    await _done(call, "The table now plays a duel.")


async def _unseat_a_host_who_left(call: Call) -> None:
    """A lobby sends no reminders, which is how a game learns that someone has left the server."""
    table = call.live.table
    guest = table.stage == "lobby" and call.user != table.host and call.user in table.people
    if guest and await call.app.courier.has_left(table.guild, table.host):
        async with call.live.change() as play:
            if table.host in play.table.people:
                lobby.leave(play.table, table.host)


@action("rematch", quiet=True)
async def rematch(call: Call) -> None:
    """A new lobby with the same rules and bots. Whoever presses it next joins that."""
    old, open_tables, name = (
        call.live.table,
        call.app.open_tables,
        call.interaction.user.display_name,
    )
    if old.stage != "over":
        raise Refusal("This game is still going.")
    if live := open_tables.in_channel(old.channel):
        await open_tables.join(live, call.user, name)
    else:
        await require_channel(call, old.guild, old.channel)
        require_permissions(call.app.courier.lacks(old.channel))
        table = Table(0, old.guild, old.channel, call.user, old.rules, old.packs, parent=old.parent)
        lobby.join(table, call.user, name)
        live = await open_tables.add(table)
    async with live.change() as play:
        lobby.seat_as_before(play.table, old, call.user)
    await call.app.people.try_dms_again(call.user)
    if call.reply.mode != "silent":
        await call.reply.say(f"You have a seat at the next game in <#{old.channel}>.")


@action("end")
async def end(call: Call) -> None:
    live = call.live
    if live.table.stage == "lobby" or live.damaged:
        await ended.run(call)
        return
    call.require_host()
    sure = Button("Yes, end it for everyone", address("ended", live.id), "danger")
    text = f"End the game in <#{live.table.channel}> with no result? This can't be taken back."
    await call.show(Screen(text, rows=[[*call.back(), sure]]))


@action("ended")
async def ended(call: Call) -> None:
    table = call.live.table
    concerned = call.interaction.channel_id == table.channel or call.user in table.people
    if not (call.live.damaged and concerned):
        call.require_host()  # a damaged record may not say who that is
    await call.live.end()
    await call.show(Screen("The table is closed."))


@action(needs="none")
async def list_tables(call: Call) -> None:
    open_tables = call.app.open_tables
    tables = {
        *open_tables.seating(call.user),
        *open_tables.in_server(call.interaction.guild_id or 0),
    }
    in_order = sorted((live.table for live in tables), key=lambda table: table.id)
    await call.show(directory.screen(in_order, call.user))
