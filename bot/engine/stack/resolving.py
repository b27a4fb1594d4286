"""Resolving the top of the stack (CR 608)."""

from bot.engine.actions.entering import Arrival
from bot.engine.actions.zones import move, vanish
from bot.engine.characteristics.card_types import PERMANENT_TYPES
from bot.engine.characteristics.forms import lose_host
from bot.engine.effects.by_hand import InSteps
from bot.engine.effects.control import ByHand
from bot.engine.events import Event, mark
from bot.engine.stack.leave import ON_ADVENTURE
from bot.engine.stack.manual import come_due, note_untaken
from bot.engine.stack.targeting import all_targets, drop_illegal_targets, modal_in
from bot.engine.stack.triggering import copied
from bot.engine.state import Obj, Scope
from bot.engine.words.abilities import Activated, Spell, Triggered
from bot.engine.words.effect import Effect
from bot.engine.words.soundness import carries_out
from bot.engine.world import World


@carries_out(Spell)
@carries_out(ByHand)
def effect_of(g: World, item: Obj) -> Effect | None:
    """None for a plain permanent spell. What cannot be carried out is `ByHand`."""
    if not item.ability:
        return None
    ability = g.node(item.ability)
    if item.ability in g.state.broken or not isinstance(ability, Spell | Activated | Triggered):
        return ByHand()
    return ability.effect


def wording(g: World, item: Obj) -> str:
    card, face = item.copy_of or (item.card, item.face)
    return item.text or ("" if item.face_down else g.card(card).faces[face].text)


def chosen_modes(g: World, item: Obj) -> tuple[str, ...]:
    """In the card's words. They are public from the moment that it is on the stack (CR 700.2a)."""
    effect = effect_of(g, item) if item.scope and item.scope.modes else None
    modal = modal_in(effect) if effect else None
    return tuple(modal.labels[at] for at in item.scope.modes) if modal and item.scope else ()


async def resolve_top(g: World) -> None:
    item = g.obj(g.state.stack[-1])
    scope = item.scope or Scope(item.controller, item.id)
    effect, ability = effect_of(g, item), g.node(item.ability) if item.ability else None
    is_permanent = not PERMANENT_TYPES.isdisjoint(g.traits(item.id).types)
    broken = item.ability in g.state.broken
    g.resolving, g.resolving_from = item.ability, len(g.state.history)
    if (
        isinstance(ability, Triggered)
        and ability.condition
        and not broken
        and not ability.condition.holds(g, scope)
    ):
        vanish(g, [item.id])  # CR 603.4
    elif effect and not drop_illegal_targets(g, effect, scope) and not lose_host(g, item.id):
        g.emit(Event("fizzle", scope.you, item.id, name=g.name(item.id)))
        await put_away(g, item.id, resolved=False)
    elif isinstance(effect, ByHand) and not is_permanent:
        key = item.ability if isinstance(effect, InSteps) else ""
        come_due(g, wording(g, item), scope, key, item.id)
        g.say(f"{mark(scope.you)} works {g.name(item.id)} by hand: {wording(g, item)}", scope.you)
    elif is_permanent and not (effect and effect.instead_of_entering):
        await _enter(g, item, scope)
    else:
        if item.kind == "ability":
            used = g.obj(scope.source).used
            scope.times = used[f"resolved {item.ability}"] = (
                used.get(f"resolved {item.ability}", 0) + 1
            )
        if effect:
            await effect.resolve(g, scope)
        await put_away(g, item.id, resolved=True)
    g.resolving, g.resolving_from = "", 0


async def _enter(g: World, item: Obj, scope: Scope) -> None:
    cast = copied(scope)
    cast.targets = {}
    arrival = Arrival(item.controller, face=item.face, face_down=item.face_down, cast=cast)
    if g.abilities(item.id).enchant:
        arrival.attached_to = next(all_targets(scope), None)
    if not (went := await move(g, [item.id], "battlefield", "resolve", None, arrival)):
        await put_away(g, item.id, resolved=False)
    for card in map(g.obj, g.everything_in("exile")) if went and scope.named else ():
        if card.exiled_by == item.id:  # CR 607.2q
            card.exiled_by = went[0]


async def put_away(g: World, item: int, resolved: bool) -> None:
    """CR 608.2n."""
    if item not in g.state.stack:
        return
    obj = g.obj(item)
    if obj.kind == "ability":
        vanish(g, [item])
    elif resolved and "Adventure" in g.traits(item).subtypes:  # CR 715.3d
        await move(g, [item], "exile", "resolve", None, Arrival(marks=(ON_ADVENTURE.name,)))
    else:
        await move(g, [item], "graveyard", "resolve" if resolved else "fizzle")


async def finish_manual(g: World) -> None:
    manual, g.state.manual = g.state.manual, None
    if manual:
        note_untaken(g, manual)
    if manual and manual.item is not None:
        await put_away(g, manual.item, resolved=True)
