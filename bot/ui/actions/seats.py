"""When someone has to go: pausing, conceding, and handing a seat to a bot or a new person."""

from contextlib import suppress

import discord

from bot.engine.events import mark
from bot.engine.prompts import Concede
from bot.errors import Refusal
from bot.tables import lobby, seats, votes
from bot.ui.actions.call import Call, action
from bot.ui.address import number
from bot.ui.delivery.faults import Undelivered
from bot.ui.screen import Screen
from bot.ui.screens import holdups, more
from bot.ui.screens.scene import Scene
from bot.ui.text import clip, listing


def _seated(call: Call) -> int:
    """Even if they are out: they may still want to see the game finished."""
    seat = call.live.table.seat_of(call.user)
    if seat is None:
        raise Refusal("Only someone seated at this table can do that.")
    return seat


def _seated_or_moderator(call: Call) -> int | None:
    return None if call.is_moderator and call.user not in call.live.table.people else _seated(call)


@action("leaving")
async def show_leaving(call: Call) -> None:
    await call.show(more.leaving(call.playing()))


@action("concede")
async def concede(call: Call) -> None:
    await call.show(more.concede(call.playing()))


@action("conceded")
async def conceded(call: Call) -> None:
    await call.live.act(Concede(call.seat))
    leaving = ["You leave as soon as the action under way has finished."]
    await call.show_panel(*(leaving if call.scene.playing else []))


@action("pause", quiet=True)
async def pause(call: Call) -> None:
    async with call.live.change() as play:
        seats.pause(play, _seated_or_moderator(call))
    await call.done()


@action("resume", quiet=True)
async def resume(call: Call) -> None:
    seat = _seated_or_moderator(call)
    async with call.live.change() as play:
        away = seat is not None and play.table.seats[seat].away
        if seat is not None and away:
            seats.take_back(play, seat)
        if play.table.paused or not away:
            seats.resume(play, seat)
    await call.done()


@action("to-bot", quiet=True)
async def hand_to_bot(call: Call, seat: str) -> None:
    async with call.live.change() as play:
        await seats.hand_to_bot(play, _seated(call), number(seat))
    await call.done()


@action("take-back")
async def take_back(call: Call) -> None:
    async with call.live.change() as play:
        seats.take_back(play, call.seat)
    await call.show_panel()


@action("drop", quiet=True)
async def drop(call: Call, seat: str) -> None:
    async with call.live.change() as play:
        await seats.drop(play, _seated(call), number(seat))
    await call.done()


@action("keep", quiet=True)
async def keep_open(call: Call) -> None:
    _seated_or_moderator(call)
    async with call.live.change() as play:  # any change by a person starts the count again
        if play.table.stage == "over":
            raise Refusal(lobby.CLOSED)
    await call.reply.say("The table stays open.")


@action()
async def replace(call: Call, player: str, newcomer: discord.Member | None) -> None:
    asker, names = _seated(call), call.live.table.names
    seat = next((i for i, name in enumerate(names) if name.casefold() == player.casefold()), None)
    if seat is None:
        seated = listing(map(mark, range(len(names))))
        raise Refusal(f"Nobody here is called “{clip(player, 40)}”. Choose from {seated}.")
    if newcomer is None:
        await hand_to_bot.run(call, str(seat))
        return
    if newcomer.bot:
        raise Refusal("That is a Discord bot. Leave the newcomer out for a computer player.")
    call.app.open_tables.check_person(newcomer.id, "They")
    async with call.live.change() as play:
        votes.ask_replacement(play, asker, seat, newcomer.id, newcomer.display_name)
    scene = Scene.of(call.live)
    words = f"<@{newcomer.id}> will you take over a seat in this game?"
    invitation = Screen(words, rows=[holdups.vote_buttons(scene)], pings=(newcomer.id,))
    with suppress(Undelivered):  # the board asks as well
        await call.app.courier.post(scene.table.channel, invitation)
    await call.done()
