"""Undo, and the votes that it and a new player take."""

from bot.tables import votes
from bot.ui.actions.call import Call, action
from bot.ui.actions.prefs import apply_prefs
from bot.ui.address import number
from bot.ui.screens import undo as screens


@action("undo-menu")
async def menu(call: Call, _origin: str = "") -> None:
    past = await call.live.past()
    await call.show(screens.screen(call.playing(), past))


@action("undo-last")
async def last(call: Call) -> None:
    seat, past = call.seat, await call.live.past()
    moment = past.last_of(seat)
    if moment is not None and past.is_free(moment, seat):
        await go_back.run(call, str(moment.id))
    else:
        await menu.run(call)


@action("undo", on_panel=True)
async def go_back(call: Call, moment: str) -> None:
    await call.live.undo(call.seat, number(moment))
    asked = call.live.table.vote is not None and call.live.table.vote.seat is None
    await call.show_panel("I've asked the others." if asked else "↩️ Undone.")


@action("undo-in", on_panel=True)
async def go_back_in_turn(call: Call, _turn: str, moment: str) -> None:
    await go_back.run(call, moment)


@action("vote", quiet=True)
async def vote(call: Call, vote_id: str, answer: str) -> None:
    async with call.live.change() as play:
        votes.cast(play, number(vote_id), call.user, yes=answer == "yes")
        newcomer = play.table.vote.newcomer if play.table.vote else 0
        if newcomer == call.user and answer == "yes":
            call.app.open_tables.check_person(
                newcomer
            )  # they may have sat down elsewhere meanwhile
    if newcomer in call.live.table.people:
        async with call.live.change() as play:
            await apply_prefs(call.app, play, newcomer)
    await call.done()
