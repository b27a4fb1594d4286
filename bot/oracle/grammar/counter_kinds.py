"""Counters by kind: one more of each, a choice between kinds, and tests for them."""

import re
from typing import ClassVar, Literal

from msgspec import structs

from bot.engine.actions.operations import add_counters, can_get, remove_counters
from bot.engine.asking import choose_number, choose_word
from bot.engine.effects.control import If, OneOf
from bot.engine.effects.permanents import PutCounters, RemoveCounters
from bot.engine.state import Scope, is_seat
from bot.engine.words.amounts import Count, CountersOn, X
from bot.engine.words.conditions import Compared, Matches
from bot.engine.words.effect import Aiming, Effect
from bot.engine.words.filters import ControlledBy, HasCounter, Meets
from bot.engine.words.groups import Objects
from bot.engine.words.node import ONE, Amount, Filter, Node, Num, Things, phrase
from bot.engine.words.targets import Target
from bot.engine.words.things import CURRENT, OPPONENTS, THIS, YOU, Any, Each
from bot.engine.words.triggers import Tally, When
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import compared, counted
from bot.oracle.grammar.conditions import simple, within
from bot.oracle.grammar.groups import narrowed, placed
from bot.oracle.grammar.permanents import CREATURES
from bot.oracle.grammar.rules import (
    action,
    count,
    for_each,
    objects,
    picked,
    recipient,
    sentence,
    singular,
)
from bot.oracle.grammar.sentences import body
from bot.oracle.grammar.suffixes import suffix
from bot.oracle.marks import SUBJECT, Rider, after, unsaid
from bot.oracle.parser import Maybe, Peek, Rule, series


def _bearers(g: World, things: Things, scope: Scope) -> list[int]:
    present = things.present(g, scope)
    return [t for t in present if is_seat(t) or g.obj(t).zone in ("battlefield", "exile")]


async def _one_more_or_fewer(g: World, scope: Scope, thing: int, kind: str) -> None:
    words = {"put": "Put another on", "remove": "Remove one"}
    text = f"{kind} counters on {g.name(thing)}:"
    if await choose_word(g, scope.you, text, words, "option", scope) == "put":
        await add_counters(g, [thing], kind, 1)
    else:
        await remove_counters(g, thing, kind, 1)


class EachKind(Effect, frozen=True):
    on: Things
    how: Literal["add one", "add or remove one", "double"]

    intent: ClassVar = "help"

    async def resolve(self, g: World, scope: Scope) -> bool:
        for thing in _bearers(g, self.on, scope):
            for kind, has in list(g.counters(thing).items()):
                if self.how == "add or remove one":
                    await _one_more_or_fewer(g, scope, thing, kind)
                else:
                    await add_counters(g, [thing], kind, has if self.how == "double" else 1)
        return True

    def __str__(self) -> str:
        return f"for each kind of counter on {self.on}, {self.how}"


class OneKind(Effect, frozen=True):
    on: Things

    async def resolve(self, g: World, scope: Scope) -> bool:
        for thing in _bearers(g, self.on, scope):
            if words := {kind: kind for kind in g.counters(thing)}:
                kind = await choose_word(g, scope.you, "which counter?", words, "counter", scope)
                await _one_more_or_fewer(g, scope, thing, kind)
        return True

    def __str__(self) -> str:
        return f"for one kind of counter on {self.on}, add or remove one"


body.add(
    "for each kind of counter on _ , give that permanent or player another counter of that kind",
    recipient,
    lambda on: EachKind(on, "add one") if isinstance(on, Target) else None,
)
body.add(
    "for each kind of counter on _ , put another counter of that kind on it or remove one from it",
    objects,
    lambda on: EachKind(on, "add or remove one"),
)
action.add(
    "double the number of each kind of counter on _", objects, lambda on: EachKind(on, "double")
)
sentence.add(
    "choose a counter on _ . remove that counter from that permanent or card "
    "or put another of those counters on it",
    objects,
    OneKind,
)


# A choice of kind

_one: Rule[str] = Rule()
_one.add("a|an _ counter", lex.counter_kind, str)
_kinds: Rule[tuple[str, ...]] = Rule()
_kinds.include(series(_one, "or"))
_kinds.add("a|an _ counter", series(lex.counter_kind, "or"), lambda kinds: kinds)
_kinds.add("a counter from among _", series(lex.counter_kind, "and"), lambda kinds: kinds)
action.add(
    "put [your choice of] _ on _",
    _kinds,
    objects,
    lambda kinds, on: (
        None
        if isinstance(on, Each)
        else OneOf(tuple(PutCounters(kind, ONE, on) for kind in kinds), labels=kinds)
    ),
)


class PutUpTo(Effect, frozen=True):
    kind: str
    most: Amount
    on: Things
    cap: int | None = None  # on how many it then has

    intent: ClassVar = "help"
    on_permanents: ClassVar = True

    async def resolve(self, g: World, scope: Scope) -> bool:
        for thing in filter(g.on_battlefield, self.on.present(g, scope)):
            most = self.most.value(g, scope)
            if self.cap is not None:
                most = min(most, self.cap - g.counters(thing).get(self.kind, 0))
            text = f"how many {self.kind} counters on {g.name(thing)}?"
            count = await choose_number(g, scope.you, text, 0, most, "counters", scope, most)
            await add_counters(g, [thing], self.kind, count)
        return True

    def __str__(self) -> str:
        cap = self.cap is not None and f"to no more than {self.cap} in all"
        return phrase(f"put up to {self.most} {self.kind} counter(s) on {self.on}", cap)


class _Cap(Rider, frozen=True):
    def amends(self, node: Node) -> Node | None:
        if isinstance(node, PutUpTo) and node.kind == self.text and unsaid(node.on) == THIS:
            return structs.replace(node, cap=getattr(self.amount, "number", None))
        return None


action.add(
    "put up to _ _ counters on _",
    count,
    lex.counter_kind,
    objects,
    lambda n, kind, on: PutUpTo(kind, n, on),
)
sentence.add(
    "this ability can't cause the total number of _ counters on ~ to be greater than _",
    lex.counter_kind,
    lex.number,
    lambda kind, most: _Cap("cap", amount=Num(most), text=kind),
)


class MoveAll(Effect, frozen=True):
    """CR 122.5."""

    source: Things
    onto: Things
    kind: str = ""  # every kind, if empty

    on_permanents: ClassVar = True

    def aim(self, target: Target) -> Aiming:
        return Aiming(target, "help" if target == self.onto else "harm")

    async def resolve(self, g: World, scope: Scope) -> bool:
        onto = list(filter(g.on_battlefield, self.onto.present(g, scope)))[:1]
        moved: dict[str, int] = {}
        for thing in filter(g.on_battlefield, self.source.present(g, scope)) if onto else ():
            for kind, has in list(g.counters(thing).items()):
                if self.kind in ("", kind) and thing not in onto and can_get(g, onto[0], kind):
                    moved[kind] = moved.get(kind, 0) + await remove_counters(g, thing, kind, has)
        for kind, total in moved.items():
            await add_counters(g, onto, kind, total)
        return bool(moved)

    def __str__(self) -> str:
        return phrase("move all", self.kind, f"counters from {self.source} onto {self.onto}")


def _move_all(kind: str | None, source: Things, onto: Things) -> Effect | None:
    return None if isinstance(onto, Each) else MoveAll(source, onto, kind or "")


action.add(
    "move all _ counters from _ onto _", Maybe(lex.counter_kind), objects, objects, _move_all
)


# Tests and counts


class JustGot(Filter, frozen=True):
    kind: str

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        since = g.state.history[g.resolving_from :]
        put = (e for e in since if (e.kind, e.word) == ("counters", self.kind) and e.amount > 0)
        return any(event.obj == thing for event in put)

    def __str__(self) -> str:
        return f"given a {self.kind} counter by this"


class KindsOfCounter(Amount, frozen=True):
    things: Things

    def value(self, g: World, scope: Scope) -> int:
        return len({kind for thing in self.things.known(g, scope) for kind in g.counters(thing)})

    def __str__(self) -> str:
        return f"(the number of kinds of counter on {self.things})"


suffix.add("that had a|an _ counter put on it this way", lex.counter_kind, JustGot)
suffix.add("that has|have a|an _ counter on it|them", lex.counter_kind, HasCounter)
suffix.add(
    "with _ or more _ counters on it|them",
    lex.number,
    Maybe(lex.counter_kind),
    lambda n, kind: (
        Meets(Compared(CountersOn(CURRENT, kind or ""), ">=", Num(n))) if n > 1 else None
    ),
)
suffix.add(
    "that you 've put one or more _ counters on this turn",
    lex.counter_kind,
    lambda kind: Meets(
        Compared(Tally(When("counters", what=CURRENT, word=kind, by=YOU)), ">=", ONE)
    ),
)
counted.add("[different] kind(s) of counter(s) among|on _", objects, KindsOfCounter)
counted.add(
    "_ counter(s) your opponents have",
    lex.counter_kind,
    lambda kind: CountersOn(Each(OPPONENTS), kind),
)
counted.add(
    "_ counter you 've put on creatures under your control this turn",
    lex.counter_kind,
    lambda kind: Tally(When("counters", what=Any(CREATURES), who=YOU, word=kind, by=YOU), True),
)
simple.add(
    "there is _ _",
    compared,
    counted,
    lambda b, n: within(n, b) if isinstance(n, CountersOn) else None,
)
simple.add(
    "a|an _ has a|an _ counter on it",
    singular,
    lex.counter_kind,
    lambda group, kind: (
        Compared(Count(Each(narrowed(group, HasCounter(kind)))), ">=", ONE)
        if placed(group)
        else None
    ),
)
_paid_in_counters = Peek(
    lambda text, at: (
        True if re.search(r"Remove X [^:]*counters[^:]*:", text.between(0, at)) else None
    )
)
for_each.add("counter removed _", _paid_in_counters, lambda _: X())
sentence.add(
    "if _ had counters on it , put that many _ counters or _ counters on _",
    objects,
    lex.counter_kind,
    lex.counter_kind,
    picked,
    lambda it, a, b, on: If(
        Matches(it, HasCounter()),
        OneOf(tuple(PutCounters(kind, CountersOn(it), on) for kind in (a, b)), labels=(a, b)),
    ),
)
action.add(
    "lose(s) all _ counters _",
    lex.counter_kind,
    after,
    lambda kind, at: RemoveCounters(kind, None, SUBJECT, at),
)

simple.add(
    "a|an _ counter was removed from a permanent you controlled this turn",
    lex.counter_kind,
    lambda kind: Compared(
        Tally(
            When(
                "counters",
                what=Any(Objects("battlefield", (ControlledBy(YOU),))),
                word=kind,
                removed=True,
            )
        ),
        ">=",
        ONE,
    ),
)
