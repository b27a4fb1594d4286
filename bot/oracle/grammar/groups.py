"""Putting filters and groups together."""

from typing import Literal

from bot.engine.events import EventKind
from bot.engine.words.conditions import Compared
from bot.engine.words.filters import (
    AllOf,
    AnyOf,
    Compare,
    ControlledBy,
    HasKeyword,
    Is,
    Meets,
    Not,
    StatName,
    Status,
)
from bot.engine.words.groups import Among, Objects, Players, Union
from bot.engine.words.node import ONE, Filter, Group, Things
from bot.engine.words.things import CURRENT, Each
from bot.engine.words.triggers import Tally, When
from bot.oracle.grammar.rules import Bound

CREATURE = Is("Creature")
SPELL = Not(Status("ability"))
CARD = Not(Status("token"))


def all_of(parts: tuple[Filter, ...]) -> Filter:
    return parts[0] if len(parts) == 1 else AllOf(parts)


def narrowed(group: Group, *parts: Filter) -> Group:
    match group:
        case Objects():
            return Objects(group.zone, group.parts + parts)
        case Players():
            return Players(group.parts + parts)
        case Among():
            return Among(group.things, group.parts + parts)
    assert isinstance(group, Union)
    return Union(tuple(narrowed(one, *parts) for one in group.groups))


def zones_of(group: Group) -> set[str | None]:
    if isinstance(group, Union):
        return {zone for one in group.groups for zone in zones_of(one)}
    return {group.zone if isinstance(group, Objects) else "not a zone"}


def compare(name: StatName, limit: Bound) -> Filter:
    return Compare(name, limit.op, limit.amount)


def happened(kind: EventKind, role: Literal["what", "whom"], other: Things | None = None) -> Filter:
    """That it was that party to such an event this turn."""
    pattern = (
        When(kind, what=CURRENT, whom=other)
        if role == "what"
        else When(kind, what=other, whom=CURRENT)
    )
    return Meets(Compared(Tally(pattern), ">=", ONE))


def any_of(parts: tuple[Filter, ...]) -> Filter:
    return parts[0] if len(parts) == 1 else AnyOf(parts)


def placed(group: Group) -> bool:
    """Whether the words say where to look for it."""
    return None not in zones_of(group)


def is_closed(things: Things) -> bool:
    """Whether its words are complete, so that a phrase after "and" cannot be sharing its ending."""
    parts = getattr(getattr(things, "group", None), "parts", ())
    return not isinstance(things, Each) or any(
        isinstance(p, ControlledBy | HasKeyword) for p in parts
    )
