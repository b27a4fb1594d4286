"""State-based actions (CR 704)."""

from bot.engine.actions.destroying import unsaved
from bot.engine.actions.leaving import end_game, leave
from bot.engine.actions.losing import unspared
from bot.engine.actions.operations import (
    attach,
    can_attach,
    leave_combat,
    remove_counters,
    settle_control,
)
from bot.engine.actions.zones import move
from bot.engine.asking import choose
from bot.engine.characteristics.designations import lapse_as_noncreature
from bot.engine.characteristics.forms import lose_host
from bot.engine.stack.durations import end_durations
from bot.engine.stack.triggering import has_triggered, notice_states
from bot.engine.state import Obj, Outcome, Traits
from bot.engine.turns.any_time import AnyTime, apply_any_time
from bot.engine.words.abilities import Triggered
from bot.engine.world import World

_MOST_CHECKS = 500


async def check_state(g: World) -> bool:
    """Until none applies. Gives whether any did."""
    checks = 0
    while not g.state.outcome and await _check_once(g):
        checks += 1
        if checks > _MOST_CHECKS:  # CR 104.4b: what replaces a loss may leave its cause in place
            end_game(g, Outcome("draw"), "an endless loop")
    notice_states(g)
    return checks > 0


async def _check_once(g: World) -> bool:
    state, board = g.state, g.board
    if board.memo.get("stable"):
        return False
    out = [seat for seat, player in enumerate(state.players) if not player.alive]
    if abandoned := [thing for seat in out for thing in g.controlled_by(seat)]:
        await move(g, abandoned, "exile")  # CR 800.4c
        return True
    settle_control(g)
    if g.board.parts(AnyTime) and await apply_any_time(g):
        return True
    if state.lasting and end_durations(g):
        return True
    _end_copy_effects(g)
    losers = _losers(g)
    doomed: list[int] = []
    damaged: list[int] = []
    loose: list[int] = []
    legends: dict[tuple[int, str], list[int]] = {}
    acted = False
    for thing in g.unchecked():
        obj, traits = state.objects[thing], g.traits(thing)
        if "Creature" in traits.types:
            if traits.toughness <= 0:
                doomed.append(thing)
            elif obj.damage >= traits.toughness or obj.deathtouched:
                damaged.append(thing)
        else:
            if state.combat and g.roles(thing):  # CR 506.4
                leave_combat(g, thing)
            if obj.marks or obj.values:
                lapse_as_noncreature(g, obj)
        if obj.attached_to is not None or (traits.subtypes and _may_need_a_host(obj, traits)):
            misplaced = obj.attached_to is not None and not can_attach(g, thing, obj.attached_to)
            if (misplaced or obj.attached_to is None) and obj.scope and lose_host(g, thing):
                loose.append(thing)
            elif "Aura" in traits.subtypes and g.abilities(thing).enchant:
                doomed += [thing] * (misplaced or obj.attached_to is None)
            elif misplaced:
                (doomed if "Aura" in traits.subtypes else loose).append(thing)
        if "Legendary" in traits.supertypes and not g.ruled(thing, "may have a twin"):
            legends.setdefault((traits.controller, traits.name), []).append(thing)
        if _is_spent(g, obj, traits) or _is_displaced(g, obj, traits):
            doomed.append(thing)
        if len(obj.counters) < 2:
            continue
        if both := min(obj.counters.get("+1/+1", 0), obj.counters.get("-1/-1", 0)):  # CR 704.5q
            acted = True
            for kind in ("+1/+1", "-1/-1") if thing not in doomed + damaged else ():
                await remove_counters(g, thing, kind, both)
    for (seat, name), twins in legends.items():
        if len(twins) > 1:
            text = f"You may keep only one {name}: which?"
            kept = await choose(g, seat, twins, 1, 1, "keep", "help", text=text)
            doomed += [twin for twin in twins if twin not in kept]
    if losers:
        settled = {seat: why for seat, why in losers.items() if g.player(seat).loses}
        kept_out = await unspared(g, {s: why for s, why in losers.items() if s not in settled})
        losers = {seat: why for seat, why in losers.items() if seat in settled or seat in kept_out}
        acted = True
    if damaged:
        doomed += await unsaved(g, [thing for thing in damaged if thing not in doomed], "damage")
    for thing in damaged:
        g.obj(thing).deathtouched = False
        acted = acted or not g.obj(thing).damage  # what saved it may have changed the board
    if doomed:
        await _bury(g, [thing for thing in doomed if g.on_battlefield(thing)])
    for thing in loose:
        await attach(g, thing, None)
    if losers:
        await leave(g, losers)
    for rule in g.format.extras:
        acted = (not state.outcome and await rule.state_based(g)) or acted
    acted = acted or bool(doomed or loose or losers)
    if not acted:
        board.memo["stable"], board.unchecked = True, set()
    return acted


def _may_need_a_host(obj: Obj, traits: Traits) -> bool:
    return "Aura" in traits.subtypes or bool(obj.scope and obj.scope.cast and obj.scope.cast.forms)


async def _bury(g: World, doomed: list[int]) -> None:
    auras = [thing for thing in doomed if "Aura" in g.traits(thing).subtypes]
    went = await move(g, doomed, "graveyard")
    moved = dict(zip(dict.fromkeys(doomed), went, strict=True))
    for pending in g.state.triggered:  # CR 400.7f
        if pending.scope.source in auras:
            pending.scope.moved[pending.scope.source] = moved[pending.scope.source]


def _losers(g: World) -> dict[int, str]:
    for p in g.state.players:
        if p.alive and (p.life <= 0 or p.loses or p.drew_from_nothing or p.counters):
            return {seat: why for seat in g.in_succession() if (why := _loses(g, seat))}
    return {}


def _loses(g: World, seat: int) -> str:
    player = g.player(seat)
    why = player.loses
    if player.life <= 0 and not g.ruled(seat, "survives without life"):
        why = "no life left"
    elif player.drew_from_nothing:
        why = "drew from an empty library"
    elif player.counters.get("poison", 0) >= 10:
        why = "poison"
    player.drew_from_nothing = False
    return "" if not why or g.ruled(seat, "can't lose") else why


def _end_copy_effects(g: World) -> None:
    """What was a copy for a time goes back to what it was."""
    for obj in map(g.state.objects.__getitem__, g.board.notable):
        if obj.copies:
            stamps = {0, *(lasting.stamp for lasting in g.state.lasting)}
            if (left := [copy for copy in obj.copies if copy[0] in stamps]) != obj.copies:
                obj.copies, obj.copy_of = left, left[-1][1:] if left else None
                g.touch()


def _is_displaced(g: World, obj: Obj, traits: Traits) -> bool:
    """By a newer Role from the same player (CR 704.5y), or a newer world (CR 704.5k)."""
    if "Role" in traits.subtypes and obj.attached_to is not None:
        beside = [t for t in g.attachments(obj.attached_to) if "Role" in g.traits(t).subtypes]
        rivals = [thing for thing in beside if g.controller(thing) == traits.controller]
    elif "World" in traits.supertypes:
        rivals = [t for t in g.state.battlefield if "World" in g.traits(t).supertypes]
    else:
        return False
    return any(g.obj(rival).stamp > obj.stamp for rival in rivals)


def _is_spent(g: World, obj: Obj, traits: Traits) -> bool:
    if "Planeswalker" in traits.types:
        return not obj.counters.get("loyalty")
    if "Battle" in traits.types:
        return not obj.counters.get("defense") and not has_triggered(g, obj.id)  # CR 704.5v
    last = g.abilities(obj.id).last_chapter if "Saga" in traits.subtypes else 0
    if not last or obj.counters.get("lore", 0) < last:
        return False
    stacked = [(item.ability, item.scope) for item in map(g.obj, g.state.stack) if item.ability]
    for key, scope in stacked + [(p.ability, p.scope) for p in g.state.triggered]:  # CR 714.4
        ability = g.node(key)
        if scope and scope.source == obj.id and isinstance(ability, Triggered) and ability.chapter:
            return False
    return True
