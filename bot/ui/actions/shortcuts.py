"""Pass this turn, and Don't stop for this card."""

from msgspec import structs

from bot.engine.prompts import Prompt, SetStops, Stale
from bot.errors import Refusal
from bot.tables.prefs import MOST_MUTED
from bot.ui.actions.call import Call, action
from bot.ui.actions.prefs import change_prefs
from bot.ui.actions.turn import OVER, open_prompt
from bot.ui.screens import shortcuts as screens
from bot.ui.text import escape, listing


def _response(call: Call, prompt_id: str) -> Prompt:
    prompt = open_prompt(call, prompt_id)
    if not prompt.response:
        raise Stale(OVER)
    return prompt


async def _show_what_followed(call: Call, *notes: str) -> None:
    if call.player_panel:
        call.player_panel.moved()
    await call.show_panel(*notes)


@action("pass-turn", on_panel=True)
async def pass_this_turn(call: Call, prompt_id: str) -> None:
    live, prompt = call.live, _response(call, prompt_id)
    try:
        async with live.change() as play:  # as one change, so that no prompt comes in between
            before = live.view(prompt.seat)
            await play.act(prompt.default_answer(), before, live.logged)
            if play.running().outcome is None and play.is_alive(prompt.seat):
                stops = structs.replace(before.stops, holds=(), passes_turn=before.turn)
                await play.apply(SetStops(prompt.seat, stops))
    except Stale:  # another click got to the table's lock first
        raise Stale(OVER) from None
    await _show_what_followed(call)


@action("dont-stop", on_panel=True)
async def dont_stop(call: Call, prompt_id: str, *chosen: str) -> None:
    prompt = _response(call, prompt_id)
    names = screens.reasons(call.scene, prompt)
    if len(names) > 1 and not chosen:
        await call.show(screens.which_card(call.scene, prompt))
        return
    names = [name for name in names if name[:100] in chosen or not chosen]
    if not names:
        raise Stale(OVER)
    muted = (*(await call.app.preferences.get(call.user)).muted, *names)
    if len(muted) > MOST_MUTED:
        raise Refusal(f"I can remember {MOST_MUTED} such cards. /prefs takes some off the list.")
    await change_prefs(call, muted=muted)
    await _show_what_followed(
        call, f"I won't stop for {escape(listing(names))}. /prefs changes that."
    )
