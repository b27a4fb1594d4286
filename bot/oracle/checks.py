"""The last steps of compiling: tidy the tree, and refuse what the engine would not carry out."""

from collections.abc import Iterator
from typing import TypeVar

from msgspec import structs

from bot.engine.costs import Mana, Spend
from bot.engine.effects.cards import Move
from bot.engine.effects.control import Later, May, Modal, OneOf
from bot.engine.effects.lasting import Apply
from bot.engine.effects.library import Show
from bot.engine.effects.mana import AddMana
from bot.engine.effects.paying import Pay
from bot.engine.payment import is_automatic
from bot.engine.words.abilities import Activated, ExtraCost, OtherWay, Static, Triggered
from bot.engine.words.amounts import Locked, Result, X
from bot.engine.words.effect import Ability, Cost
from bot.engine.words.filters import Objects, Union
from bot.engine.words.node import Node, rebuilt
from bot.engine.words.statics import Enters, Modify
from bot.engine.words.things import CURRENT, YOU, Chosen, Each, Named, Target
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
        if isinstance(node, Locked) and CURRENT in node.walk():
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
    uses_x = any(isinstance(p, X) or (isinstance(p, Pay) and _costs_x(p.costs)) for p in parts)
    if uses_x and not _defines_x(ability, parts, has_x):
        return False
    for part in parts:
        if isinstance(part, AddMana) and part.only:  # a pool holds no restrictions
            return isinstance(ability, Activated) and ability.mana and is_automatic(ability)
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
