"""Working out a `Board`: characteristics through the layers (CR 613), and the effects in force."""

from collections.abc import Container, Iterable
from typing import TYPE_CHECKING

from msgspec import msgpack, structs

from bot.engine.characteristics.base import base
from bot.engine.characteristics.board import Board, Modifier
from bot.engine.characteristics.effect_reach import (
    common_part,
    grants_effects,
    is_late,
    reach_of,
    reads_status,
    reads_the_time,
)
from bot.engine.characteristics.gathering import (
    conditions_stand,
    find_watchers,
    gather_statics,
    works,
)
from bot.engine.characteristics.modifiers import (
    ABILITIES,
    APPLY,
    CONTROL,
    SIZE,
    SWITCH,
    TYPES,
    apply_counters,
    in_order,
    layers_of,
)
from bot.engine.setup import MAX_AMOUNT
from bot.engine.state import SOURCE_LOST, SOURCE_UNTAPPED, Attack, Change, Lasting, Obj, Scope
from bot.engine.words.abilities import NO_ABILITIES, Continuous, Static
from bot.engine.words.effect import Ability
from bot.engine.words.filters import HasKeyword
from bot.engine.words.node import Things, holds_a
from bot.engine.words.soundness import carries_out
from bot.engine.words.statics import Modify, Rule
from bot.engine.words.things import THIS

if TYPE_CHECKING:
    from bot.engine.world import World

Verdicts = dict[tuple[int, int], bool]  # on late conditions, by source and ability
Found = dict[tuple[Things, int], list[int]]  # in one layer, by words and controller
_FEW = 3  # up to so many volatile permanents are redone without first asking their conditions

# For keyword counters whose keyword is short for other abilities. Mechanics fill it in.
COUNTER_ABILITIES: dict[str, tuple[Ability, ...]] = {}


def in_force(g: "World", lasting: Lasting) -> bool:
    """For durations that watch the source (CR 611.2b)."""
    if not lasting.until.startswith("source"):
        return True
    source = g.obj(lasting.scope.source)
    if not g.on_battlefield(source.id):
        return False
    if lasting.until == "source lost":
        return source.controller == lasting.scope.you and SOURCE_LOST not in lasting.scope.numbers
    if lasting.until == "source untaps":
        return source.tapped and SOURCE_UNTAPPED not in lasting.scope.numbers
    return True


def compute(
    g: "World", old: Board | None = None, changed: Iterable[int] = (), in_status_only: bool = False
) -> None:
    """Give `g` its board. `old` is the last one, if only `changed` have changed since."""
    if old and _patch(g, old, {*changed}, in_status_only):
        return
    late = _whole(g, {})
    # A condition that reads power or keywords has to be judged on the finished board.
    verdicts = {(m.scope.source, id(m.static)): _holds(g, m) for m in late}
    if any(verdicts[m.scope.source, id(m.static)] != bool(m.affected) for m in late):
        _whole(g, verdicts)


def _whole(g: "World", verdicts: Verdicts) -> list[Modifier]:
    """Gives the modifiers whose conditions have to be judged again."""
    state = g.state
    outside = [t for p in state.players for t in (*p.graveyard, *p.command, *p.exile, *p.hand)]
    outside += state.stack
    board = Board(distant=[thing for thing in outside if _is_distant(g, state.objects[thing])])
    board.unchecked = set(state.battlefield)
    modifiers = _work_out(g, board, None, verdicts)
    board.controlled = _by_controller(g, board)
    gather_statics(g, board)
    board.watchers = find_watchers(g, board)
    conditions = [(m, m.static.condition) for m in modifiers if m.static and m.static.condition]
    return [m for m, condition in conditions if is_late(condition)]


def _patch(g: "World", old: Board, changed: set[int], in_status_only: bool) -> bool:
    """Redo those alone. False if others turn out to be affected, and the result is of no use."""
    if in_status_only and not old.reads_status:
        if _carry_over(g, old):
            g.board.unchecked = old.unchecked.union(old.abilities.keys() & changed)
            return True
    elif (
        old.local
        and not old.reads_others
        and _spares_permanents(g, old, changed)
        and _carry_over(g, old)
    ):
        return True
    if not old.local:
        return False
    if old.fixed and not old.reads_others and len(old.volatile) > _FEW:
        # These change only with their conditions, which seldom turn.
        if not _redo(g, old, changed):
            return False
        before, now = old.conditions, g.board.conditions
        if g.board.fixed and all(before.get(key, held) == held for key, held in now.items()):
            return True
    return _redo(g, old, changed | old.volatile)


def _redo(g: "World", old: Board, changed: set[int]) -> bool:
    state, redone = g.state, []
    if old.distant and not changed.isdisjoint(old.distant):
        return False
    for thing in changed:
        if obj := state.objects.get(thing):
            if obj.zone == "battlefield" and obj.kind != "emblem":
                redone.append(thing)
            elif _is_distant(g, obj):
                return False
    had = changed & old.abilities.keys()
    redone.sort()
    board = Board(old.traits.copy(), old.abilities.copy(), distant=old.distant)
    board.notable, board.own_statics = old.notable.copy(), old.own_statics.copy()
    for thing in had:
        del board.traits[thing], board.abilities[thing]
        _ = board.own_statics.pop(thing, None)
    if not had.isdisjoint(old.notable):
        board.notable = [thing for thing in old.notable if thing not in had]
    board.unchecked = old.unchecked.union(redone)
    _work_out(g, board, redone, {})
    if not board.local or board.influences != old.influences:
        return False
    same_control = same_triggers = True
    same_statics = old.fixed and board.fixed and not old.far and board.lasting == old.lasting
    for thing in had.union(redone):
        was, now = old.traits.get(thing), board.traits.get(thing)
        before = old.abilities.get(thing, NO_ABILITIES)
        after = board.abilities.get(thing, NO_ABILITIES)
        kept = bool(was and now and was.controller == now.controller)
        same_control = same_control and kept
        if before.triggered or after.triggered:
            same_triggers = same_triggers and kept and before.triggered == after.triggered
        if before.statics or after.statics:
            same_statics = same_statics and kept and before.statics == after.statics
    board.controlled = old.controlled if same_control else _by_controller(g, board)
    if same_statics and conditions_stand(g, old):
        board.share_effects(old)
    else:
        gather_statics(g, board)
    board.watchers = old.watchers if same_triggers else find_watchers(g, board)
    return True


def _spares_permanents(g: "World", old: Board, changed: set[int]) -> bool:
    """Whether none of them is or was a permanent, or works from another zone."""
    for thing in changed:
        if thing in old.abilities or thing in old.distant:
            return False
        obj = g.state.objects.get(thing)
        if obj and (obj.zone == "battlefield" or _is_distant(g, obj)):
            return False
    return True


def _carry_over(g: "World", old: Board) -> bool:
    """Reuse the old board, as no permanent needs redoing. False if an effect now differs."""
    if not old.fixed or old.lasting != _encoded_lasting(g):
        return False
    g.use_board(structs.replace(old, elsewhere={}, gained={}, memo={}, attacks=_attacks(g)))
    return conditions_stand(g, old)


def _encoded_lasting(g: "World") -> bytes:
    return msgpack.encode(g.state.lasting) if g.state.lasting else b""


def _attacks(g: "World") -> dict[int, Attack]:
    combat = g.state.combat
    return {attack.attacker: attack for attack in combat.attacks} if combat else {}


def _work_out(
    g: "World", board: Board, only: list[int] | None, verdicts: Verdicts
) -> list[Modifier]:
    """Apply the layers to every permanent, or to `only` those that the board lacks."""
    state = g.state
    g.use_board(board)
    board.attacks = _attacks(g)
    countered = _start_from_printed(g, board, state.battlefield if only is None else only)
    modifiers = [modifier for obj in countered for modifier in _keyword_counters(obj)]
    objects, own_statics = state.objects, board.own_statics
    for thing in board.notable:
        if (host := objects[thing].attached_to) is not None:
            board.attachments.setdefault(host, []).append(thing)
        if thing in own_statics:
            modifiers += _static_modifiers(objects[thing], own_statics[thing])
    for thing in board.distant:
        modifiers += _static_modifiers(objects[thing], base(g, objects[thing]).abilities.statics)
    if g.meter:
        redone = len(state.battlefield if only is None else only)
        g.meter("layering", redone + len(modifiers) + len(state.lasting))
    if not (modifiers or state.lasting):
        for obj in countered:
            apply_counters(obj, board.traits[obj.id])
        return modifiers
    statics_found = [(modifier, modifier.static) for modifier in modifiers if modifier.static]
    modifiers += _lasting_modifiers(g, board, board.abilities if only is None else set(only))
    modifiers.sort(key=lambda modifier: modifier.stamp)

    needed = {layer for modifier in modifiers for layer in modifier.layers}
    for layer in range(SWITCH + 1):
        if layer in needed or (layer > ABILITIES and ABILITIES in needed):
            _apply_layer(g, layer, modifiers, verdicts, only)
        if layer == SIZE:
            for obj in countered:
                apply_counters(obj, board.traits[obj.id])

    granting = [m for m in modifiers if m.node.grants or m.node.change.add_supertypes]
    if granting:
        board.notable = sorted({*board.notable, *(t for m in granting for t in m.affected or ())})
    for modifier, static in statics_found:
        _note_reach(g, board, modifier, static)
    board.conditional = any(m.static and reads_the_time(m.static.condition) for m in modifiers)
    board.lasting = _encoded_lasting(g)
    return modifiers


def _start_from_printed(g: "World", board: Board, things: list[int]) -> list[Obj]:
    """Gives those with counters. This loop is the engine's hottest, hence the local names."""
    objects, all_traits, all_abilities = g.state.objects, board.traits, board.abilities
    printed, replace, notable = g.printed, structs.replace, board.notable
    countered = []
    for thing in things:
        obj = objects[thing]
        traits, abilities = printed(obj.card, 0)
        reformed = obj.scope and (cast := obj.scope.cast) and (cast.forms or cast.rewordings)
        if (
            obj.parts
            or obj.face
            or obj.face_down
            or obj.copy_of
            or abilities.assemblies
            or reformed
        ):
            traits, abilities = base(g, obj)
        all_traits[thing] = replace(traits, controller=obj.entered_under)
        all_abilities[thing] = abilities
        if abilities.statics:
            board.own_statics[thing] = abilities.statics
        if obj.counters:
            countered.append(obj)
        if (
            abilities.beyond_keywords
            or obj.face_down
            or obj.copies
            or obj.attached_to is not None
            or "Legendary" in traits.supertypes
        ):
            notable.append(thing)
    notable.sort()  # ids only grow, so this is the battlefield's order
    return countered


def _note_reach(g: "World", board: Board, modifier: Modifier, static: Static) -> None:
    source, node = modifier.scope.source, modifier.node
    extent = reach_of(static, node)
    if extent == "global":
        board.local = False
    elif extent != "local":
        board.volatile.update([source], node.what.find(g, modifier.scope))
    board.reads_others = board.reads_others or extent == "volatile"
    board.reads_status = board.reads_status or reads_status(static, node)
    # The condition of an ability that has since been lost is not among the board's `conditions`.
    if static.condition and static not in board.abilities.get(source, NO_ABILITIES).statics:
        board.fixed = False
    if node.what != THIS:
        board.influences.append((source, node, modifier.scope.you, modifier.on))


def _by_controller(g: "World", board: Board) -> list[list[int]]:
    controlled: list[list[int]] = [[] for _ in g.state.players]
    traits = board.traits
    for thing in g.state.battlefield:
        controlled[traits[thing].controller].append(thing)
    return controlled


def _keyword_counters(obj: Obj) -> list[Modifier]:
    scope = Scope(obj.controller, obj.id)
    return [
        Modifier(stamp, Modify(THIS, Change(gain=(kind,))), scope, (ABILITIES,), None, [obj.id])
        for kind, stamp in obj.counter_stamps.items()
        if kind in obj.counters
    ] + [
        Modifier(obj.stamp, Modify(THIS, grants=gives * count), scope, (ABILITIES,), None, [obj.id])
        for kind, gives in COUNTER_ABILITIES.items()
        if (count := min(obj.counters.get(kind, 0), MAX_AMOUNT))
    ]


def _is_distant(g: "World", obj: Obj) -> bool:
    if obj.card < 0 or obj.face_down:
        return False
    return obj.zone in g.zones_named_by(obj.card) or obj.kind == "emblem"


@carries_out(Modify)
def _static_modifiers(obj: Obj, statics: list[Static]) -> list[Modifier]:
    return [
        Modifier(obj.stamp, part, Scope(obj.controller, obj.id), layers_of(part), static)
        for static in statics
        if works(obj, static.zone)
        for part in static.parts
        if isinstance(part, Modify)
    ]


def _lasting_modifiers(g: "World", board: Board, among: Container[int]) -> list[Modifier]:
    modifiers = []
    for lasting in g.state.lasting:
        if lasting.until.startswith("source") or (lasting.change and lasting.change.lose_all):
            board.volatile.update(lasting.things)
            board.fixed = False
        affected = [thing for thing in lasting.things if thing in among]
        far = [t for t in lasting.things if t not in board.abilities and t in g.state.objects]
        if (lasting.change and not affected and not far) or not in_force(g, lasting):
            continue
        node = g.node(lasting.node) if lasting.node else None
        # A copy: looking at the game must never write to it.
        scope = structs.replace(
            lasting.scope, named=dict(lasting.scope.named), numbers=dict(lasting.scope.numbers)
        )
        if lasting.change:
            grants = node.grants if isinstance(node, Modify) else ()
            modify = Modify(THIS, lasting.change, grants=grants)
            if grants and grants_effects(modify):
                board.local = board.fixed = False
            layers = layers_of(modify)
            modifiers.append(Modifier(lasting.stamp, modify, scope, layers, None, affected))
            if far:
                board.far.append(Modifier(lasting.stamp, modify, scope, layers, None, far))
                board.fixed = False
        elif isinstance(node, Continuous):
            board.add(node, scope, lasting)
            # Any other keeps hold of `lasting`, of which each copy of the game has its own.
            board.fixed = board.fixed and isinstance(node, Rule)
    return modifiers


def _holds(g: "World", modifier: Modifier) -> bool:
    static = modifier.static
    return not static or not static.condition or static.condition.holds(g, modifier.scope)


def _affected(
    g: "World", modifier: Modifier, only: list[int] | None, found: Found | None
) -> list[int]:
    """With `found`, ten lords of one kind go through the battlefield once."""
    what, scope = modifier.node.what, modifier.scope
    if found is None or g.entering or not (parts := common_part(what)):
        return _among(g, what, scope, only)
    common, rest = parts
    if (things := found.get((common, scope.you))) is None:
        things = found[common, scope.you] = _among(g, common, scope, only)
    for part in rest:
        things = part.among(g, things, scope)
    return things


def _among(g: "World", what: Things, scope: Scope, only: list[int] | None) -> list[int]:
    if scope.source in g.entering:  # so far it changes only itself (CR 614.12)
        only = [scope.source] if only is None or scope.source in only else []
    if only is not None:
        return [thing for thing in only if what.includes(g, thing, scope)]
    found = [thing for thing in what.find(g, scope) if thing in g.board.abilities]
    return found + [t for t in g.entering if t not in found and what.includes(g, t, scope)]


def _apply_layer(
    g: "World", layer: int, modifiers: list[Modifier], verdicts: Verdicts, only: list[int] | None
) -> None:
    board = g.board
    found: Found | None = {} if layer >= ABILITIES else None

    def start(modifier: Modifier) -> list[int]:
        if modifier.affected is None:
            source = modifier.scope.source
            if source in board.abilities:
                modifier.scope.you = board.traits[source].controller
            kept = (
                source not in board.abilities or modifier.static in board.abilities[source].statics
            )
            modifier.on = kept and verdicts.get((source, id(modifier.static)), _holds(g, modifier))
            modifier.affected = _affected(g, modifier, only, found) if modifier.on else []
        return modifier.affected

    due = [modifier for modifier in modifiers if layer in modifier.layers]
    if not due:
        return
    if layer in (CONTROL, TYPES):
        due = in_order(g, layer, due)
    elif layer == ABILITIES:
        # Dependency (CR 613.8): a source that loses its abilities grants none, and an effect that
        # looks for a keyword waits for those that grant it.
        board.silenced = [thing for m in due if m.node.change.lose_all for thing in start(m)]
        due = [m for m in due if m.affected is not None or m.scope.source not in board.silenced]
        due.sort(key=lambda m: (m.node.prevails, holds_a(m.node.what, HasKeyword)))
    for place, modifier in enumerate(due):
        for thing in start(modifier):
            modifier.scope.current = thing
            had = board.abilities[thing]
            board.abilities[thing] = APPLY[layer](g, modifier, board.traits[thing], had)
            if layer == ABILITIES and modifier.node.grants:
                granted = [a for a in modifier.node.grants if isinstance(a, Static)]
                gained = _static_modifiers(g.obj(thing), granted)
                modifiers += gained
                _queue_gained(due, place, gained)


def _queue_gained(due: list[Modifier], place: int, gained: list[Modifier]) -> None:
    """A granted ability is as recent as its object, or as what granted it (CR 613.7a)."""
    for modifier in gained:
        modifier.stamp = max(modifier.stamp, due[place].stamp)
        if ABILITIES in modifier.layers:
            later = (at for at in range(place + 1, len(due)) if due[at].stamp > modifier.stamp)
            due.insert(next(later, len(due)), modifier)
