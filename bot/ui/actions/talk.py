"""Team talk, and a look at teammates' hands."""

from contextlib import suppress

from bot.engine.setup import MAX_TEXT
from bot.errors import Refusal
from bot.tables import talk
from bot.ui.actions.call import Call, action, form
from bot.ui.delivery.faults import Undelivered
from bot.ui.screen import Form, Screen
from bot.ui.screens import lookups
from bot.ui.text import escape, listing


@form("say-form")
def say_form(call: Call) -> Form:
    return Form("Tell your team", call.playing().address("say"), "Only they read this", MAX_TEXT)


@action("say")
async def say(call: Call, text: str) -> None:
    scene, player_panel = call.playing(), call.player_panel
    text = talk.check(scene.table, call.seat, text)
    named = talk.hidden_cards_named(scene.table, scene.view, text)
    if not named or player_panel is None:
        await _send(call, text)
        return
    player_panel.already_sent.unsent = text
    warning = (
        f"> {escape(text)}\n\nThat names {escape(listing(named))}, which only you can see. "
        "At this table, teammates talk only about cards in play."
    )
    anyway = scene.button("Send anyway", "say-anyway", style="danger")
    await call.show(Screen(warning, rows=[[*scene.back(), anyway]]))


@action("say-anyway")
async def say_anyway(call: Call) -> None:
    player_panel = call.player_panel
    if player_panel is None or not player_panel.already_sent.unsent:
        raise Refusal("That message has been sent already.")
    await _send(call, player_panel.already_sent.unsent)
    player_panel.already_sent.unsent = ""


async def _send(call: Call, text: str) -> None:
    seat, scene = call.seat, call.scene
    async with call.live.change() as play:
        talk.say(play.table, seat, text)
    display = call.app.displays.of(call.live)
    words = f"💬 **{scene.name(seat)}** to your team: {escape(text)}"
    message = Screen(words, rows=[[scene.my_hand()]])
    for mate in talk.teammates(scene.table, seat):
        user = scene.table.seats[mate].user
        if display and user is not None and scene.view.seats[mate].alive:
            with suppress(Undelivered):  # it is on their panel as well
                await display.player_panel(user).pass_on(message)
    await call.show_panel()


@action("team-hand")
async def team_hand(call: Call) -> None:
    scene = call.playing()
    talk.teammates(scene.table, call.seat)
    if scene.table.rules.options.talk != "full":
        raise Refusal("Teammates see each other's hands only at a table with full talk.")
    await call.show(lookups.zone(scene, "hand", None, 0))
