"""Around the game: conceding, treaties and team talk."""

from contextlib import suppress

from bot.engine.events import mark
from bot.engine.prompts import Concede
from bot.engine.setup import MAX_TEXT
from bot.errors import Refusal
from bot.tables import talk, treaty
from bot.ui.actions.call import Call, action, form
from bot.ui.address import number
from bot.ui.delivery.faults import Undelivered
from bot.ui.screen import Form, Screen
from bot.ui.screens import lookups
from bot.ui.screens import treaty as treaty_screens
from bot.ui.text import escape, listing


@action("leaving")
async def show_leaving(call: Call) -> None:
    await call.show(lookups.leaving(call.playing()))


@action("concede")
async def concede(call: Call) -> None:
    await call.show(lookups.concede(call.playing()))


@action("conceded")
async def conceded(call: Call) -> None:
    await call.live.act(Concede(call.seat))
    leaving = ["You leave as soon as the action under way has finished."]
    await call.show_panel(*(leaving if call.scene.playing else []))


@action("treaty")
async def show_treaty(call: Call, terms: str | None = None) -> None:
    if terms is None:
        await call.show(treaty_screens.screen(call.playing()))
    else:
        await give_terms.run(call, terms)


@form("terms-form")
def terms_form(call: Call) -> Form:
    return treaty_screens.form(call.playing())


@action("terms")
async def give_terms(call: Call, terms: str) -> None:
    seat = call.seat
    async with call.live.change() as play:
        play.running()
        if play.table.treaty is None:
            play.say(f"{mark(seat)} proposes a treaty.")
        treaty.give_terms(play.table, seat, terms)
    await _show_negotiation(call)


@action("sign")
async def sign(call: Call, draft: str) -> None:
    seat = call.seat
    async with call.live.change() as play:
        play.running()
        treaty.accept(play.table, seat, number(draft))
    await _show_negotiation(call)


async def _show_negotiation(call: Call) -> None:
    scene, desk = call.scene, call.desk
    if scene.table.treaty is None or scene.over:
        await call.show_panel()
        return
    await call.show(treaty_screens.screen(scene))
    if desk is not None:
        desk.has_seen_notices(scene)


@action("refuse")
async def refuse(call: Call) -> None:
    seat = call.seat
    async with call.live.change() as play:
        play.running()
        treaty.refuse(play.table)
        play.say(f"{mark(seat)} refuses the treaty.")
    await call.show_panel()


@form("say-form")
def say_form(call: Call) -> Form:
    return Form("Tell your team", call.playing().address("say"), "Only they read this", MAX_TEXT)


@action("say")
async def say(call: Call, text: str) -> None:
    scene, desk = call.playing(), call.desk
    text = talk.check(scene.table, call.seat, text)
    named = talk.hidden_cards_named(scene.table, scene.view, text)
    if not named or desk is None:
        await _send(call, text)
        return
    desk.told.unsent = text
    warning = (
        f"> {escape(text)}\n\nThat names {escape(listing(named))}, which only you can see. "
        "At this table, teammates talk only about cards in play."
    )
    anyway = scene.button("Send anyway", "say-anyway", style="danger")
    await call.show(Screen(warning, rows=[[*scene.back(), anyway]]))


@action("say-anyway")
async def say_anyway(call: Call) -> None:
    desk = call.desk
    if desk is None or not desk.told.unsent:
        raise Refusal("That message has been sent already.")
    await _send(call, desk.told.unsent)
    desk.told.unsent = ""


async def _send(call: Call, text: str) -> None:
    seat, scene = call.seat, call.scene
    async with call.live.change() as play:
        talk.say(play.table, seat, text)
    display = call.app.displays.of(call.live)
    hand = scene.button("My hand", "hand")
    message = Screen(f"💬 **{scene.name(seat)}** to your team: {escape(text)}", rows=[[hand]])
    for mate in talk.teammates(scene.table, seat):
        user = scene.table.seats[mate].user
        if display and user is not None and scene.view.seats[mate].alive:
            with suppress(Undelivered):  # it is on their panel as well
                await display.desk(user).tell(message)
    await call.show_panel()


@action("team-hand")
async def team_hand(call: Call) -> None:
    scene = call.playing()
    talk.teammates(scene.table, call.seat)
    if scene.table.rules.options.talk != "full":
        raise Refusal("Teammates see each other's hands only at a table with full talk.")
    await call.show(lookups.zone(scene, "hand", None, 0))
