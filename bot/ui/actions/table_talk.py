"""Saying something to the table, or whispering it to one player. Neither ever pings."""

from contextlib import suppress
from dataclasses import replace

from bot.engine.events import mark
from bot.engine.setup import MAX_TEXT
from bot.errors import Refusal
from bot.tables import table_talk, talk
from bot.tables.table import Speech, one_line
from bot.ui.actions.call import Call, action, form
from bot.ui.address import OUTDATED, number
from bot.ui.app import App
from bot.ui.delivery.faults import Undelivered
from bot.ui.screen import MOST_ROWS, Block, Form, Screen
from bot.ui.screens import table_talk as screens
from bot.ui.screens.scene import Scene


def _listener(scene: Scene, seat: str) -> int:
    """Someone whom the viewer may whisper to."""
    to = number(seat)
    if to >= len(scene.view.seats):
        raise Refusal(OUTDATED)
    if not scene.view.seats[to].alive:
        raise Refusal(f"{mark(to)} is out of the game.")
    table_talk.check_whisper(scene.table, scene.view.viewer or 0, to)
    return to


@form("talk-form")
def talk_form(call: Call, to: str = "") -> Form:
    scene = call.playing()
    return screens.form(scene, _listener(scene, to) if to else None)


@action("whisper-menu")
async def whisper_menu(call: Call) -> None:
    await call.show(screens.whom(call.playing()))


@action()
async def typed(call: Call, text: str, name: str | None) -> None:
    if name is None:
        await say.run(call, text)
        return
    names = [each.casefold() for each in call.playing().table.names]
    if name.casefold() not in names:
        raise Refusal("Nobody of that name sits here. Choose from the list that /say offers.")
    await whisper.run(call, str(names.index(name.casefold())), text)


@action("talk")
async def say(call: Call, text: str) -> None:
    await _send(call, table_talk.checked(text), None)


@action("whisper")
async def whisper(call: Call, seat: str, text: str) -> None:
    scene, text = call.playing(), table_talk.checked(text)
    to = _listener(scene, seat)
    if table_talk.are_teammates(scene.table, call.seat, to) and (
        named := talk.hidden_cards_named(scene.table, scene.view, text)
    ):
        digest = await call.app.unsent.hold(call.user, text)
        await call.show(screens.names_hidden_cards(scene, to, text, named, digest))
    else:
        await _send(call, text, to)


@action("talk-held")
async def send_held(call: Call, digest: str, seat: str = "") -> None:
    scene = call.playing()
    to = _listener(scene, seat) if seat else None
    text = await call.app.unsent.take(call.user, digest)
    try:
        await _send(call, text, to)
    except Refusal:
        await call.app.unsent.hold(call.user, text)  # the button works once there is room
        raise


async def _send(call: Call, text: str, to: int | None) -> None:
    app, live = call.app, call.live
    speech = Speech(call.seat, text, app.open_tables.clock(), to)
    async with live.change() as play:
        play.running()
        table_talk.say(play.table, speech)
    try:
        await call.show_panel()
    finally:
        # Should either fail, the words are on the players' panels as well.
        with suppress(Undelivered):
            await app.courier.post(
                live.table.channel, Screen(screens.line(live.table, speech, None))
            )
        display = app.displays.of(live)
        if display and to is not None and (user := live.table.seats[to].user):
            with suppress(Undelivered):
                await display.player_panel(user).pass_on(screens.whispered(call.scene, speech))


async def with_offer_to_say(app: App, user: int, typed: str, answer: Screen) -> Screen:
    """`answer` is what anyone who types into the DM gets."""
    tables, text = [live.table for live in app.open_tables.seating(user)], one_line(typed)
    if not text or all(table.stage != "playing" for table in tables):
        return answer
    if len(text) > MAX_TEXT:
        note = Block("", f"That's too long to say to the table, which takes {MAX_TEXT} characters.")
        return replace(answer, blocks=[*answer.blocks, note])
    quote, buttons = screens.offer(tables, text, await app.unsent.hold(user, text))
    rows = [buttons, *answer.rows][:MOST_ROWS]
    return replace(answer, blocks=[*answer.blocks, quote], rows=rows)
