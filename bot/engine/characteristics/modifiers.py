"""One continuous change of characteristics, and what it does in each layer (CR 613.1)."""

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING

from msgspec import structs

from bot.cards.card import BASIC_LANDS, COLORS
from bot.engine.characteristics.board import Modifier
from bot.engine.characteristics.card_types import subtypes_for
from bot.engine.characteristics.predefined import KEYWORDS
from bot.engine.characteristics.printed import printed_number
from bot.engine.state import Change, Obj, Traits
from bot.engine.words.abilities import NO_ABILITIES, Abilities, Keyword
from bot.engine.words.effect import Ability
from bot.engine.words.node import Amount, This
from bot.engine.words.statics import Modify
from bot.engine.words.things import Host

if TYPE_CHECKING:
    from bot.engine.world import World

CONTROL, TYPES, COLOR, ABILITIES, DEFINED_SIZE, BASE_SIZE, SIZE, SWITCH = range(8)
# These stand among the keywords that a `Change` gains or loses.
CHOSEN_LANDWALK, ALL_LANDWALK = "landwalk of the chosen type", "all landwalk abilities"


@lru_cache(maxsize=4096)
def layers_of(node: Modify) -> tuple[int, ...]:
    c = node.change
    sets_size = any(
        part is not None
        for part in (node.base_power, node.base_toughness, c.base_power, c.base_toughness)
    )
    retypes = c.set_types is not None or c.set_subtypes is not None or "type" in node.chosen
    retypes = (
        retypes or bool(c.lose_supertypes or node.lose_types) or "changeling" in c.gain
    )  # CR 702.73a
    present = {
        CONTROL: node.controller or c.controller is not None,
        TYPES: retypes or c.add_types or c.add_subtypes or c.add_supertypes or c.name,
        COLOR: c.set_colors is not None or c.add_colors or node.chosen == "color",
        ABILITIES: c.lose_all or c.lose or c.gain or node.grants or node.borrows,
        DEFINED_SIZE if node.defining else BASE_SIZE: sets_size,
        SIZE: node.power or node.toughness or c.power or c.toughness,
        SWITCH: c.switch,
    }
    return tuple(layer for layer, applies in present.items() if applies)


def is_narrow(node: Modify) -> bool:
    """Whether it is only about its source, or what that is attached to."""
    return isinstance(node.what, This | Host)


def in_order(g: "World", layer: int, due: list[Modifier]) -> list[Modifier]:
    """By timestamp, but each after those that it depends on (CR 613.8)."""

    def place(m: Modifier) -> tuple[int, bool]:
        earlier = [o.stamp for o in due if o is not m and m.static and _depends(g, layer, m, o)]
        return max([m.stamp, *earlier]), bool(earlier)

    return sorted(due, key=place) if len(due) > 1 else due


def _depends(g: "World", layer: int, m: Modifier, other: Modifier) -> bool:
    if layer == CONTROL:  # taking an Aura takes what the Aura has taken
        host = g.obj(other.scope.source).attached_to
        return m.scope.source in ([host] if other.affected is None else other.affected)
    if m.affected is not None or is_narrow(m.node) or _retypes(m) or not _retypes(other):
        return False
    # Something may be about to become what this effect looks for.
    return other.affected is None or not {*other.affected} <= {*m.node.what.find(g, m.scope)}


def _retypes(m: Modifier) -> bool:
    return bool(m.node.change.add_types or m.node.change.set_types)


def _set_control(g: "World", m: Modifier, traits: Traits, abilities: Abilities) -> Abilities:
    seats = m.node.controller.find(g, m.scope) if m.node.controller else [m.node.change.controller]
    if seats and seats[0] is not None and g.exists(seats[0]):
        traits.controller = seats[0]
    return abilities


def with_choice(change: Change, how: str, chosen: str) -> Change:
    """The change, once the colour or type that was chosen is written into it."""
    if not how or not chosen:
        return change
    if how == "color":
        return structs.replace(change, set_colors=chosen)
    if how == "set type":
        return structs.replace(change, set_subtypes=(chosen,))
    return structs.replace(change, add_subtypes=(*change.add_subtypes, chosen))


def _change_of(g: "World", m: Modifier) -> Change:
    return with_choice(m.node.change, m.node.chosen, g.obj(m.scope.source).chosen)


def _set_types(g: "World", m: Modifier, traits: Traits, abilities: Abilities) -> Abilities:
    c = _change_of(g, m)
    if m.node.lose_types:
        kept_types = tuple(kind for kind in traits.types if kind not in m.node.lose_types)
        c = structs.replace(c, set_types=kept_types)
    if c.name is not None:
        traits.name = c.name
    subtypes_of = subtypes_for(traits.types, traits.subtypes + (c.set_subtypes or ()))
    if c.set_types is not None:  # CR 205.1a
        traits.types = c.set_types
        fitting = [subtypes_of.get(kind, ()) for kind in c.set_types]
        traits.subtypes = tuple(s for s in traits.subtypes if any(s in kinds for kinds in fitting))
        traits.every_type &= not {"Creature", "Kindred", "Tribal"}.isdisjoint(c.set_types)
    if c.set_subtypes is not None:
        replaced = [kinds for kinds in subtypes_of.values() if kinds & {*c.set_subtypes}]
        replaced = replaced or [subtypes_of["Creature"]]
        kept = (s for s in traits.subtypes if not any(s in kinds for kinds in replaced))
        traits.subtypes = (*kept, *c.set_subtypes)
        traits.every_type &= subtypes_of["Creature"] not in replaced
        if BASIC_LANDS.keys() & c.set_subtypes:  # CR 305.7
            abilities, traits.keywords = NO_ABILITIES, ()
    if c.lose_supertypes:
        traits.supertypes = tuple(s for s in traits.supertypes if s not in c.lose_supertypes)
    traits.supertypes = _joined(traits.supertypes, c.add_supertypes)
    traits.types = _joined(traits.types, c.add_types)
    traits.subtypes = _joined(traits.subtypes, c.add_subtypes)
    traits.every_type |= "changeling" in c.gain
    return abilities


def _joined(first: tuple[str, ...], second: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(first + second)) if second else first


def _set_color(g: "World", m: Modifier, traits: Traits, abilities: Abilities) -> Abilities:
    c = _change_of(g, m)
    colors = (traits.colors if c.set_colors is None else c.set_colors) + c.add_colors
    traits.colors = "".join(color for color in COLORS if color in colors)
    return abilities


def _is_lost(keyword: str, lose: tuple[str, ...]) -> bool:
    return keyword in lose or (keyword.endswith("walk") and ALL_LANDWALK in lose)


def _without(abilities: Abilities, keywords: list[str]) -> Abilities:
    """What a keyword is short for comes straight after it, with the same words."""
    kept, dropping = [], None
    for one in abilities.all:
        if isinstance(one, Keyword):
            dropping = one.text if one.name in keywords else None
        elif one.text != dropping:
            dropping = None
        if dropping is None:
            kept.append(one)
    return Abilities(tuple(kept), abilities.manual, abilities.text)


def _set_abilities(g: "World", m: Modifier, traits: Traits, abilities: Abilities) -> Abilities:
    c = m.node.change
    if c.lose_all:
        abilities, traits.keywords = NO_ABILITIES, ()
    if c.lose:
        lost = [word for word in traits.keywords if _is_lost(word, c.lose)]
        traits.keywords = tuple(word for word in traits.keywords if word not in lost)
        if any(word not in KEYWORDS for word in lost):
            abilities = _without(abilities, lost)
    if CHOSEN_LANDWALK in c.gain:
        walk = f"{g.obj(m.scope.source).chosen.lower()}walk"
        c = structs.replace(c, gain=tuple(walk if w == CHOSEN_LANDWALK else w for w in c.gain))
    granted = tuple(a.name for a in m.node.grants if isinstance(a, Keyword))
    traits.keywords = _joined(traits.keywords, c.gain + granted)
    if gained := m.node.grants + _borrowed(g, m):
        return Abilities(abilities.all + gained, abilities.manual, abilities.text)
    return abilities


def _borrowed(g: "World", m: Modifier) -> tuple[Ability, ...]:
    lenders = m.node.borrows.present(g, m.scope) if m.node.borrows else ()
    each = (g.abilities(lender) for lender in lenders if lender != m.scope.current)
    usable = (one for lent in each for one in (*lent.activated, *lent.mana))
    return tuple(one for one in usable if one.zone == "battlefield" and not one.special)


def _number(g: "World", m: Modifier, amount: Amount | None, fixed: int | None) -> int | None:
    return amount.value(g, m.scope) if amount else fixed


def _set_size(g: "World", m: Modifier, traits: Traits, abilities: Abilities) -> Abilities:
    if (power := _number(g, m, m.node.base_power, m.node.change.base_power)) is not None:
        traits.power = power
    if (
        toughness := _number(g, m, m.node.base_toughness, m.node.change.base_toughness)
    ) is not None:
        traits.toughness = toughness
    return abilities


def _add_size(g: "World", m: Modifier, traits: Traits, abilities: Abilities) -> Abilities:
    power = _number(g, m, m.node.power, m.node.change.power)
    traits.toughness += _number(g, m, m.node.toughness, m.node.change.toughness) or 0
    traits.power += power or 0
    return abilities


def _switch(g: "World", m: Modifier, traits: Traits, abilities: Abilities) -> Abilities:
    traits.power, traits.toughness = traits.toughness, traits.power
    return abilities


# By layer. Each changes the traits in place, and gives the abilities that are left.
APPLY: list[Callable[["World", Modifier, Traits, Abilities], Abilities]] = [
    _set_control,
    _set_types,
    _set_color,
    _set_abilities,
    _set_size,
    _set_size,
    _add_size,
    _switch,
]


def apply_counters(obj: Obj, traits: Traits) -> None:
    for kind, count in obj.counters.items():
        if kind[0] in "+-" and kind.count("/") == 1:
            power, toughness = map(printed_number, kind.split("/"))
            traits.power += power * count
            traits.toughness += toughness * count
