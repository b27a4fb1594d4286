"""Nouns with their adjectives: "creature you control", "opponent"."""

from functools import lru_cache
from typing import TYPE_CHECKING

from bot.engine.characteristics.card_types import (
    PERMANENT_TYPES,
)
from bot.engine.state import Scope, Zone, is_seat
from bot.engine.words.filters import (
    AllOf,
    AnyOf,
    AttachedTo,
    Called,
    Colored,
    ControlledBy,
    HasKeyword,
    Is,
    Not,
    OwnedBy,
    Status,
    all_match,
    narrowed,
)
from bot.engine.words.node import (
    Filter,
    Group,
    Things,
    listed,
)

if TYPE_CHECKING:
    from bot.engine.world import World

_A_SPELL, _A_CARD = Not(Status("ability")), Not(Status("token"))


class Objects(Group, frozen=True):
    """Permanents, spells or cards. With no zone: a card anywhere, or any source."""

    zone: Zone | None
    parts: tuple[Filter, ...] = ()

    def matches(self, g: "World", thing: int, scope: Scope) -> bool:
        if is_seat(thing) or (self.zone and g.obj(thing).zone != self.zone):
            return False
        return all_match(self.parts, g, thing, scope)

    def zones(self) -> set[Zone | None]:
        return {self.zone}

    def find(self, g: "World", scope: Scope) -> list[int]:
        of_traits, rest = _traits_first(self)
        if of_traits and not g.entering and g.board.controlled:  # the layers are done
            things = _permanents_with(g, of_traits, scope)
        else:
            things = g.everything_in(self.zone) if self.zone else list(g.state.objects)
            for part in self.parts:
                if isinstance(part, AttachedTo) and self.zone == "battlefield":
                    things = things + [t for t in part.last_known(g, scope) if t in g.state.past]
            rest = _whose_first(self)
        for part in rest:
            things = part.among(g, things, scope) if things else things
        return list(things)

    def __str__(self) -> str:
        parts = [part for part in self.parts if part != _A_SPELL and (self.zone or part != _A_CARD)]
        if self.zone == "battlefield":
            typed = any(isinstance(p, Is) and p.word in PERMANENT_TYPES for p in self.parts)
            return narrowed("" if typed else "permanent", parts)
        if self.zone == "stack":
            return narrowed("spell" if _A_SPELL in self.parts else "spell or ability", parts)
        if self.zone:
            return narrowed(
                f"card in {'exile' if self.zone == 'exile' else 'a ' + self.zone}", parts
            )
        return narrowed("card" if _A_CARD in self.parts else "object", parts)


@lru_cache(maxsize=4096)
def _whose_first(group: Objects) -> list[Filter]:
    """Whose they are rules out the most, and is the quickest to see."""
    return sorted(group.parts, key=lambda part: not isinstance(part, OwnedBy | ControlledBy))


@lru_cache(maxsize=4096)
def _traits_first(group: Objects) -> tuple[tuple[Filter, ...], list[Filter]]:
    """Of permanents: the adjectives that read nothing but characteristics, and the rest."""
    if group.zone != "battlefield" or any(isinstance(part, AttachedTo) for part in group.parts):
        return (), []
    kinds = Is, Colored, HasKeyword, Called, Not, AnyOf, AllOf
    first = tuple(part for part in group.parts if all(type(w) in kinds for w in part.walk()))
    return first, [part for part in _whose_first(group) if part not in first]


def _permanents_with(g: "World", parts: tuple[Filter, ...], scope: Scope) -> list[int]:
    """The board keeps them, since every ability of one kind looks for the same."""
    memo = g.board.shared_memo
    things: list[int] | None = memo.get(parts)
    if things is None:
        things = list(g.everything_in("battlefield"))
        for part in parts:
            things = part.among(g, things, scope)
        memo[parts] = things
    elif g.meter:
        g.meter("sifting", len(things))
    return things


class Players(Group, frozen=True):
    parts: tuple[Filter, ...] = ()

    def matches(self, g: "World", thing: int, scope: Scope) -> bool:
        return is_seat(thing) and all_match(self.parts, g, thing, scope)

    def find(self, g: "World", scope: Scope) -> list[int]:
        return [seat for seat in g.in_succession() if self.matches(g, seat, scope)]

    def __str__(self) -> str:
        words = narrowed("player", self.parts)
        return words.replace("player other than you", "opponent")


class Among(Group, frozen=True):
    things: Things
    parts: tuple[Filter, ...] = ()

    def matches(self, g: "World", thing: int, scope: Scope) -> bool:
        return thing in self.find(g, scope)

    def find(self, g: "World", scope: Scope) -> list[int]:
        # What an earlier instruction has sent elsewhere is no longer among them.
        things = [thing for thing in self.things.find(g, scope) if g.exists(thing)]
        return [t for t in things if all(part.matches(g, t, scope) for part in self.parts)]

    def __str__(self) -> str:
        parts = [part for part in self.parts if part != _A_CARD]
        return f"{narrowed('card', parts)} among {self.things}"


class Union(Group, frozen=True):
    groups: tuple[Group, ...]

    def matches(self, g: "World", thing: int, scope: Scope) -> bool:
        return any(group.matches(g, thing, scope) for group in self.groups)

    def find(self, g: "World", scope: Scope) -> list[int]:
        return list(dict.fromkeys([t for group in self.groups for t in group.find(g, scope)]))

    def __str__(self) -> str:
        return listed(self.groups, "or")
