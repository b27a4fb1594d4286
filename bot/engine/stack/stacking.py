"""Putting abilities on the stack (CR 603.3)."""

from bot.engine.actions.zones import place
from bot.engine.asking import choose_word
from bot.engine.events import Event
from bot.engine.stack.targeting import (
    all_targets,
    announce_targets,
    choose_modes,
    choose_targets,
    has_targets,
    modal_in,
)
from bot.engine.state import Pending, Scope
from bot.engine.words.abilities import Activated, Triggered
from bot.engine.words.effect import Ability
from bot.engine.world import World


def target_names(g: World, scope: Scope) -> str:
    return ", ".join(map(g.name, all_targets(scope)))


def put_on_stack(g: World, ability: Ability | str, text: str, scope: Scope) -> int:
    item = place(g, -1, "stack", scope.you, "ability")
    item.ability = ability if isinstance(ability, str) else g.keep(ability)
    item.text, item.scope = text, scope
    scope.since = scope.since or item.id
    node = g.node(item.ability) if scope.modes else None
    if isinstance(node, Activated | Triggered) and (modal := modal_in(node.effect)):
        modal.note_choice(g, scope)
    return item.id


async def stack_triggers(g: World) -> None:
    for pending in list(g.state.triggered):
        ability = g.node(pending.ability)
        if isinstance(ability, Triggered) and ability.at_once:
            g.state.triggered = [other for other in g.state.triggered if other is not pending]
            await ability.effect.resolve(g, pending.scope)
    waiting, g.state.triggered = g.state.triggered, []
    for seat in g.format.turns.trigger_order(g):
        own = [pending for pending in waiting if pending.scope.you == seat]
        while own:
            await _stack(g, own.pop(await _next_of(g, seat, own)))


async def _next_of(g: World, seat: int, own: list[Pending]) -> int:
    """Only those who want every stop are asked. Otherwise the first to trigger resolves first."""
    if not g.player(seat).stops.always or len({pending.ability for pending in own}) == 1:
        return len(own) - 1
    words = {
        str(place): f"{g.name(pending.scope.source)}: {pending.text}"
        for place, pending in reversed(list(enumerate(own)))
    }
    text = "Which trigger goes on the stack next? The last one on resolves first."
    return int(await choose_word(g, seat, text, words, "trigger order"))


async def _stack(g: World, pending: Pending) -> None:
    ability, scope = g.node(pending.ability), pending.scope
    if isinstance(ability, Triggered) and pending.ability not in g.state.broken:
        g.resolving = pending.ability
        if aimable := has_targets(g, ability.effect, scope):
            await choose_modes(g, ability.effect, scope)
            await choose_targets(g, ability.effect, scope)
        g.resolving = ""
        if not aimable:  # CR 603.3d
            return
    item = put_on_stack(g, pending.ability, pending.text, scope)
    names = target_names(g, scope)
    g.emit(
        Event("trigger", scope.you, item, name=g.name(item), other_name=names, text=pending.text)
    )
    announce_targets(g, item, scope)
