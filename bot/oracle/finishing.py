"""Tidying a bound ability into the form that the engine runs."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import permutations
from typing import TypeVar

from msgspec import structs

from bot.engine.characteristics.parts import Section
from bot.engine.costs.kinds import Mana, Spend
from bot.engine.effects.cards import Destroy, Move, Sacrifice
from bot.engine.effects.control import ForEach, If, IfDone, Later, May, OneOf, Seq
from bot.engine.effects.lasting import Apply
from bot.engine.effects.library import Show
from bot.engine.effects.paying import Pay
from bot.engine.effects.spells import Counter as Countering
from bot.engine.effects.tokens import CreateTogether, CreateToken, EnterAs
from bot.engine.effects.unless_each import UNSAVED, OfferWayOut
from bot.engine.state import Change
from bot.engine.words.abilities import Activated, Static, Triggered
from bot.engine.words.amounts import Count, Locked, Result, X
from bot.engine.words.conditions import Matches, StillIn
from bot.engine.words.effect import Ability, Cost, Effect
from bot.engine.words.filters import ControlledBy, Not
from bot.engine.words.groups import Among, Players
from bot.engine.words.node import ONE, AllHold, Condition, Node, Num, Things, holds_a, rebuilt
from bot.engine.words.replacements import Replace, is_entering
from bot.engine.words.statics import Modify, Rule
from bot.engine.words.targets import Target
from bot.engine.words.things import (
    COST,
    CURRENT,
    THIS,
    YOU,
    Both,
    Chosen,
    ControllerOf,
    Each,
    Named,
    Targeted,
)
from bot.engine.words.triggers import When
from bot.engine.words.ways import ExtraCost, Form
from bot.oracle.joining import with_text
from bot.oracle.marks import OnlyIf

A = TypeVar("A", bound=Ability)


def own(node: Node) -> Iterator[Node]:
    """Its parts, leaving out abilities that it grants, which were finished on their own."""
    yield node
    for child in node.children():
        if not (isinstance(node, Modify | Form | Section) and isinstance(child, Ability)):
            yield from own(child)


def finished(ability: A) -> A:
    """With labels that count from 1, and only where something refers to them."""
    if isinstance(ability, Section):
        return ability
    parts = list(own(ability))
    used = {part.label for part in parts if isinstance(part, Named | Result)}
    used |= {part.slot for part in parts if isinstance(part, Target)}
    # A lasting effect finds what was chosen for it by its label.
    used |= {
        c.label for p in parts if isinstance(p, Apply) for c in p.walk() if isinstance(c, Chosen)
    }
    numbers = {label: number for number, label in enumerate(sorted(n for n in used if n > 0), 1)}
    numbers |= {twin: numbers[label] for label, twin in _stand_ins(parts) if twin not in used}
    chooses = any(
        isinstance(part, Chosen | May | OneOf) or getattr(part, "order", "") == "any"
        for part in parts
    )
    pays_x = not isinstance(ability, Activated) and any(isinstance(part, X) for part in parts)
    # A rule that is left behind reads its X again and again.
    left = [one for part in parts if isinstance(part, Apply) for one in part.parts]
    read_once = sum(isinstance(part, Locked) for part in parts) == 1 and not any(
        isinstance(one, Rule) and holds_a(one, Locked) for one in left
    )

    def tidy(node: Node) -> Node:
        if isinstance(node, Form):
            return node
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
        if isinstance(node, Locked) and (CURRENT in node.walk() or read_once):
            return node.amount
        if type(node) is Seq:
            return _changed_on_entering(_taken_from_play(_tokens_together(node)))
        if type(node) is ForEach:
            return _all_at_once(node)
        if type(node) is If:
            return _only_with_a_card(node)
        if isinstance(node, OnlyIf):
            return _part_of_the_choice(node)
        if isinstance(node, Replace) and is_entering(node) and node.about_itself:
            return rebuilt(node, _copiable_size)
        if isinstance(node, Move) and node.who == YOU:
            return structs.replace(node, who=None)
        if isinstance(node, Show) and not node.to_all:
            return structs.replace(node, pause=not chooses)
        if isinstance(node, Pay) and pays_x and node.who == YOU and costs_x(node.costs):
            return structs.replace(node, sets_x=True)
        if (
            isinstance(node, Spend)
            and isinstance(ability, ExtraCost)
            and isinstance(node.what, Chosen)
        ):
            return structs.replace(node, what=structs.replace(node.what, label=COST))
        return node

    return _in_its_zone(rebuilt(ability, tidy))


def _in_its_zone(ability: A) -> A:
    """One that needs its own card to be in some zone works from there (CR 113.6b)."""
    if not isinstance(ability, Static | Activated | Triggered) or ability.zone != "battlefield":
        return ability
    test = ability.provided if isinstance(ability, Activated) else ability.condition
    tests = _required(test)
    if isinstance(ability, Triggered) and len(ability.triggers) == 1:  # "… while it's exiled"
        tests += _required(getattr(ability.triggers[0], "provided", None))
    zones = [zone for part in tests if (zone := _zone_of_this(part))]
    moves_itself = isinstance(ability, Triggered) and any(
        isinstance(t, When) and t.what == THIS and t.kind == "move" for t in ability.triggers
    )
    return structs.replace(ability, zone=zones[0]) if zones and not moves_itself else ability


def _required(test: Condition | None) -> list[Condition]:
    if isinstance(test, AllHold):
        return [one for part in test.parts for one in _required(part)]
    return [test] if test else []


def _zone_of_this(test: Condition) -> str:
    return test.zone if isinstance(test, StillIn) and test.things == THIS else ""


def _stand_ins(parts: list[Node]) -> Iterator[tuple[int, int]]:
    """After "… instead", later words mean what either branch found: its label, and the other's."""
    spoken_of = Counter(part.label for part in parts if isinstance(part, Named | Result))
    for fork in parts:
        if isinstance(fork, If) and fork.otherwise:
            within = Counter(p.label for p in fork.walk() if isinstance(p, Named | Result))
            for one, other in permutations((fork.then, fork.otherwise)):
                for part in _labelled(one):
                    twins = [twin for twin in _labelled(other) if type(twin) is type(part)]
                    if (spoken_of - within)[label := getattr(part, "label", 0)] and len(twins) == 1:
                        yield label, getattr(twins[0], "label", 0)


def _labelled(effect: Effect) -> list[Node]:
    parts = (part for part in effect.walk() if not isinstance(part, Named | Result))
    return [part for part in parts if getattr(part, "label", 0) > 0]


def _only_with_a_card(whole: If) -> If:
    """ "Otherwise, put it … and …" does none of that if there was no card to test."""
    match whole.condition, whole.otherwise:
        case Matches(Named() as card, test), Seq((Move(what=moved), *_)) as rest if moved == card:
            return structs.replace(whole, otherwise=If(Matches(card, Not(test)), rest))
    return whole


def _part_of_the_choice(whole: OnlyIf) -> Effect:
    """After "you may … if …", "if you don't" holds when the condition fails, too."""
    then = whole.then
    is_choice = isinstance(then, IfDone) and isinstance(then.action, May)
    if isinstance(then, IfDone) and is_choice and then.otherwise and not whole.otherwise:
        return structs.replace(then, action=If(whole.condition, then.action))
    return If(whole.condition, then, whole.otherwise)


def _all_at_once(whole: ForEach) -> Effect:
    """All choices come first, and those that nobody saves go together (CR 101.4, 608.2f)."""
    match whole.effect:
        case IfDone(way_out, None, Sacrifice(who, Chosen() as one) as fate) if (
            who == ControllerOf(CURRENT) and one.count == ONE and CURRENT not in one.walk()
        ):
            theirs = Count(Each(Among(Named(UNSAVED), (ControlledBy(CURRENT),))))
            fate = Sacrifice(Each(Players()), structs.replace(one, count=theirs), fate.label)
            return Seq((OfferWayOut(whole.things, way_out), fate))
        case IfDone(way_out, None, Sacrifice() | Destroy() | Move() | Countering() as fate) if (
            fate.what == CURRENT
        ):
            fate = structs.replace(fate, what=Named(UNSAVED))
            if isinstance(fate, Sacrifice) and fate.who == ControllerOf(CURRENT):
                fate = structs.replace(fate, who=Each(Players()))
            if CURRENT not in fate.walk():
                return Seq((OfferWayOut(whole.things, way_out), fate))
    return whole


def _copiable_size(node: Node) -> Node:
    """CR 208.2b."""
    if isinstance(node, OneOf):
        return rebuilt(node, _copiable_size)
    match node:
        case Apply(
            (Modify(base_power=Num(power), base_toughness=Num(toughness)) as it,), "forever"
        ):
            if it.what in (THIS, CURRENT) and not it.grants:
                size = {"base_power": power, "base_toughness": toughness}
                return EnterAs(structs.replace(it.change, set_types=None, **size))
    return node


def _tokens_together(whole: Seq) -> Seq:
    """Unless the words for one kind speak of another, which has to be there first."""
    runs: list[list[Effect]] = [[]]
    for step in whole.effects:
        before = [one for one in runs[-1] if isinstance(one, CreateToken)]
        joins = before and before[-1].with_next and isinstance(step, CreateToken)
        if joins and not any(Named(one.label) in step.walk() for one in before):
            runs[-1].append(step)
        else:
            runs.append([step])
    return Seq(tuple(CreateTogether(tuple(run)) if run[1:] else run[0] for run in runs[1:]))


def _changed_on_entering(whole: Seq) -> Effect:
    """ "Return it to the battlefield. It's a Zombie": it enters as one (CR 611.2e)."""
    found: list[Effect] = []
    for step in whole.effects:
        last = found[-1] if found else None
        if isinstance(last, Move) and not last.enters_as and _redefines(step, last):
            found[-1] = structs.replace(last, enters_as=step)
        elif isinstance(last, CreateToken) and (whole_token := _made_with(step, last)):
            found[-1] = whole_token
        else:
            found.append(step)
    return Seq(tuple(found)) if len(found) != 1 else found[0]


def _made_with(step: Effect, token: CreateToken) -> CreateToken | None:
    """ "It has '…'" is the token's own text: there as it enters, and copied with it (CR 111.3)."""
    if not isinstance(step, Apply) or step.until != "forever" or len(step.parts) > 1:
        return None
    part = step.parts[0]
    if not isinstance(part, Modify) or not part.grants:
        return None
    if part != Modify(Named(token.label), Change(gain=part.change.gain), grants=part.grants):
        return None
    quoted = (
        re.sub(r"\bthis\b(?! turn| way| combat| ability| mana| game)", "~", one.text)
        for one in part.grants
    )
    lines = ", ".join(part.change.gain).capitalize(), *dict.fromkeys(quoted)
    readable = all(one.text for one in part.grants)
    return with_text(token, "\n".join(filter(None, lines))) if readable else None


def _names_for(move: Move) -> list[Things]:
    """The ways in which later words may speak of what it moved."""
    what = move.what
    names: list[Things] = [what, Named(move.label), Named(getattr(what, "label", 0))]
    names += [Targeted(what.slot)] if isinstance(what, Target) else []
    if isinstance(what, Both):
        names.append(Both(tuple(Targeted(p.slot) for p in what.parts if isinstance(p, Target))))
    return names


def _taken_from_play(whole: Seq) -> Seq:
    """ "Exile it at the next end step" means the permanent, not a card that could not enter."""
    steps: list[Effect] = []
    arrived: list[Things] = []
    for step in whole.effects:
        if isinstance(step, Move):
            arrived = _names_for(step) if step.dest == "battlefield" else []
        away = step.ability.effect if isinstance(step, Later) else None
        if isinstance(step, Later) and isinstance(away, Move) and away.what in arrived:
            away = structs.replace(away, origin=away.origin or "battlefield")
            step = structs.replace(step, ability=structs.replace(step.ability, effect=away))
        steps.append(step)
    return Seq(tuple(steps))


def _redefines(step: Effect, move: Move) -> bool:
    if isinstance(step, If) and not step.otherwise and not holds_a(step.condition, Things):
        step = step.then
    if move.dest != "battlefield" or not isinstance(step, Apply) or step.until != "forever":
        return False
    arrived = _names_for(move)
    changes = [part for part in step.parts if isinstance(part, Modify) and part.what in arrived]
    return len(changes) == len(step.parts) and any(
        c.set_types
        or c.add_types
        or c.add_subtypes
        or c.set_subtypes
        or c.add_colors
        or c.set_colors
        for c in (part.change for part in changes)
    )


def costs_x(costs: tuple[Cost, ...]) -> bool:
    return any(isinstance(cost, Mana) and "{X}" in cost.cost for cost in costs)


def homed(ability: Ability) -> tuple[Ability, ...]:
    """A trigger about the card itself off the battlefield works wherever it is (CR 113.6k)."""
    if not isinstance(ability, Triggered):
        return (ability,)
    its_own = [t for t in ability.triggers if isinstance(t, When) and t.what == THIS]
    roaming = tuple(
        t
        for t in its_own
        if t.kind in ("cast", "cycle")
        or (t.kind == "move" and "battlefield" not in (t.origin, t.dest))
    )
    if not roaming:
        return (ability,)
    staying = tuple(t for t in ability.triggers if t not in roaming)
    away = structs.replace(ability, triggers=roaming, zone=None)
    return (structs.replace(ability, triggers=staying), away) if staying else (away,)
