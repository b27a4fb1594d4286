"""/prefs, and carrying preferences into each game."""

import asyncio
from contextlib import suppress

from bot.engine.prompts import SetStops
from bot.engine.visibility import view
from bot.errors import Refusal
from bot.tables import quiet_hours
from bot.tables.play import Play
from bot.tables.prefs import MOST_MUTED
from bot.ui.actions.call import Call, action, form
from bot.ui.address import OUTDATED
from bot.ui.app import App
from bot.ui.screen import Form
from bot.ui.screens import prefs as screens
from bot.ui.screens.scene import Scene


async def apply_prefs(app: App, play: Play, user: int) -> None:
    seat = play.table.seat_of(user)
    if seat is not None and play.is_alive(seat):
        stops, prefs = view(play.running(), seat).stops, await app.preferences.get(user)
        play.table.seats[seat].quiet, wanted = prefs.quiet, prefs.applied_to(stops)
        if wanted != stops:
            await play.apply(SetStops(seat, wanted))


def _scene(call: Call) -> Scene | None:
    with suppress(Refusal):
        return call.playing()
    return None


@action("prefs", needs="any")
async def show(call: Call) -> None:
    await call.show(screens.screen(await call.app.preferences.get(call.user), _scene(call)))


async def _change(call: Call, **changes: object) -> None:
    await change_prefs(call, **changes)
    await show.run(call)


async def change_prefs(call: Call, **changes: object) -> None:
    prefs = await call.app.preferences.change(call.user, **changes)
    for live in call.app.open_tables.seating(call.user):
        with suppress(Refusal):  # a lobby, or a game that has just ended
            seat = live.table.seat_of(call.user) or 0
            stops = live.view(seat).stops
            if (prefs.applied_to(stops), prefs.quiet) != (stops, live.table.seats[seat].quiet):
                async with live.change() as play:
                    await apply_prefs(call.app, play, call.user)


@action("set-pref")
async def set_switch(call: Call, name: str, state: str) -> None:
    if name not in screens.SWITCHES:
        raise Refusal(OUTDATED)
    await _change(call, **{name: state == "on"})


@action("mute")
async def mute(call: Call, *names: str) -> None:
    if len(names) > MOST_MUTED:
        raise Refusal(f"I can remember {MOST_MUTED} such cards.")
    offered = screens.mutable(await call.app.preferences.get(call.user), _scene(call))
    await _change(call, muted=tuple(name for name in offered if name[:100] in names))


@form("quiet-form")
def quiet_form(call: Call) -> Form:
    return screens.quiet_form(call.found.id if call.found else 0)


@action("set-quiet")
async def set_quiet_hours(call: Call, typed: str) -> None:
    # In a thread, since the first use lists the time zones on disk.
    hours = await asyncio.to_thread(quiet_hours.parse, typed) if typed.strip() else None
    await _change(call, quiet=hours)


@action("hints-again")
async def hints_again(call: Call) -> None:
    await _change(call, met=(), hints=True)
