"""The last steps of compiling: tidy the tree, and refuse what the engine would not carry out."""

from collections.abc import Iterator
from typing import TypeVar

from msgspec import structs

from bot.engine.costs import Mana, Spend
from bot.engine.effects.cards import Move
from bot.engine.effects.control import If, Later, May, Modal, OneOf
from bot.engine.effects.lasting import Apply
from bot.engine.effects.library import Show
from bot.engine.effects.mana import AddMana
from bot.engine.effects.paying import Pay
from bot.engine.payment import is_automatic
from bot.engine.words.abilities import Activated, ExtraCost, OtherWay, Static, Triggered
from bot.engine.words.amounts import ONE, Locked, Result, X
from bot.engine.words.effect import Ability, Cost, Effect
from bot.engine.words.filters import AttachedTo, CastWith, Objects, Union
from bot.engine.words.node import Node, Things, holds_a, rebuilt
from bot.engine.words.statics import DamageChange, Enters, Modify
from bot.engine.words.things import CURRENT, THIS, YOU, Both, Chosen, Each, Named, Target
from bot.engine.words.triggers import Tally, When
from bot.oracle.marks import MARKS

A = TypeVar("A", bound=Ability)
COST = -2  # the label of what an additional cost spent


def own(node: Node) -> Iterator[Node]:
    """Its parts, leaving out abilities that it grants, which were finished on their own."""
    yield node
    for child in node.children():
        if not (isinstance(node, Modify) and isinstance(child, Ability)):
            yield from own(child)


def finished(ability: A) -> A:
    """With labels that count from 1, and only where something refers to them."""
    parts = list(own(ability))
    used = {part.label for part in parts if isinstance(part, Named | Result)}
    used |= {part.slot for part in parts if isinstance(part, Target)}
    # A lasting effect finds what was chosen for it by its label.
    used |= {
        c.label for p in parts if isinstance(p, Apply) for c in p.walk() if isinstance(c, Chosen)
    }
    numbers = {label: number for number, label in enumerate(sorted(n for n in used if n > 0), 1)}
    chooses = any(
        isinstance(part, Chosen | May | OneOf) or getattr(part, "order", "") == "any"
        for part in parts
    )
    pays_x = not isinstance(ability, Activated) and any(isinstance(part, X) for part in parts)

    locked = sum(isinstance(part, Locked) for part in parts)

    def tidy(node: Node) -> Node:
        if isinstance(node, Ability) and node is not ability and not isinstance(node, Triggered):
            return node
        if not isinstance(node, Modify):
            node = rebuilt(node, tidy)
        else:
            node = structs.replace(
                rebuilt(structs.replace(node, grants=()), tidy), grants=node.grants
            )
        for name in ("label", "slot", "found"):
            if (label := getattr(node, name, 0)) > 0:
                node = structs.replace(node, **{name: numbers.get(label, 0)})
        if isinstance(node, Locked) and (CURRENT in node.walk() or locked == 1):
            return node.amount
        if isinstance(node, Move) and node.who == YOU:
            return structs.replace(node, who=None)
        if isinstance(node, Show) and not node.to_all:
            return structs.replace(node, pause=not chooses)
        if isinstance(node, Pay) and pays_x and node.who == YOU and _costs_x(node.costs):
            return structs.replace(node, sets_x=True)
        if (
            isinstance(node, Spend)
            and isinstance(ability, ExtraCost)
            and isinstance(node.what, Chosen)
        ):
            return structs.replace(node, what=structs.replace(node.what, label=COST))
        return node

    return rebuilt(ability, tidy)


def is_sound(ability: Ability, has_x: bool) -> bool:
    parts = list(own(ability))
    if any(isinstance(part, MARKS) for part in parts):
        return False
    if isinstance(ability, Static | ExtraCost | OtherWay) and any(
        isinstance(p, Target | Later) for p in parts
    ):
        return False
    if isinstance(ability, Activated | Triggered) and ability.zone == "exile":
        return False  # the engine does not look there for abilities
    uses_x = any(isinstance(p, X) or (isinstance(p, Pay) and _costs_x(p.costs)) for p in parts)
    if uses_x and not _defines_x(ability, parts, has_x):
        return False
    for part in parts:
        if isinstance(part, AttachedTo) and _looks_back(ability):
            return False  # what was attached has fallen off by the time it resolves
        if isinstance(part, Tally) and part.before and not _follows_a_cast(ability):
            return False  # only the event says which spell to stop counting at
        if isinstance(part, AddMana) and part.only:  # a pool holds no restrictions
            return (
                not holds_a(part.only, CastWith)
                and isinstance(ability, Activated)
                and ability.mana
                and is_automatic(ability)
            )
        if (
            isinstance(part, If)
            and part.otherwise
            and _needs_the_other_branch(part, part.otherwise)
        ):
            return False
        if isinstance(part, DamageChange) and part.how == "prevent next" and not _is_one(part.to):
            return False  # each would need a shield of its own (CR 615.11)
        if isinstance(part, Pay) and part.sets_x and _aims_with_x(ability):
            return False
        if isinstance(part, Modify) and _reaches_past_the_battlefield(part):
            return False
    return sum(isinstance(part, Modal) for part in parts) <= 1


def _defines_x(ability: Ability, parts: list[Node], has_x: bool) -> bool:
    if any(isinstance(part, Pay) and part.sets_x for part in parts):
        return True
    if isinstance(ability, Activated):
        return _costs_x(ability.costs) or any(X() in cost.walk() for cost in ability.costs)
    if isinstance(ability, Static):
        return has_x and all(isinstance(part, Enters) for part in ability.parts)
    if isinstance(ability, Triggered):  # CR 107.3m
        return has_x and all(
            t.kind == "cast" or getattr(t, "dest", "") == "battlefield" for t in ability.triggers
        )
    return has_x or isinstance(ability, ExtraCost | OtherWay)


def _reaches_past_the_battlefield(modify: Modify) -> bool:
    """The layers change only permanents, so "spells you cast have convoke" cannot be done."""
    groups = [part.group for part in modify.what.walk() if isinstance(part, Each | Target)][:1]
    kinds = [
        one for group in groups for one in (group.groups if isinstance(group, Union) else (group,))
    ]
    return any(isinstance(kind, Objects) and kind.zone != "battlefield" for kind in kinds)


def _costs_x(costs: tuple[Cost, ...]) -> bool:
    return any(isinstance(cost, Mana) and "{X}" in cost.cost for cost in costs)


def _needs_the_other_branch(choice: If, otherwise: Effect) -> bool:
    """ "… instead" cannot refer to what the replaced words would have found."""
    made = {
        getattr(part, "label", 0)
        for part in otherwise.walk()
        if not isinstance(part, Named | Result)
    }
    users = (*choice.condition.walk(), *choice.then.walk())
    return any(isinstance(part, Named | Result) and part.label in made for part in users)


def _is_one(things: Things | None) -> bool:
    return not isinstance(things, Each | Both | None) and getattr(things, "count", ONE) == ONE


def _aims_with_x(ability: Ability) -> bool:
    """Targets are chosen before an X that is paid on resolution is known."""
    effects = (child for child in ability.children() if isinstance(child, Effect))
    return any(X() in target.walk() for effect in effects for target in effect.own_parts(Target))


def _looks_back(ability: Ability) -> bool:
    return isinstance(ability, Triggered) and any(t.looks_back for t in ability.triggers)


def _follows_a_cast(ability: Ability) -> bool:
    return isinstance(ability, Triggered) and all(t.kind == "cast" for t in ability.triggers)


def homed(ability: Ability) -> tuple[Ability, ...]:
    """A trigger about the card itself off the battlefield works wherever it is (CR 113.6k)."""
    if not isinstance(ability, Triggered):
        return (ability,)
    own = [t for t in ability.triggers if isinstance(t, When) and t.what == THIS]
    roaming = tuple(
        t
        for t in own
        if t.kind in ("cast", "cycle")
        or (t.kind == "move" and "battlefield" not in (t.origin, t.dest))
    )
    if not roaming:
        return (ability,)
    staying = tuple(t for t in ability.triggers if t not in roaming)
    away = structs.replace(ability, triggers=roaming, zone=None)
    return (structs.replace(ability, triggers=staying), away) if staying else (away,)
