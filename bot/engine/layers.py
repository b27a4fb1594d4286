"""Characteristics, computed through the layers (CR 613), and the effects now in force."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec import structs

from bot.engine.mana_costs import mana_value
from bot.engine.modifiers import (
    ABILITIES,
    APPLY,
    CONTROL,
    SIZE,
    SWITCH,
    TYPES,
    Modifier,
    apply_counters,
    in_order,
    layers_of,
    set_size,
)
from bot.engine.printed import Printed
from bot.engine.state import Attack, Change, Lasting, Obj, Scope, Traits
from bot.engine.words.abilities import Abilities, Continuous, Static, Triggered
from bot.engine.words.amounts import Stat
from bot.engine.words.filters import Compare, HasKeyword
from bot.engine.words.node import holds_a
from bot.engine.words.statics import Modify, Rule
from bot.engine.words.things import THIS

if TYPE_CHECKING:
    from bot.engine.world import Casting, World

C = TypeVar("C", bound=Continuous)
_NONE = Abilities(())
_FACE_DOWN = Printed(Traits("", -1, types=("Creature",), power=2, toughness=2), _NONE)  # CR 708.2a
_BLANK = Printed(Traits("", -1), _NONE)


@dataclass
class Board:
    """Everything worked out from one state. It is thrown away when the state changes."""

    traits: dict[int, Traits] = field(default_factory=dict)
    abilities: dict[int, Abilities] = field(default_factory=dict)
    controlled: list[list[int]] = field(default_factory=list)  # by seat; empty while computing
    attachments: dict[int, list[int]] = field(default_factory=dict)
    attacks: dict[int, Attack] = field(default_factory=dict)
    silenced: list[int] = field(default_factory=list)  # have lost all abilities
    rules: dict[str, list[tuple[Rule, Scope]]] = field(default_factory=dict)
    watchers: dict[str, list[tuple[Triggered, int, int]]] = field(default_factory=dict)
    conditional: bool = False  # something here may depend on the step or the turn
    memo: dict[object, Any] = field(default_factory=dict)
    _parts: list[tuple[Continuous, Scope, Lasting | None]] = field(default_factory=list)

    def add(self, part: Continuous, scope: Scope, lasting: Lasting | None = None) -> None:
        if isinstance(part, Rule):
            self.rules.setdefault(part.name, []).append((part, scope))
        elif not isinstance(part, Modify):
            self._parts.append((part, scope, lasting))

    def parts(self, kind: type[C]) -> list[tuple[C, Scope, Lasting | None]]:
        return [(part, s, lasting) for part, s, lasting in self._parts if isinstance(part, kind)]


def base(g: "World", obj: Obj) -> Printed:
    """Layer 1."""
    if obj.card < 0 or obj.kind == "ability":
        return _BLANK
    if obj.face_down:
        return _FACE_DOWN
    if obj.copy_of:
        return g.printed(*obj.copy_of)
    return g.printed(obj.card, obj.face if obj.zone in ("battlefield", "stack") else None)


def as_spell(g: "World", casting: "Casting") -> Traits:
    printed = _FACE_DOWN if casting.face_down else g.printed(g.obj(casting.card).card, casting.face)
    return structs.replace(printed.traits, controller=casting.seat)


def elsewhere(g: "World", thing: int) -> Traits:
    """The characteristics of anything but a permanent."""
    if past := g.state.past.get(thing):
        return past.traits
    obj = g.obj(thing)
    printed = base(g, obj)
    traits = structs.replace(printed.traits, controller=obj.controller)
    if obj.zone == "stack" and obj.scope:
        if obj.kind == "ability":
            traits.name = g.traits(obj.scope.source).name
        elif obj.scope.x:
            traits.mana_value = mana_value(traits.mana_cost, obj.scope.x)
    g.board.traits[thing] = traits  # first, since a defining ability may count the card itself
    for static in printed.abilities.statics:
        for part in static.parts:
            if isinstance(part, Modify) and part.defining:
                modifier = Modifier(0, part, Scope(obj.controller, thing), ())
                set_size(g, modifier, thing, traits)
    return traits


def own_parts(
    g: "World", thing: int, kind: type[C], casting: Scope | None = None
) -> list[tuple[C, Scope]]:
    """What a card that is not a permanent says about itself."""
    found = []
    for static in g.abilities(thing).statics:
        if static.zone is None:
            scope = casting or Scope(g.controller(thing), thing)
            if not static.condition or static.condition.holds(g, scope):
                found += [(part, scope) for part in static.parts if isinstance(part, kind)]
    return found


def in_force(g: "World", lasting: Lasting) -> bool:
    """For durations that watch the source (CR 611.2b)."""
    if not lasting.until.startswith("source"):
        return True
    source = g.obj(lasting.scope.source)
    if not g.on_battlefield(source.id):
        return False
    if lasting.until == "source lost":
        return source.controller == lasting.scope.you
    return lasting.until == "source leaves" or source.tapped


def compute(g: "World") -> None:
    late = _compute(g, {})
    # A condition that reads power or keywords has to be judged on the finished board.
    verdicts = {(m.scope.source, id(m.static)): _holds(g, m) for m in late}
    if any(verdicts[m.scope.source, id(m.static)] != bool(m.affected) for m in late):
        _compute(g, verdicts)


def _compute(g: "World", verdicts: dict[tuple[int, int], bool]) -> list[Modifier]:
    state, board = g.state, Board()
    g.use_board(board)
    if state.combat:
        board.attacks = {attack.attacker: attack for attack in state.combat.attacks}
    modifiers: list[Modifier] = []
    countered = []
    # This loop is the engine's hottest, hence the local names.
    objects, all_traits, all_abilities = state.objects, board.traits, board.abilities
    printed, replace = g.printed, structs.replace
    for thing in state.battlefield:
        obj = objects[thing]
        changed = obj.face_down or obj.copy_of
        traits, abilities = base(g, obj) if changed else printed(obj.card, obj.face)
        all_traits[thing] = replace(traits, controller=obj.entered_under)
        all_abilities[thing] = abilities
        if obj.attached_to is not None:
            board.attachments.setdefault(obj.attached_to, []).append(thing)
        if obj.counters:
            countered.append(obj)
            modifiers += _keyword_counters(obj)
        if abilities.statics:
            modifiers += _static_modifiers(obj, abilities.statics)
    distant = _distant_sources(g)
    for obj, abilities in distant:
        modifiers += _static_modifiers(obj, abilities.statics)
    modifiers += _lasting_modifiers(g, board)
    modifiers.sort(key=lambda modifier: modifier.stamp)

    needed = {layer for modifier in modifiers for layer in modifier.layers}
    for layer in range(SWITCH + 1):
        if layer in needed or (layer > ABILITIES and ABILITIES in needed):
            _apply_layer(g, layer, modifiers, verdicts)
        if layer == SIZE:
            for obj in countered:
                apply_counters(obj, board.traits[obj.id])

    controlled: list[list[int]] = [[] for _ in state.players]
    for thing, abilities in all_abilities.items():
        controlled[all_traits[thing].controller].append(thing)
        if abilities.statics or abilities.triggered:
            _index(g, objects[thing], abilities)
    board.controlled = controlled
    for obj, abilities in distant:
        _index(g, obj, abilities)
    conditions = [(m, m.static.condition) for m in modifiers if m.static and m.static.condition]
    board.conditional = board.conditional or bool(conditions)
    return [m for m, condition in conditions if holds_a(condition, (Compare, Stat, HasKeyword))]


def _keyword_counters(obj: Obj) -> list[Modifier]:
    scope = Scope(obj.controller, obj.id)
    return [
        Modifier(stamp, Modify(THIS, Change(gain=(kind,))), scope, (ABILITIES,), None, [obj.id])
        for kind, stamp in obj.counter_stamps.items()
        if kind in obj.counters
    ]


def _distant_sources(g: "World") -> list[tuple[Obj, Abilities]]:
    """Emblems, and cards that work from a graveyard."""
    found = []
    for player in g.state.players:
        for thing in player.graveyard:
            obj = g.state.objects[thing]
            abilities = g.printed(obj.card, None).abilities
            if abilities.works_from_graveyard:
                found.append((obj, abilities))
        for obj in map(g.obj, player.command):
            if obj.kind == "emblem":
                found.append((obj, base(g, obj).abilities))
    return found


def _works(obj: Obj, zone: str | None) -> bool:
    if obj.kind == "emblem":
        return True
    return obj.zone == (zone or "battlefield")


def _static_modifiers(obj: Obj, statics: list[Static]) -> list[Modifier]:
    return [
        Modifier(obj.stamp, part, Scope(obj.controller, obj.id), layers_of(part), static)
        for static in statics
        if _works(obj, static.zone)
        for part in static.parts
        if isinstance(part, Modify)
    ]


def _lasting_modifiers(g: "World", board: Board) -> list[Modifier]:
    modifiers = []
    for lasting in g.state.lasting:
        if not in_force(g, lasting):
            continue
        node = g.node(lasting.node) if lasting.node else None
        # A copy: looking at the game must never write to it.
        scope = structs.replace(
            lasting.scope, named=dict(lasting.scope.named), numbers=dict(lasting.scope.numbers)
        )
        if lasting.change:
            grants = node.grants if isinstance(node, Modify) else ()
            modify = Modify(THIS, lasting.change, grants=grants)
            affected = [thing for thing in lasting.things if thing in board.abilities]
            modifiers.append(
                Modifier(lasting.stamp, modify, scope, layers_of(modify), None, affected)
            )
        elif isinstance(node, Continuous):
            board.add(node, scope, lasting)
    return modifiers


def _holds(g: "World", modifier: Modifier) -> bool:
    static = modifier.static
    return not static or not static.condition or static.condition.holds(g, modifier.scope)


def _apply_layer(
    g: "World", layer: int, modifiers: list[Modifier], verdicts: dict[tuple[int, int], bool]
) -> None:
    board = g.board

    def start(modifier: Modifier) -> list[int]:
        if modifier.affected is None:
            source = modifier.scope.source
            if source in board.abilities:
                modifier.scope.you = board.traits[source].controller
            kept = (
                source not in board.abilities or modifier.static in board.abilities[source].statics
            )
            if not kept or not verdicts.get((source, id(modifier.static)), _holds(g, modifier)):
                modifier.affected = []
            else:
                things = modifier.node.what.find(g, modifier.scope)
                modifier.affected = [thing for thing in things if thing in board.abilities]
        return modifier.affected

    due = [modifier for modifier in modifiers if layer in modifier.layers]
    if layer in (CONTROL, TYPES):
        due = in_order(g, layer, due)
    elif layer == ABILITIES:
        # Dependency (CR 613.8): a source that loses its abilities grants none, and an effect that
        # looks for a keyword waits for those that grant it.
        board.silenced = [thing for m in due if m.node.change.lose_all for thing in start(m)]
        due = [m for m in due if m.affected is not None or m.scope.source not in board.silenced]
        due.sort(key=lambda modifier: holds_a(modifier.node.what, HasKeyword))
    for modifier in due:
        for thing in start(modifier):
            modifier.scope.current = thing
            APPLY[layer](g, modifier, thing, board.traits[thing])
            if layer == ABILITIES and modifier.node.grants:
                granted = [a for a in modifier.node.grants if isinstance(a, Static)]
                modifiers += _static_modifiers(g.obj(thing), granted)


def _index(g: "World", obj: Obj, abilities: Abilities) -> None:
    board, controller = g.board, g.controller(obj.id)
    for static in abilities.statics:
        if _works(obj, static.zone):
            scope = Scope(controller, obj.id)
            board.conditional = board.conditional or static.condition is not None
            if not static.condition or static.condition.holds(g, scope):
                for part in static.parts:
                    board.add(part, scope)
    for ability in abilities.triggered:
        if ability.zone and _works(obj, ability.zone):
            for kind in dict.fromkeys(trigger.kind for trigger in ability.triggers):
                board.watchers.setdefault(kind, []).append((ability, obj.id, controller))
