"""The buttons of a turn. Each names its prompt, so an old or repeated click changes nothing."""

from collections.abc import Iterable

from msgspec import structs

from bot.engine.log.news import is_aside
from bot.engine.prompts import Answer, Cancel, Prompt, SetStops, Stale, UseTool
from bot.engine.shortcuts.pace import HOLDS
from bot.engine.tools import TOOLS
from bot.errors import Refusal
from bot.tables.play import AWAY, PAUSED
from bot.tables.table import one_line
from bot.ui.actions.call import Call, action, form
from bot.ui.address import OUTDATED, number
from bot.ui.screen import Form
from bot.ui.screens import choices, combat, lobby
from bot.ui.screens.worksheet import Worksheet
from bot.ui.text import listing

OVER = "That choice is over, so nothing changed. This is where the game stands now."


def open_prompt(call: Call, prompt_id: str) -> Prompt:
    seat, prompt = call.seat, call.scene.prompt
    if call.scene.on_hold:
        raise Refusal(AWAY if call.scene.away else PAUSED)
    if prompt is None or prompt.id != prompt_id or prompt.seat != seat:
        raise Stale(OVER)
    return prompt


def worksheet(call: Call, prompt: Prompt) -> Worksheet:
    if call.player_panel is None:
        raise Stale(OVER)
    return call.player_panel.sheet(prompt)


async def submit(call: Call, given: Answer | Cancel | UseTool, receipt: str = "") -> None:
    try:
        events = await call.live.act(given)
    except Stale:  # another click got to the table's lock first
        raise Stale(OVER) from None
    if call.player_panel:
        call.player_panel.moved()
    # The engine's word to this seat alone, such as why a half-made play came to nothing.
    asides = [e.text for e in events if is_aside(e) and e.private_to == (given.seat,)]
    notes = [f"⚠️ **{call.scene.rich(text)}**" for text in asides[-1:]]
    if receipt and call.scene.view.phase in ("opening", "draft") and not call.scene.awaited:
        notes.append(f"✅ {call.scene.rich(receipt)}. It reaches your hand once all have chosen.")
    await call.show_panel(*notes)


def _places(prompt: Prompt, values: Iterable[str]) -> list[int]:
    places = [number(value) for value in values]
    if any(place >= len(prompt.options) for place in places):
        raise Refusal(OUTDATED)
    return places


@action("hand", needs="latest")
async def hand(call: Call) -> None:
    if not call.live.started and not call.live.damaged:
        await call.show(lobby.screen(call.live.table))
    elif call.scene.me is None:
        raise Refusal("You're watching this game, so you have no hand. /status and /zone show it.")
    else:
        await call.show_panel()


@action("answer", on_panel=True)
async def answer(call: Call, prompt_id: str, *values: str) -> None:
    prompt = open_prompt(call, prompt_id)
    picks = [] if values == ("none",) else _places(prompt, values)
    drafted = prompt.kind in ("draft", "pick")
    receipt = listing(prompt.options[pick].label for pick in picks) if drafted else ""
    await submit(call, prompt.answer(*picks), receipt)


@form("form")
def answer_form(call: Call, prompt_id: str) -> Form:
    return choices.form(call.scene, open_prompt(call, prompt_id))


@action("number", on_panel=True)
async def give_number(call: Call, prompt_id: str, typed: str) -> None:
    prompt = open_prompt(call, prompt_id)
    try:
        amount = int(typed.replace("−", "-"))
    except ValueError:
        raise Refusal(f"That takes a whole number from {prompt.least} to {prompt.most}.") from None
    await submit(call, prompt.answer(amount))


@action("text", on_panel=True)
async def give_text(call: Call, prompt_id: str, text: str) -> None:
    prompt = open_prompt(call, prompt_id)
    await submit(call, Answer(prompt.seat, prompt.id, text=one_line(text)))


@action("cancel", on_panel=True)
async def cancel(call: Call, prompt_id: str) -> None:
    await submit(call, Cancel(call.seat, open_prompt(call, prompt_id).id))


@action("page", on_panel=True)
async def turn_page(call: Call, prompt_id: str, page: str) -> None:
    worksheet(call, open_prompt(call, prompt_id)).page = number(page)
    await call.show_panel()


@action("add", on_panel=True)
async def add(call: Call, prompt_id: str, *values: str) -> None:
    prompt = open_prompt(call, prompt_id)
    worksheet(call, prompt).add(prompt, _places(prompt, values))
    await call.show_panel()


@action("lane", on_panel=True)
async def set_lane(call: Call, prompt_id: str, lane: str, *values: str) -> None:
    prompt = open_prompt(call, prompt_id)
    offered = [p for each in combat.lanes(prompt)[number(lane) :][:1] for p in each.places]
    worksheet(call, prompt).set_among(prompt, offered, _places(prompt, values))
    await call.show_panel()


@form("count-form")
def count_form(call: Call, prompt_id: str, place: str) -> Form:
    prompt = open_prompt(call, prompt_id)
    return combat.count_form(call.scene, prompt, worksheet(call, prompt), *_places(prompt, [place]))


@action("count", on_panel=True)
async def set_count(call: Call, prompt_id: str, place: str, typed: str) -> None:
    prompt = open_prompt(call, prompt_id)
    sheet, (pick,) = worksheet(call, prompt), _places(prompt, [place])
    most, typed = sheet.most_of(prompt, pick), typed.strip()
    if not (typed.isascii() and typed.isdigit() and int(typed) <= most):
        raise Refusal(f"That takes a whole number from 0 to {most}.")
    sheet.set_count(prompt, pick, int(typed))
    await call.show_panel()


@action("all-at", on_panel=True)
async def all_at(call: Call, prompt_id: str, seat: str) -> None:
    prompt = open_prompt(call, prompt_id)
    worksheet(call, prompt).add(prompt, combat.all_at(prompt, number(seat)))
    await call.show_panel()


@action("clear", on_panel=True)
async def clear(call: Call, prompt_id: str) -> None:
    worksheet(call, open_prompt(call, prompt_id)).picks = []
    await call.show_panel()


@action("confirm", on_panel=True)
async def confirm(call: Call, prompt_id: str, digest: str) -> None:
    prompt = open_prompt(call, prompt_id)
    sheet = worksheet(call, prompt)
    if sheet.digest != digest:
        raise Refusal("Your picks have changed since that message. Check them, and confirm again.")
    picks = sheet.picks
    if prompt.kind not in ("attack", "block") and prompt.least == len(prompt.options):
        picks = list(dict.fromkeys([*picks, *range(prompt.least)]))
    await submit(call, prompt.answer(*picks))


@action("tool", on_panel=True, listed=True)
async def use_tool(call: Call, name: str) -> None:
    if name not in TOOLS:
        raise Refusal(OUTDATED)
    await submit(call, UseTool(call.seat, name))


@action("step", on_panel=True)
async def step_for_bot(call: Call, prompt_id: str, place: str) -> None:
    prompt = call.scene.bot_manual
    if prompt is None or prompt.id != prompt_id:
        raise Stale(OVER)
    option = prompt.options[_places(prompt, [place])[0]]
    if option.kind != "step":
        raise Refusal(OUTDATED)
    await submit(call, UseTool(call.seat, "", int(option.value)))


@action("for-bot", on_panel=True)
async def finish_for_bot(call: Call, prompt_id: str, how: str) -> None:
    await call.live.finish_for_bot(call.seat, prompt_id, skipped=how == "skip")
    await call.show_panel()


@action("hold", on_panel=True)
async def hold(call: Call, *wanted: str) -> None:
    holds = tuple(stop for stop in HOLDS.values() if stop in wanted)
    stops = structs.replace(call.scene.view.stops, holds=holds)
    await call.live.act(SetStops(call.seat, stops))
    await call.show_panel(f"Extra stops: {', '.join(holds) or 'none'}.")


@action("why", on_panel=True)
async def why_not(call: Call, card: str) -> None:
    scene = call.scene
    if number(card) not in [each.id for each in scene.own_cards]:
        raise Refusal("That card has moved since.")
    if scene.prompt and any(
        option.thing == number(card) and option.kind in choices.PLAYS
        for option in scene.prompt.options
    ):
        await call.show_panel("You can play that now: it is among the choices below.")
    else:
        raise Refusal(await call.live.why_not(call.seat, number(card)))
