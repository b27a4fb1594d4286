"""Characteristics, computed through the layers (CR 613), and the effects now in force."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec import structs

from bot.cards.card import BASIC_LANDS, COLORS
from bot.engine.card_types import SUBTYPES_OF
from bot.engine.mana_costs import mana_value
from bot.engine.printed import Printed, printed_number
from bot.engine.state import Attack, Change, Lasting, Obj, Scope, Traits
from bot.engine.words.abilities import Abilities, Continuous, Keyword, Static, Triggered
from bot.engine.words.amounts import Stat
from bot.engine.words.filters import Compare, HasKeyword
from bot.engine.words.node import Amount, holds_a
from bot.engine.words.statics import Modify, Rule
from bot.engine.words.things import THIS

if TYPE_CHECKING:
    from bot.engine.world import Casting, World

C = TypeVar("C", bound=Continuous)
_NONE = Abilities(())
_FACE_DOWN = Printed(Traits("", -1, types=("Creature",), power=2, toughness=2), _NONE)  # CR 708.2a
_BLANK = Printed(Traits("", -1), _NONE)
_KEYWORD_COUNTERS = frozenset(  # CR 122.1b
    (
        "flying, first strike, double strike, deathtouch, haste, hexproof, "
        "indestructible, lifelink, menace, reach, shadow, trample, vigilance"
    ).split(", ")
)
CONTROL, TYPES, COLOR, ABILITIES, DEFINED_SIZE, BASE_SIZE, SIZE, SWITCH = range(8)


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


@dataclass
class _Modifier:
    stamp: int
    node: Modify
    scope: Scope
    layers: tuple[int, ...]
    static: Static | None = None
    affected: list[int] | None = None  # fixed in the first layer where it applies (CR 613.6)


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
                modifier = _Modifier(0, part, Scope(obj.controller, thing), ())
                _set_size(g, modifier, thing, traits)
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


def _compute(g: "World", verdicts: dict[tuple[int, int], bool]) -> list[_Modifier]:
    state, board = g.state, Board()
    g.use_board(board)
    if state.combat:
        board.attacks = {attack.attacker: attack for attack in state.combat.attacks}
    modifiers: list[_Modifier] = []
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
        if layer in (ABILITIES, SIZE):
            for obj in countered:
                _apply_counters(layer, obj, board.traits[obj.id])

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


def _static_modifiers(obj: Obj, statics: list[Static]) -> list[_Modifier]:
    return [
        _Modifier(obj.stamp, part, Scope(obj.controller, obj.id), layers_of(part), static)
        for static in statics
        if _works(obj, static.zone)
        for part in static.parts
        if isinstance(part, Modify)
    ]


def _lasting_modifiers(g: "World", board: Board) -> list[_Modifier]:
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
                _Modifier(lasting.stamp, modify, scope, layers_of(modify), None, affected)
            )
        elif isinstance(node, Continuous):
            board.add(node, scope, lasting)
    return modifiers


@lru_cache(maxsize=4096)
def layers_of(node: Modify) -> tuple[int, ...]:
    c = node.change
    sets_size = any(
        part is not None
        for part in (node.base_power, node.base_toughness, c.base_power, c.base_toughness)
    )
    retypes = c.set_types is not None or c.set_subtypes is not None or "type" in node.chosen
    present = {
        CONTROL: node.controller or c.controller is not None,
        TYPES: retypes or c.add_types or c.add_subtypes or c.add_supertypes or c.name,
        COLOR: c.set_colors is not None or c.add_colors or node.chosen == "color",
        ABILITIES: c.lose_all or c.lose or c.gain or node.grants,
        DEFINED_SIZE if node.defining else BASE_SIZE: sets_size,
        SIZE: node.power or node.toughness or c.power or c.toughness,
        SWITCH: c.switch,
    }
    return tuple(layer for layer, applies in present.items() if applies)


def _holds(g: "World", modifier: _Modifier) -> bool:
    static = modifier.static
    return not static or not static.condition or static.condition.holds(g, modifier.scope)


def _apply_layer(
    g: "World", layer: int, modifiers: list[_Modifier], verdicts: dict[tuple[int, int], bool]
) -> None:
    board = g.board

    def start(modifier: _Modifier) -> list[int]:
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
    if layer == ABILITIES:
        # Dependency (CR 613.8): a source that loses its abilities grants none, and an effect that
        # looks for a keyword waits for those that grant it.
        board.silenced = [thing for m in due if m.node.change.lose_all for thing in start(m)]
        due = [m for m in due if m.affected is not None or m.scope.source not in board.silenced]
        due.sort(key=lambda modifier: holds_a(modifier.node.what, HasKeyword))
    for modifier in due:
        for thing in start(modifier):
            modifier.scope.current = thing
            _LAYERS[layer](g, modifier, thing, board.traits[thing])
            if layer == ABILITIES and modifier.node.grants:
                granted = [a for a in modifier.node.grants if isinstance(a, Static)]
                modifiers += _static_modifiers(g.obj(thing), granted)


def _set_control(g: "World", m: _Modifier, thing: int, traits: Traits) -> None:
    seats = m.node.controller.find(g, m.scope) if m.node.controller else [m.node.change.controller]
    if seats and seats[0] is not None and g.exists(seats[0]):
        traits.controller = seats[0]


def with_choice(change: Change, how: str, chosen: str) -> Change:
    """The change, once the colour or type that was chosen is written into it."""
    if not how or not chosen:
        return change
    if how == "color":
        return structs.replace(change, set_colors=chosen)
    if how == "set type":
        return structs.replace(change, set_subtypes=(chosen,))
    return structs.replace(change, add_subtypes=(*change.add_subtypes, chosen))


def _change_of(g: "World", m: _Modifier) -> Change:
    return with_choice(m.node.change, m.node.chosen, g.obj(m.scope.source).chosen)


def _set_types(g: "World", m: _Modifier, thing: int, traits: Traits) -> None:
    c = _change_of(g, m)
    if c.name is not None:
        traits.name = c.name
    if c.set_types is not None:  # CR 205.1a
        traits.types = c.set_types
        fitting = [SUBTYPES_OF.get(kind, ()) for kind in c.set_types]
        traits.subtypes = tuple(s for s in traits.subtypes if any(s in kinds for kinds in fitting))
    if c.set_subtypes is not None:
        replaced = [kinds for kinds in SUBTYPES_OF.values() if kinds & {*c.set_subtypes}]
        replaced = replaced or [SUBTYPES_OF["Creature"]]
        kept = (s for s in traits.subtypes if not any(s in kinds for kinds in replaced))
        traits.subtypes = (*kept, *c.set_subtypes)
        if BASIC_LANDS.keys() & c.set_subtypes:  # CR 305.7
            g.board.abilities[thing], traits.keywords = _NONE, ()
    traits.supertypes = _joined(traits.supertypes, c.add_supertypes)
    traits.types = _joined(traits.types, c.add_types)
    traits.subtypes = _joined(traits.subtypes, c.add_subtypes)


def _joined(first: tuple[str, ...], second: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(first + second)) if second else first


def _set_color(g: "World", m: _Modifier, thing: int, traits: Traits) -> None:
    c = _change_of(g, m)
    colors = (traits.colors if c.set_colors is None else c.set_colors) + c.add_colors
    traits.colors = "".join(color for color in COLORS if color in colors)


def _set_abilities(g: "World", m: _Modifier, thing: int, traits: Traits) -> None:
    c, board = m.node.change, g.board
    if c.lose_all:
        board.abilities[thing], traits.keywords = _NONE, ()
    if c.lose:
        traits.keywords = tuple(word for word in traits.keywords if word not in c.lose)
    granted = tuple(a.name for a in m.node.grants if isinstance(a, Keyword))
    traits.keywords = _joined(traits.keywords, c.gain + granted)
    if m.node.grants:
        had = board.abilities[thing]
        board.abilities[thing] = Abilities(had.all + m.node.grants, had.manual)


def _number(g: "World", m: _Modifier, amount: Amount | None, fixed: int | None) -> int | None:
    return amount.value(g, m.scope) if amount else fixed


def _set_size(g: "World", m: _Modifier, thing: int, traits: Traits) -> None:
    if (power := _number(g, m, m.node.base_power, m.node.change.base_power)) is not None:
        traits.power = power
    if (
        toughness := _number(g, m, m.node.base_toughness, m.node.change.base_toughness)
    ) is not None:
        traits.toughness = toughness


def _add_size(g: "World", m: _Modifier, thing: int, traits: Traits) -> None:
    power = _number(g, m, m.node.power, m.node.change.power)
    traits.toughness += _number(g, m, m.node.toughness, m.node.change.toughness) or 0
    traits.power += power or 0


def _switch(g: "World", m: _Modifier, thing: int, traits: Traits) -> None:
    traits.power, traits.toughness = traits.toughness, traits.power


_LAYERS: list[Callable[["World", _Modifier, int, Traits], None]] = [
    _set_control,
    _set_types,
    _set_color,
    _set_abilities,
    _set_size,
    _set_size,
    _add_size,
    _switch,
]


def _apply_counters(layer: int, obj: Obj, traits: Traits) -> None:
    for kind, count in obj.counters.items():
        if layer == ABILITIES and kind in _KEYWORD_COUNTERS:
            traits.keywords = _joined(traits.keywords, (kind,))
        elif layer == SIZE and kind[0] in "+-" and kind.count("/") == 1:
            power, toughness = map(printed_number, kind.split("/"))
            traits.power += power * count
            traits.toughness += toughness * count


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
