"""The last step of compiling: refusing what the engine would not carry out."""

from bot.engine.effects.control import If, Modal
from bot.engine.effects.paying import Pay
from bot.engine.effects.spells import Cast
from bot.engine.words.abilities import Activated, Spell, Static, Triggered
from bot.engine.words.amounts import ONE, Result, X
from bot.engine.words.effect import Ability, Effect
from bot.engine.words.filters import AttachedTo, Objects, Union
from bot.engine.words.node import Node, Things, holds_a
from bot.engine.words.replacements import Replace, is_entering
from bot.engine.words.statics import Modify
from bot.engine.words.things import THIS, Both, Each, Named, Target
from bot.engine.words.triggers import Tally, Trigger, When
from bot.engine.words.ways import ExtraCost, Way
from bot.oracle.finishing import costs_x, own
from bot.oracle.marks import MARKS


def is_sound(ability: Ability, has_x: bool) -> bool:
    parts = list(own(ability))
    if any(isinstance(part, MARKS) for part in parts):
        return False
    if isinstance(ability, Static | ExtraCost | Way) and any(
        isinstance(part, Target) for part in parts
    ):
        return False
    uses_x = any(isinstance(p, X) or (isinstance(p, Pay) and costs_x(p.costs)) for p in parts)
    if uses_x and not _defines_x(ability, parts, has_x):
        return False
    for part in parts:
        if isinstance(part, AttachedTo) and _looks_back(ability):
            return False  # what was attached has fallen off by the time it resolves
        if isinstance(part, Tally) and part.before and not _follows_a_cast(ability):
            return False  # only the event says which spell to stop counting at
        if isinstance(part, Cast) and part.what == THIS and isinstance(ability, Spell):
            return False  # that is a way to cast it, and comes too late as it resolves
        if isinstance(part, Trigger) and holds_a(part, Target):
            return False  # "when target creature dies this turn": nothing would choose it
        if (
            isinstance(part, If)
            and part.otherwise
            and _needs_the_other_branch(part, part.otherwise)
        ):
            return False
        if isinstance(part, Replace) and part.shield and not _is_one(part.would.whom):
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
        return costs_x(ability.costs) or any(X() in cost.walk() for cost in ability.costs)
    if isinstance(ability, Static):
        return has_x and all(is_entering(part) for part in ability.parts)
    if isinstance(ability, Triggered):  # CR 107.3m
        return has_x and all(
            isinstance(t, When) and t.what == THIS and (t.kind == "cast" or t.dest == "battlefield")
            for t in ability.triggers
        )
    return has_x or isinstance(ability, ExtraCost | Way)


def _reaches_past_the_battlefield(modify: Modify) -> bool:
    """The layers change only permanents, so "spells you cast have convoke" cannot be done."""
    groups = [part.group for part in modify.what.walk() if isinstance(part, Each | Target)][:1]
    kinds = [
        one for group in groups for one in (group.groups if isinstance(group, Union) else (group,))
    ]
    return any(isinstance(kind, Objects) and kind.zone != "battlefield" for kind in kinds)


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
