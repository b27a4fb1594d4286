"""What people hand to whoever runs the bot, and what they take back."""

import asyncio
import logging

from bot.engine.setup import MAX_TEXT
from bot.errors import Refusal
from bot.tables import forgetting, reports
from bot.tables.table import one_line
from bot.ui.actions.call import Call, action
from bot.ui.address import address
from bot.ui.screen import Button, Screen

log = logging.getLogger(__name__)

FORGETTING = (
    "This erases your decks, cubes, collection, preferences, statistics, league points and table "
    "talk, and takes your name off the games that you played, so /pool and /log will no longer "
    "find them. Messages that are already in Discord stay there. This can't be taken back."
)


@action(needs="played")
async def report(call: Call, note: str) -> None:
    live, seat, note = call.live, call.scene.view.viewer, one_line(note)
    if seat is None:
        raise Refusal("Only this game's players can report it. Ask one of them.")
    if not 0 < len(note) <= MAX_TEXT:
        raise Refusal(f"Say what went wrong, in 1 to {MAX_TEXT} characters.")
    recent_inputs, serial, logged = live.recent_inputs, live.table.version, live.logged
    played = (
        recent_inputs.first,
        recent_inputs.inputs,
        recent_inputs.last,
        list(recent_inputs.failed),
    )
    events = (await live.history())[:logged]
    made = reports.Report(reports.release(), live.id, seat, note, live.setup, *played, events)
    path = await asyncio.to_thread(reports.write, call.app.settings.home, made, serial)
    log.warning("Table %d has been reported. To see it: chieftains replay %s", live.id, path)
    await call.reply.say(
        f"Thank you. Whoever runs this bot can now replay these turns, from `{path.name}`. "
        "It holds your note and the whole game, hidden cards too, but nobody's name."
    )


@action(needs="none")
async def ask_to_forget(call: Call) -> None:
    forgetting.check(call.app.open_tables, call.user)
    sure = Button("Yes, erase my data", address("forget-me"), "danger")
    await call.show(Screen(FORGETTING, rows=[[sure]]))


@action("forget-me", needs="none")
async def forget(call: Call) -> None:
    await forgetting.forget(call.app.open_tables, call.app.database, call.user)
    call.app.people.forget(call.user)  # these are in memory too
    await call.app.preferences.forget(call.user)
    call.app.saved_lists.imports.pop(call.user, None)
    for night in (await call.app.nights.unclosed()).values():
        call.app.night_messages.wake(night)  # which may name them
    await call.show(Screen("Done: I have forgotten you. You're welcome back at any time."))
