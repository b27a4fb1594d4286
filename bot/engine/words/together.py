"""What must be true of several things taken together: "with total mana value 4 or less"."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Literal

from bot.engine.characteristics.card_types import CREATURE_TYPES, SUBTYPES_OF
from bot.engine.state import Scope
from bot.engine.words.filters import StatName
from bot.engine.words.node import Amount, Filter, Group, Site, Things
from bot.engine.words.targets import Target

if TYPE_CHECKING:
    from bot.engine.world import World


class Together(Filter, frozen=True):
    """It stands among a noun's adjectives. What it allows of several, it allows of fewer."""

    def allows(self, g: "World", things: Sequence[int], scope: Scope) -> bool:
        raise NotImplementedError

    def weight(self, g: "World", thing: int) -> int:
        """The lighter that a thing is, the more others go with it."""
        return 0

    def matches(self, g: "World", thing: int, scope: Scope) -> bool:
        return self.allows(g, [thing], scope)

    def works_in(self, site: Site) -> bool:
        """Only in a noun whose things are picked by a word that asks `go_together`."""
        kept = [group for part in site.parts for group in getattr(part, "keeps_limits_of", ())]
        aimed = (part for part in site.parts if isinstance(part, Target) and not part.spread)
        kept += [target.group for target in aimed]
        return sum(self in limits(group) for group in kept) >= site.parts.count(self)


class TotalAtMost(Together, frozen=True):
    stat: StatName
    most: Amount

    def weight(self, g: "World", thing: int) -> int:
        return int(getattr(g.traits(thing), self.stat))

    def allows(self, g: "World", things: Sequence[int], scope: Scope) -> bool:
        return sum(self.weight(g, thing) for thing in things) <= self.most.value(g, scope)

    def __str__(self) -> str:
        return f"with total {self.stat.replace('_', ' ')} at most {self.most}"


class AllDifferent(Together, frozen=True):
    what: Literal["name", "power", "mana_value"]

    def allows(self, g: "World", things: Sequence[int], scope: Scope) -> bool:
        return len({getattr(g.traits(thing), self.what) for thing in things}) == len(things)

    def __str__(self) -> str:
        return f"with different {self.what.replace('_', ' ')}s"


Common = Literal["creature type", "land type", "card type", "color", "owner", "controller", "name"]


class AllShare(Together, frozen=True):
    what: Common
    even_one: bool = False  # a lone one has to have such a thing too

    def values(self, g: "World", thing: int) -> set[object]:
        traits = g.traits(thing)
        match self.what:
            case "creature type":
                return {
                    *(CREATURE_TYPES if traits.every_type else CREATURE_TYPES & {*traits.subtypes})
                }
            case "land type":
                return {kind for kind in traits.subtypes if kind in SUBTYPES_OF["Land"]}
            case "name":
                return {traits.name} if traits.name else set()
            case "owner":
                return {g.obj(thing).owner}
            case "controller":
                return {g.controller(thing)}
        return {*(traits.colors if self.what == "color" else traits.types)}

    def kinds(self, g: "World", things: Sequence[int]) -> list[list[int]]:
        """Those that have each value, without repeats."""
        having: dict[object, list[int]] = {}
        for thing in things:
            for value in self.values(g, thing):
                having.setdefault(value, []).append(thing)
        return [list(kind) for kind in sorted({tuple(kind) for kind in having.values()})]

    def allows(self, g: "World", things: Sequence[int], scope: Scope) -> bool:
        if len(things) < (1 if self.even_one else 2):
            return True
        return bool(set.intersection(*(self.values(g, thing) for thing in things)))

    def __str__(self) -> str:
        keeper = self.what in ("owner", "controller")
        return f"with one {self.what}" if keeper else f"that share a {self.what}"


class MostAlike(Amount, frozen=True):
    """The most of them that have one creature type, one name, or the like."""

    things: Things
    what: Common = "creature type"

    def value(self, g: "World", scope: Scope) -> int:
        kinds = AllShare(self.what).kinds(g, self.things.known(g, scope))
        return max(map(len, kinds), default=0)

    def __str__(self) -> str:
        return f"(the most with one {self.what} among {self.things})"


@lru_cache(maxsize=4096)
def limits(group: Group) -> tuple[Together, ...]:
    return tuple(part for part in group.children() if isinstance(part, Together))


def go_together(g: "World", rules: Sequence[Together], things: Sequence[int], scope: Scope) -> bool:
    return all(rule.allows(g, things, scope) for rule in rules)


def most_together(
    g: "World",
    rules: Sequence[Together],
    things: Sequence[int],
    scope: Scope,
    taken: Sequence[int] = (),
) -> list[int]:
    """As many of them as go with each other and with `taken`."""
    things = sorted(things, key=lambda thing: [rule.weight(g, thing) for rule in rules])
    sharing = next((rule for rule in rules if isinstance(rule, AllShare)), None)
    # One that shares something with every other does not settle what the rest must share.
    kinds = sharing.kinds(g, things) if sharing else []
    return max((_gathered(g, rules, some, scope, taken) for some in (things, *kinds)), key=len)


def _gathered(
    g: "World", rules: Sequence[Together], things: list[int], scope: Scope, taken: Sequence[int]
) -> list[int]:
    best: list[int] = []
    for start in range(len(things)):
        if len(things) - start <= len(best):
            break
        found: list[int] = []
        for thing in things[start:]:
            found += [thing] * go_together(g, rules, [*taken, *found, thing], scope)
        best = max(best, found, key=len)
    return best
