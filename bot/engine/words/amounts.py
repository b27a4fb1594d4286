"""Numbers, and the words that count or measure."""

from functools import lru_cache
from typing import TYPE_CHECKING, ClassVar, Literal

from bot.cards.card import BASIC_LANDS, COLORS
from bot.engine.costs.mana_costs import symbols, written
from bot.engine.state import Scope, is_seat
from bot.engine.words.filters import StatName, cast_record
from bot.engine.words.groups import Players
from bot.engine.words.node import Amount, Site, Things, key, phrase

if TYPE_CHECKING:
    from bot.engine.world import World


class X(Amount, frozen=True):
    def value(self, g: "World", scope: Scope) -> int:
        return scope.x

    def works_in(self, site: Site) -> bool:
        return site.has_x

    def __str__(self) -> str:
        return "X"


@lru_cache(maxsize=4096)
def _is_about_the_past(things: Things) -> bool:
    """ "Each opponent who lost life this turn"."""
    tests = [part for part in things.walk() if getattr(getattr(part, "left", 0), "is_history", 0)]
    players = isinstance(getattr(things, "group", None), Players)
    return players and bool(tests) and all(getattr(test, "op", "") in (">=", ">") for test in tests)


class Count(Amount, frozen=True):
    things: Things

    def value(self, g: "World", scope: Scope) -> int:
        found = len(self.things.find(g, scope))
        if _is_about_the_past(self.things):  # CR 800.4i: those who have left still count
            out = (seat for seat in range(len(g.state.players)) if not g.exists(seat))
            found += sum(self.things.includes(g, seat, scope) for seat in out)
        return found

    def __str__(self) -> str:
        return f"(the number of {str(self.things).removeprefix('each ')})"


class Stat(Amount, frozen=True):
    things: Things
    stat: StatName
    how: Literal["total", "greatest", "least"] = "total"

    def value(self, g: "World", scope: Scope) -> int:
        values: list[int] = [getattr(g.traits(t), self.stat) for t in self.things.known(g, scope)]
        if self.how == "total" or not values:
            return sum(values)
        return max(values) if self.how == "greatest" else min(values)

    def __str__(self) -> str:
        how = "" if self.how == "total" else self.how
        return f"({phrase('the', how, self.stat.replace('_', ' '), 'of', self.things)})"


class Life(Amount, frozen=True):
    who: Things

    def value(self, g: "World", scope: Scope) -> int:
        # As last known, of a player who has left (CR 800.4i).
        return sum(g.player(seat).life for seat in self.who.find(g, scope) if is_seat(seat))

    def __str__(self) -> str:
        return f"(the life total of {self.who})"


class StartingLife(Amount, frozen=True):
    def value(self, g: "World", scope: Scope) -> int:
        return g.format.life

    def __str__(self) -> str:
        return "the starting life total"


class CountersOn(Amount, frozen=True):
    things: Things
    kind: str = ""

    def value(self, g: "World", scope: Scope) -> int:
        piles = [g.counters(thing) for thing in self.things.known(g, scope)]
        return sum(pile.get(self.kind, 0) if self.kind else sum(pile.values()) for pile in piles)

    def __str__(self) -> str:
        return f"({phrase('the number of', self.kind, 'counters on', self.things)})"


class EventAmount(Amount, frozen=True):
    def value(self, g: "World", scope: Scope) -> int:
        return scope.event.amount if scope.event else 0

    def __str__(self) -> str:
        return "that much"


class Result(Amount, frozen=True):
    """How much an earlier instruction did."""

    label: int

    def value(self, g: "World", scope: Scope) -> int:
        return scope.numbers.get(self.label, len(scope.named.get(self.label, ())))

    def __str__(self) -> str:
        return f"(the amount of #{self.label})"


class Locked(Amount, frozen=True):
    """An X that is used twice and worked out once (CR 608.2h)."""

    amount: Amount

    FIRST_LABEL: ClassVar = -10  # and downwards: apart from every other label

    @property
    def filed_under(self) -> int:
        return self.FIRST_LABEL - int(key(self)[:7], 16)

    def value(self, g: "World", scope: Scope) -> int:
        label = self.filed_under
        if label not in scope.numbers:
            scope.numbers[label] = self.amount.value(g, scope)
        return scope.numbers[label]

    def __str__(self) -> str:
        return str(self.amount)


class Times(Amount, frozen=True):
    factor: Amount
    amount: Amount

    def value(self, g: "World", scope: Scope) -> int:
        return self.factor.value(g, scope) * self.amount.value(g, scope)

    def __str__(self) -> str:
        return f"{self.factor} × {self.amount}"


class Plus(Amount, frozen=True):
    first: Amount
    second: Amount

    def value(self, g: "World", scope: Scope) -> int:
        return self.first.value(g, scope) + self.second.value(g, scope)

    def __str__(self) -> str:
        return f"({self.first} + {self.second})"


class NotBelowZero(Amount, frozen=True):
    """CR 107.1b."""

    amount: Amount

    def value(self, g: "World", scope: Scope) -> int:
        return max(self.amount.value(g, scope), 0)

    def __str__(self) -> str:
        return str(self.amount)


class Half(Amount, frozen=True):
    amount: Amount
    up: bool

    def value(self, g: "World", scope: Scope) -> int:
        return (self.amount.value(g, scope) + self.up) // 2

    def __str__(self) -> str:
        return f"(half of {self.amount}, rounded {'up' if self.up else 'down'})"


class Devotion(Amount, frozen=True):
    """CR 700.5."""

    colors: str

    def value(self, g: "World", scope: Scope) -> int:
        costs = (g.traits(thing).mana_cost for thing in g.controlled_by(scope.you))
        return sum(
            any(c in symbol for c in self.colors) for cost in costs for symbol in symbols(cost)
        )

    def __str__(self) -> str:
        return f"(your devotion to {' and '.join(COLORS[c] for c in self.colors)})"


class Variety(Amount, frozen=True):
    what: Literal["card types", "basic land types", "colors", "names", "powers", "mana values"]
    things: Things

    def value(self, g: "World", scope: Scope) -> int:
        seen: set[object] = set()
        for traits in map(g.traits, self.things.known(g, scope)):
            values: dict[str, object] = {
                "names": traits.name,
                "powers": traits.power,
                "mana values": traits.mana_value,
            }
            if self.what in values:
                seen.add(values[self.what])
            elif self.what == "basic land types":
                seen.update(BASIC_LANDS.keys() & traits.subtypes)
            else:
                seen.update(traits.colors if self.what == "colors" else traits.types)
        return len(seen)

    def __str__(self) -> str:
        return f"(the number of different {self.what} among {self.things})"


class Party(Amount, frozen=True):
    """CR 700.8."""

    def value(self, g: "World", scope: Scope) -> int:
        roles = frozenset({"Cleric", "Rogue", "Warrior", "Wizard"})
        parties: set[frozenset[str]] = {frozenset()}
        for traits in map(g.traits, g.controlled_by(scope.you)):
            if "Creature" in traits.types:
                fits = roles if traits.every_type else roles & {*traits.subtypes}
                parties |= {party | {role} for party in parties for role in fits}
        return max(map(len, parties))

    def __str__(self) -> str:
        return "(the size of your party)"


class TimesPaid(Amount, frozen=True):
    """How often the source's optional cost was paid."""

    word: str

    def value(self, g: "World", scope: Scope) -> int:
        record = cast_record(g, scope.source, scope)
        return record.paid.count(self.word) if record else 0

    def __str__(self) -> str:
        return f"(how often {self.word} was paid for this)"


class ManaSpent(Amount, frozen=True):
    """To cast it."""

    kind: str = ""  # a letter; empty is all of it
    things: Things | None = None  # None is the source

    def spent(self, g: "World", scope: Scope) -> str:
        things = self.things.known(g, scope) if self.things else [scope.source]
        records = (cast_record(g, thing, scope) for thing in things)
        return "".join(record.mana for record in records if record)

    def value(self, g: "World", scope: Scope) -> int:
        spent = self.spent(g, scope)
        return spent.count(self.kind) if self.kind else len(spent)

    def __str__(self) -> str:
        return f"(the {written(self.kind) or 'mana'} spent on {self.things or 'this'})"


class ColorsSpent(ManaSpent, frozen=True):
    def value(self, g: "World", scope: Scope) -> int:
        return len(COLORS.keys() & self.spent(g, scope))

    def __str__(self) -> str:
        return f"(the number of colors spent on {self.things or 'this'})"


class TargetCount(Amount, frozen=True):
    def value(self, g: "World", scope: Scope) -> int:
        return sum(map(len, scope.targets.values()))

    def __str__(self) -> str:
        return "(the number of its targets)"


class TimesResolved(Amount, frozen=True):
    def value(self, g: "World", scope: Scope) -> int:
        return scope.times

    def __str__(self) -> str:
        return "(how often this ability has resolved this turn)"


class SpellsLastTurn(Amount, frozen=True):
    """The most that any one player cast."""

    def value(self, g: "World", scope: Scope) -> int:
        return max(g.state.spells_last_turn, default=0)

    def __str__(self) -> str:
        return "(the most spells one player cast last turn)"
