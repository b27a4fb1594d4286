"""Adjectives: "red", "tapped", "you control". `groups` has the nouns that they narrow."""

import operator
from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from bot.cards.card import COLORS
from bot.engine.characteristics import designations
from bot.engine.characteristics.card_types import (
    CREATURE_TYPES,
    PERMANENT_TYPES,
    SUBTYPES,
    creature_types,
    is_new_type,
)
from bot.engine.state import CastRecord, Scope, Zone
from bot.engine.words.node import (
    Amount,
    Condition,
    Filter,
    Site,
    Things,
    This,
    each,
    phrase,
)

if TYPE_CHECKING:
    from bot.engine.world import World

Op = Literal[">=", "<=", "==", ">", "<"]
OPS = {">=": operator.ge, "<=": operator.le, "==": operator.eq, ">": operator.gt, "<": operator.lt}
OP_WORDS = {">=": "at least", "<=": "at most", "==": "exactly", ">": "more than", "<": "less than"}
StatName = Literal["power", "toughness", "mana_value"]


class Is(Filter, frozen=True):
    """A type, subtype or supertype."""

    word: str

    @property
    def leads(self) -> bool:
        return True

    def matches(self, g: "World", thing: int, scope: Scope) -> bool:
        traits, word = g.traits(thing), self.word
        if word in traits.types or word in traits.subtypes or word in traits.supertypes:
            return True
        return traits.every_type and (word in CREATURE_TYPES or is_new_type(word))

    def among(self, g: "World", things: list[int], scope: Scope) -> list[int]:
        word = self.word
        return [
            thing
            for thing, traits in zip(things, g.traits_of(things), strict=True)
            if word in traits.types
            or word in traits.subtypes
            or word in traits.supertypes
            or (traits.every_type and self.matches(g, thing, scope))
        ]

    def __str__(self) -> str:
        return self.word if self.word in SUBTYPES or is_new_type(self.word) else self.word.lower()


class Colored(Filter, frozen=True):
    color: str  # a letter, or "colorless", "monocolored" or "multicolored"

    @property
    def leads(self) -> bool:
        return True

    def matches(self, g: "World", thing: int, scope: Scope) -> bool:
        colors = g.traits(thing).colors
        if len(self.color) == 1:
            return self.color in colors
        return self.color == ("colorless", "monocolored", "multicolored")[min(len(colors), 2)]

    def __str__(self) -> str:
        return COLORS.get(self.color, self.color)


class Not(Filter, frozen=True):
    part: Filter

    @property
    def leads(self) -> bool:
        return self.part.leads

    def matches(self, g: "World", thing: int, scope: Scope) -> bool:
        return not self.part.matches(g, thing, scope)

    def among(self, g: "World", things: list[int], scope: Scope) -> list[int]:
        left_out = set(self.part.among(g, things, scope))
        return [thing for thing in things if thing not in left_out]

    def __str__(self) -> str:
        if isinstance(self.part, Same):
            return f"other than {self.part}"
        return f"non-{self.part}" if self.leads else f"not {self.part}"


class AnyOf(Filter, frozen=True):
    parts: tuple[Filter, ...]

    @property
    def leads(self) -> bool:
        return all(part.leads for part in self.parts)

    def matches(self, g: "World", thing: int, scope: Scope) -> bool:
        for part in self.parts:  # noqa: SIM110 (as in `all_match`)
            if part.matches(g, thing, scope):
                return True
        return False

    def __str__(self) -> str:
        return f"({' or '.join(map(str, self.parts))})"


def all_match(parts: tuple[Filter, ...], g: "World", thing: int, scope: Scope) -> bool:
    for part in parts:  # noqa: SIM110 (a generator would take twice as long)
        if not part.matches(g, thing, scope):
            return False
    return True


def narrowed(noun: str, parts: Sequence[Filter]) -> str:
    before = [part for part in parts if part.leads]
    return phrase(*before, noun, ", ".join(str(part) for part in parts if part not in before))


class AllOf(Filter, frozen=True):
    parts: tuple[Filter, ...]

    @property
    def leads(self) -> bool:
        return all(part.leads for part in self.parts)

    def matches(self, g: "World", thing: int, scope: Scope) -> bool:
        return all_match(self.parts, g, thing, scope)

    def __str__(self) -> str:
        return narrowed("", self.parts)


class HasKeyword(Filter, frozen=True):
    keyword: str

    def matches(self, g: "World", thing: int, scope: Scope) -> bool:
        return self.keyword in g.traits(thing).keywords

    def __str__(self) -> str:
        return f"with {self.keyword}"


class Status(Filter, frozen=True):
    """A state such as "tapped" or "attacking", or a designation such as "renowned"."""

    word: str

    @property
    def leads(self) -> bool:
        return " " not in self.word

    def matches(self, g: "World", thing: int, scope: Scope) -> bool:
        obj = g.obj(thing)
        match self.word:
            case "tapped":
                return obj.tapped
            case "token":
                return obj.kind == "token"
            case "ability":
                return obj.kind == "ability"
            case "attached":
                return obj.attached_to is not None
            case "adventurer":
                card = g.card(obj.card) if obj.card >= 0 else None
                inset = card.faces[-1] if card and card.layout == "adventure" else None
                return inset is not None and "Omen" not in inset.subtypes
            case "being cast":
                return g.casting is not None and g.casting.card == thing
            case "face-down":
                casting = g.casting
                return casting.face_down if casting and casting.card == thing else obj.face_down
            case "permanent":
                return not PERMANENT_TYPES.isdisjoint(g.traits(thing).types)
            case "attacking" | "blocking":
                return self.word in g.roles(thing)
            case "blocked" | "unblocked":
                attack = g.last_attack(thing)
                declared = g.state.slot.step not in ("attack", "attacked", "block")
                return bool(attack and declared and attack.blocked == (self.word == "blocked"))
            case "enchanted" | "equipped":
                kind = "Aura" if self.word == "enchanted" else "Equipment"
                return any(kind in g.traits(one).subtypes for one in g.attachments(thing))
            case "modified":
                return bool(obj.counters) or any(
                    "Equipment" in g.traits(one).subtypes
                    or g.controller(one) == g.controller(thing)
                    for one in g.attachments(thing)
                )
            case "new this turn":
                return obj.entered_turn == g.state.turn
        return designations.has(g, thing, self.word)

    def __str__(self) -> str:
        return self.word


def cast_record(g: "World", thing: int, scope: Scope) -> CastRecord | None:
    """A spell that is still being cast has its record only in the scope at hand."""
    if casting := g.casting:
        if thing == casting.card:
            way = casting.way.name if casting.way else ""
            return scope.cast or CastRecord(g.obj(thing).zone, way)
    elif thing == scope.source and scope.cast:
        return scope.cast
    its = g.obj(thing).scope
    return its.cast if its else None


class CastWith(Filter, frozen=True):
    """Cast in the way of that name, or with that optional cost paid."""

    word: str

    def matches(self, g: "World", thing: int, scope: Scope) -> bool:
        record = cast_record(g, thing, scope)
        return record is not None and self.word in record.paid

    def __str__(self) -> str:
        return f"cast with {self.word}"


class WasCast(Filter, frozen=True):
    origin: Zone | None = None  # None is anywhere
    in_main_phase: bool = False

    def matches(self, g: "World", thing: int, scope: Scope) -> bool:
        record = cast_record(g, thing, scope)
        if not record or not record.origin or self.origin not in (None, record.origin):
            return False
        return record.in_main_phase or not self.in_main_phase

    def __str__(self) -> str:
        when = self.in_main_phase and "in your main phase"
        return phrase("cast", self.origin and f"from {self.origin}", when)


class Compare(Filter, frozen=True):
    stat: StatName
    op: Op
    amount: Amount

    def matches(self, g: "World", thing: int, scope: Scope) -> bool:
        value = getattr(g.traits(thing), self.stat)
        return bool(OPS[self.op](value, self.amount.value(g, scope)))

    def __str__(self) -> str:
        return f"with {self.stat.replace('_', ' ')} {OP_WORDS[self.op]} {self.amount}"


def _of_seats(
    g: "World", things: list[int], seats: list[int], who: Things, scope: Scope
) -> list[int]:
    meant = [seat for seat in dict.fromkeys(seats) if who.includes(g, seat, scope)]
    return [thing for thing, seat in zip(things, seats, strict=True) if seat in meant]


class ControlledBy(Filter, frozen=True):
    who: Things

    def matches(self, g: "World", thing: int, scope: Scope) -> bool:
        return self.who.includes(g, g.traits(thing).controller, scope)

    def among(self, g: "World", things: list[int], scope: Scope) -> list[int]:
        seats = [traits.controller for traits in g.traits_of(things)]
        return _of_seats(g, things, seats, self.who, scope)

    def __str__(self) -> str:
        return f"controlled by {self.who}"


class OwnedBy(Filter, frozen=True):
    who: Things

    def matches(self, g: "World", thing: int, scope: Scope) -> bool:
        return self.who.includes(g, g.obj(thing).owner, scope)

    def among(self, g: "World", things: list[int], scope: Scope) -> list[int]:
        return _of_seats(g, things, [g.obj(thing).owner for thing in things], self.who, scope)

    def __str__(self) -> str:
        return f"owned by {self.who}"


class Same(Filter, frozen=True):
    things: Things

    def matches(self, g: "World", thing: int, scope: Scope) -> bool:
        if self.things.includes(g, thing, scope):
            return True
        # CR 400.7d: to a permanent, the spell that it was is not "another" one.
        if thing not in g.state.past or not (cast := g.obj(scope.source).scope):
            return False
        return thing == cast.source and self.things.includes(g, scope.source, scope)

    def among(self, g: "World", things: list[int], scope: Scope) -> list[int]:
        if type(self.things) is This and not scope.moved and g.state.past.keys().isdisjoint(things):
            return [thing for thing in things if thing == scope.source]
        return super().among(g, things, scope)

    def __str__(self) -> str:
        return str(self.things)


class Called(Filter, frozen=True):
    name: str

    def matches(self, g: "World", thing: int, scope: Scope) -> bool:
        return g.traits(thing).name == self.name

    def __str__(self) -> str:
        return f"named {self.name}"


class Shares(Filter, frozen=True):
    what: Literal["name", "colors", "types", "subtypes"]
    things: Things

    def matches(self, g: "World", thing: int, scope: Scope) -> bool:
        def values(one: int) -> set[str]:
            traits = g.traits(one)
            if self.what == "subtypes":
                if traits.every_type:  # so it has the other's too, however new they are
                    pair = map(g.traits, (thing, *others))
                    return set(CREATURE_TYPES).union(
                        *(creature_types(it.types, it.subtypes) for it in pair)
                    )
                return set(creature_types(traits.types, traits.subtypes))
            return {traits.name} - {""} if self.what == "name" else set(getattr(traits, self.what))

        others = self.things.known(g, scope)
        return any(values(thing) & values(other) for other in others)

    def __str__(self) -> str:
        noun = {"name": "name", "colors": "color", "types": "card type"}
        return f"sharing a {noun.get(self.what, 'creature type')} with {self.things}"


class HasCounter(Filter, frozen=True):
    kind: str = ""  # any kind, if empty

    def matches(self, g: "World", thing: int, scope: Scope) -> bool:
        counters = g.counters(thing)
        return self.kind in counters if self.kind else bool(counters)

    def __str__(self) -> str:
        return phrase("with a", self.kind, "counter")


class AttachedTo(Filter, frozen=True):
    things: Things

    def matches(self, g: "World", thing: int, scope: Scope) -> bool:
        host = g.obj(thing).attached_to
        there = host is not None and self.things.includes(g, host, scope)
        return there or thing in self.last_known(g, scope)

    def last_known(self, g: "World", scope: Scope) -> list[int]:
        """What was attached to one that has left the battlefield (CR 608.2h)."""
        if self.things.stands_for_several:
            return []
        gone = (host for host in self.things.known(g, scope) if host in g.state.past)
        return [thing for host in gone for thing in g.attachments(host)]

    def works_in(self, site: Site) -> bool:
        return not site.looks_back  # what was attached has fallen off by the time it resolves

    def __str__(self) -> str:
        return f"attached to {self.things}"


class OfChosen(Filter, frozen=True):
    """Of the colour or type that was chosen."""

    type_only: bool = False  # a colour may have been chosen since

    def matches(self, g: "World", thing: int, scope: Scope) -> bool:
        just_now = "" if self.type_only and scope.chosen in COLORS else scope.chosen
        chosen = just_now or g.obj(scope.source).chosen
        if chosen in COLORS:
            return chosen in g.traits(thing).colors
        return bool(chosen) and Is(chosen).matches(g, thing, scope)

    def __str__(self) -> str:
        return "of the chosen kind"


class Targeting(Filter, frozen=True):
    things: Things

    def matches(self, g: "World", thing: int, scope: Scope) -> bool:
        # A spell that is still being cast has its targets only in the scope at hand.
        cast = g.obj(thing).scope if g.obj(thing).zone == "stack" else scope
        targets = [one for slot in cast.targets.values() for one in slot] if cast else []
        return any(self.things.includes(g, one, scope) for one in targets)

    def __str__(self) -> str:
        return f"targeting {self.things}"


class InCombatWith(Filter, frozen=True):
    role: Literal["blocking", "blocked by", "attacking"]
    things: Things

    def matches(self, g: "World", thing: int, scope: Scope) -> bool:
        attacks = g.state.combat.attacks if g.state.combat else []
        # Only one that the words single out counts once it has left (CR 608.2h).
        pasts = {} if self.things.stands_for_several else g.state.past
        if self.role == "blocking":
            gone = [past.attack for past in pasts.values() if past.attack]
            others = [attack.attacker for attack in attacks + gone if thing in attack.blockers]
        elif attack := g.last_attack(thing):
            left = [gone for gone, past in pasts.items() if thing in past.blocked]
            others = attack.blockers + left if self.role == "blocked by" else [attack.target]
        else:
            others = []
        return any(self.things.includes(g, other, scope) for other in others)

    def __str__(self) -> str:
        return f"{self.role} {self.things}"


class Meets(Filter, frozen=True):
    """A condition about the thing itself, which the condition calls `Current`."""

    condition: Condition

    def matches(self, g: "World", thing: int, scope: Scope) -> bool:
        return all([self.condition.holds(g, scope) for _ in each([thing], scope)])  # noqa: C419

    def __str__(self) -> str:
        return f"where {self.condition}"
