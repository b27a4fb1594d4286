"""A turn by slash command: what autocomplete offers, and what was meant by what was typed."""

from collections.abc import Iterator
from dataclasses import dataclass

import discord

from bot.cards.names import name_key
from bot.engine.events import mark
from bot.engine.prompts import Prompt
from bot.errors import Refusal
from bot.ui.actions import turn
from bot.ui.actions.call import ACTIONS, Call, action
from bot.ui.actions.router import tables_at_hand
from bot.ui.address import Address
from bot.ui.app import App
from bot.ui.screens import choices, combat
from bot.ui.screens.scene import Scene
from bot.ui.text import clip, listing

# The kinds of option that each command can take.
DRAFT = ("pile", "pile and play", "look", "pick")
PLAY = ("land", "cast")
ACTIVATE = ("activate", "mana")
ATTACK = ("attack", "march")
BLOCK = ("block",)

_NOTHING = {
    DRAFT: "There is nothing for you to draft now.",
    PLAY: "You can't play a card now.",
    ACTIVATE: "You have no ability to use now.",
    ATTACK: "It isn't your time to attack.",
    BLOCK: "It isn't your time to block.",
}
_VERBS = ("answer", "add", "all-at")


@dataclass(frozen=True)
class Offer:
    label: str
    address: str  # of the click that would do the same
    card: str = ""


def _offers(scene: Scene, kinds: tuple[str, ...]) -> Iterator[Offer]:
    prompt = scene.prompt
    if prompt is None:
        return
    if kinds == ATTACK:
        for seat in combat.attacked_seats(prompt):
            yield Offer(
                scene.plain(f"All at {mark(seat)}"), scene.address("all-at", prompt.id, seat)
            )
    verb = "answer" if prompt.most == 1 and kinds not in (ATTACK, BLOCK) else "add"
    for place, option in enumerate(prompt.options):
        if option.kind in kinds or prompt.kind in kinds:
            label = scene.plain(choices.label(option))
            card = option.card.name if option.card else option.value
            yield Offer(label, scene.address(verb, prompt.id, place), card)


def suggestions(
    app: App, interaction: discord.Interaction, kinds: tuple[str, ...], typed: str
) -> list[tuple[str, str]]:
    """Only what is legal now, from the asker's own view."""
    found = []
    tables = tables_at_hand(app, interaction)
    for live in tables:
        seat = live.table.seat_of(interaction.user.id)
        if seat is not None and live.started and not live.damaged:
            where = f" (with {listing(live.table.names)})" if tables[1:] else ""
            offers = _offers(Scene.of(live, seat), kinds)
            found += [(o.label + where, o.address) for o in offers if _mentions(o, typed)]
    return found


def table_of(choice: str | None) -> int:
    picked = _picked(choice or "")
    return picked.table if picked else 0


def _picked(choice: str) -> Address | None:
    try:
        picked = Address.parse(choice)
    except Refusal:
        return None
    return picked if picked.verb in _VERBS and len(picked.args) == 2 else None


def _mentions(offer: Offer, typed: str) -> bool:
    return name_key(typed) in name_key(offer.label)


@action(on_panel=True)
async def choose(call: Call, kinds: tuple[str, ...], choice: str | None) -> None:
    """With no choice, this shows the panel, where the buttons are."""
    seat, scene = call.seat, call.scene
    offers = list(_offers(scene, kinds))
    if choice is None or not name_key(choice):
        if not offers:
            raise Refusal(_NOTHING[kinds])
        await call.show_panel()
        return
    picked = _picked(choice)
    if picked is None:
        exact = [o for o in offers if name_key(choice) in (name_key(o.label), name_key(o.card))]
        meant = {o.label: o for o in exact or offers if exact or _mentions(o, choice)}
        if len(meant) > 1:
            raise Refusal(f"That could mean {clip(' or '.join(meant), 300)}. Choose below.")
        if not meant:
            raise Refusal(await _why_not(call, seat, kinds, choice, offers))
        picked = Address.parse(next(iter(meant.values())).address)
    if picked.table != call.live.id:
        raise Refusal(turn.OVER)
    await ACTIONS[picked.verb].run(call, *picked.args)


async def _why_not(
    call: Call, seat: int, kinds: tuple[str, ...], typed: str, offers: list[Offer]
) -> str:
    me = call.scene.view.seats[seat]
    held = (*(me.hand or ()), *me.command)
    own = held if kinds == PLAY else (*me.battlefield, *held) if kinds == ACTIVATE else ()
    named = [card for card in own if name_key(typed) in name_key(card.name)]
    if named:
        return await call.live.why_not(seat, named[0].id)
    return f"“{clip(typed, 60)}” isn't one of your choices." if offers else _NOTHING[kinds]


@action(on_panel=True)
async def pass_on(call: Call, end_turn: bool) -> None:
    prompt = call.scene.prompt
    if prompt is None or prompt.seat != call.seat:
        raise Refusal("The table isn't waiting for you, so there is nothing to pass.")
    await turn.submit(call, prompt.answer(*_passing(prompt, end_turn)))


def _passing(prompt: Prompt, end_turn: bool) -> list[int]:
    if prompt.kind in ("attack", "block"):
        return []
    places = {option.kind: place for place, option in enumerate(prompt.options)}
    wanted = ("end turn", "pass", "done") if end_turn else ("pass", "done")
    for kind in wanted:
        if kind in places:
            return [places[kind]]
    raise Refusal("This choice can't be passed: answer it below.")
