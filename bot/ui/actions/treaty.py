"""Proposing a treaty, and answering one."""

from bot.engine.events import mark
from bot.tables import treaty
from bot.ui.actions.call import Call, action, form
from bot.ui.address import number
from bot.ui.screen import Form
from bot.ui.screens import treaty as screens


@action("treaty")
async def show_treaty(call: Call, terms: str | None = None) -> None:
    if terms is None:
        scene = call.playing()
        await call.show(screens.screen(scene), "treaty" if scene.table.treaty else "")
    else:
        await give_terms.run(call, terms)


@form("terms-form")
def terms_form(call: Call) -> Form:
    return screens.form(call.playing())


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
    scene, player_panel = call.scene, call.player_panel
    if scene.table.treaty is None or scene.over:
        await call.show_panel()
        return
    await call.show(screens.screen(scene), "treaty")
    if player_panel is not None:
        player_panel.has_seen_notices(scene)


@action("refuse")
async def refuse(call: Call) -> None:
    seat = call.seat
    async with call.live.change() as play:
        play.running()
        treaty.refuse(play.table)
        play.say(f"{mark(seat)} refuses the treaty.")
    await call.show_panel()
