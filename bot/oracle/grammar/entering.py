"""How permanents enter: "enters tapped", "enters with counters"."""

import re
from itertools import combinations

from msgspec import structs

from bot.engine.effects.cards import Move
from bot.engine.effects.control import ForEach, If, IfDone, May, OneOf, Seq
from bot.engine.effects.copying import BecomeCopy
from bot.engine.effects.lasting import Apply
from bot.engine.effects.permanents import PutCounters, Tap
from bot.engine.effects.tokens import EnterAsCopy
from bot.engine.state import Change, Scope
from bot.engine.words.abilities import Static
from bot.engine.words.amounts import ManaSpent, Plus, X
from bot.engine.words.conditions import Matches, Negated
from bot.engine.words.effect import Effect
from bot.engine.words.filters import CastWith, ControlledBy, Not, Same
from bot.engine.words.node import ONE, Condition, Node, Things, holds_a
from bot.engine.words.replacements import as_enters
from bot.engine.words.things import CURRENT, THIS, YOU, Any, Chosen, Each, Named
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import times
from bot.oracle.grammar.copying import excepted
from bot.oracle.grammar.groups import narrowed, placed
from bot.oracle.grammar.permanents import batch
from bot.oracle.grammar.rules import (
    Noun,
    Parts,
    amount,
    clause,
    condition,
    count,
    deed,
    duration,
    for_each,
    granted,
    noun,
    objects,
    sentence,
    singular,
    static,
    traits,
)
from bot.oracle.grammar.statics import of
from bot.oracle.grammar.suffixes import suffix
from bot.oracle.grammar.traits import ADDS_TYPES, extra, gains, identity, modify, takes_shape
from bot.oracle.joining import in_turn, with_x
from bot.oracle.marks import SUBJECT, Rider, here
from bot.oracle.parser import Maybe, Peek, Rule, Span, one_of, series, some

arrival: Rule[Effect] = Rule()
arrival.means("tapped", Tap(CURRENT))
arrival.add(
    "with _ on it|them",
    some(batch, "and"),
    lambda found: in_turn(tuple(PutCounters(kind, n, CURRENT) for n, kind in found)),
)
arrival.add(
    "with _ on it|them for each _",
    batch,
    for_each,
    lambda it, n: PutCounters(it[1], times(it[0], n), CURRENT),
)
arrival.add(
    "with a number of _ counters on it equal to _",
    lex.counter_kind,
    amount,
    lambda kind, n: PutCounters(kind, n, CURRENT),
)
arrival.add(
    "with _ on it plus _ on it for each _",
    batch,
    batch,
    for_each,
    lambda first, more, n: (
        PutCounters(first[1], Plus(first[0], times(more[0], n)), CURRENT)
        if first[1] == more[1]
        else None
    ),
)
arrivals: Rule[Effect] = Rule()
arrivals.include(arrival)
arrivals.add("tapped [and] _", arrival, lambda rest: in_turn((Tap(CURRENT), rest)))
arrivals.add(
    "_ and with _",
    arrival,
    granted,
    lambda first, abilities: in_turn((first, Apply(of(CURRENT, gains(abilities))))),
)
arrivals.add("_ , where x is _", arrival, amount, with_x)


def enters(it: Things, what: Effect, test: Condition | None = None) -> Static:
    return Static((as_enters(If(test, what) if test else what, it),))


as_it_enters = Peek(lambda text, _: True if text.words[:3] == ["as", "~", "enters"] else None)
clause.add("_ it enters tapped", as_it_enters, lambda _: Tap(THIS))
static.add(
    "~ escapes _", arrivals, lambda what: enters(THIS, what, Matches(THIS, CastWith("escape")))
)
static.add("_ enter(s) _", objects, arrivals, enters)
static.add("_ enter(s) _ if _", objects, arrivals, condition, enters)
static.add(
    "_ enter(s) _ unless _",
    objects,
    arrivals,
    condition,
    lambda it, what, test: enters(it, what, Negated(test)),
)
static.add(
    "if _ , it enters _",
    condition,
    arrivals,
    lambda test, what: enters(THIS, what, test) if holds_a(test, (ManaSpent, X)) else None,
)
static.add(
    "if _ , _ enters _", condition, objects, arrivals, lambda test, it, what: enters(it, what, test)
)


def _as_a_copy(tapped: bool | None, it: Noun, change: Change | None) -> Effect | None:
    copy = EnterAsCopy(Chosen(it.group), change or Change())
    what = in_turn((copy, Tap(CURRENT))) if tapped else copy
    return May(what, question="enter as a copy") if placed(it.group) else None


as_a_copy: Rule[Effect] = Rule()
as_a_copy.add(
    "you may have ~ enter _ as a copy of a|an|any _ _",
    Maybe(one_of({"tapped": True})),
    noun,
    Maybe(excepted),
    _as_a_copy,
)
static.add("_", as_a_copy, lambda what: enters(THIS, what))
static.add("if _ , _", condition, as_a_copy, lambda test, what: enters(THIS, what, test))


static.add(
    "~ enters tapped and _",
    traits,
    lambda parts: Static((as_enters(Tap(CURRENT)), *of(THIS, parts))),
)

# A second sentence of "As ~ enters, …" that refers to the first. Any other stands by itself.
_refers_back = Peek(
    lambda text, _: (
        re.match(r"As ~ enters, .*\. (If you do|.*(this way|that player|that many))", text.source)
        and True
    )
)
clause.add("_ ~ enters _", _refers_back, arrivals, lambda _, what: what)

# What another spell or ability says of it

_as_told: Rule[Effect] = Rule()
_as_told.add("_", arrival, lambda what: what if isinstance(what, PutCounters) else None)


class EntersSo(Rider, frozen=True):
    def amends(self, node: Node) -> Node | None:
        if not isinstance(node, Move) or node.dest != "battlefield" or node.enters_as:
            return None
        assert self.effect
        each = ForEach(Named(node.label), self.effect)
        return structs.replace(node, enters_as=each) if node.label else None


sentence.add(
    "if a|an _ enters this way , it enters _",
    singular,
    _as_told,
    lambda group, what: EntersSo("enters", If(Matches(CURRENT, group), what)),
)
sentence.add(
    "if _ , that creature enters _",
    condition,
    _as_told,
    lambda test, what: EntersSo("enters", If(test, what)),
)
clause.add(
    "_ enter _ this turn",
    objects,
    arrivals,
    lambda them, what: (
        Apply((as_enters(what, Any(them.group)),), "end of turn")
        if isinstance(them, Each)
        else None
    ),
)

# "As ~ enters, it becomes your choice of …"

_form: Rule[Parts] = Rule()
_form.add("_", lex.size, lambda it: modify(base_power=it.power, base_toughness=it.toughness))
_form.add(
    "_ _", identity, Maybe(extra), lambda it, more: takes_shape(it, (more or (),), ADDS_TYPES)
)
_forms = series(Span(_form), "or")


def _one_of_them(forms: tuple[tuple[Parts, str], ...]) -> Effect:
    return OneOf(tuple(Apply(parts) for parts, _ in forms), labels=tuple(w for _, w in forms))


deed.add("becomes your choice of _ in addition to its other types", _forms, _one_of_them)
deed.add(
    "becomes your choice of _",
    _forms,
    lambda forms: _one_of_them(forms) if all(" " not in words for _, words in forms) else None,
)

static.add(
    "as long as _ , _ enter(s) _",
    condition,
    objects,
    arrivals,
    lambda test, them, what: (
        Static((as_enters(what, them),), test) if isinstance(them, Each) else None
    ),
)
batch.add("an additional _ _ counters", count, lex.counter_kind, lambda n, kind: (n, kind))
_while_entering = Peek(lambda text, at: "enters" in text.words[:at] or None)
suffix.add("_ you already control", _while_entering, lambda _: ControlledBy(YOU))
arrival.add(
    "with your choice of two different counters on it from among _",
    series(lex.counter_kind, "and"),
    lambda kinds: OneOf(
        tuple(
            Seq(tuple(PutCounters(kind, ONE, CURRENT) for kind in pair))
            for pair in combinations(kinds, 2)
        ),
        labels=tuple(map(" and ".join, combinations(kinds, 2))),
    ),
)
as_a_copy.add(
    "you may have ~ enter as a copy of a|an|any _ , except it enters _",
    noun,
    _as_told,
    lambda it, more: (
        IfDone(May(EnterAsCopy(Chosen(it.group), Change()), question="enter as a copy"), more)
        if placed(it.group)
        else None
    ),
)


class StayUntapped(Effect, frozen=True):
    """As it enters, after its own abilities have had their say."""

    async def resolve(self, g: World, scope: Scope) -> bool:
        for thing in CURRENT.present(g, scope):
            g.obj(thing).tapped = False
        return True

    def __str__(self) -> str:
        return "it is untapped"


static.add("_ enter(s) untapped", objects, lambda it: enters(it, StayUntapped()))

arrival.add(
    "with _ on it for each _ and _ on it for each _",
    batch,
    for_each,
    batch,
    for_each,
    lambda a, m, b, n: Seq(
        tuple(
            PutCounters(kind, times(each, count), CURRENT)
            for (each, kind), count in ((a, m), (b, n))
        )
    ),
)
arrival.add(
    "with a number of additional _ counters on it equal to _",
    lex.counter_kind,
    amount,
    lambda kind, n: PutCounters(kind, n, CURRENT),
)
arrival.add(
    "with a number of _ counters on him|her equal to _",
    lex.counter_kind,
    amount,
    lambda kind, n: PutCounters(kind, n, CURRENT),
)
clause.add(
    "this turn , _ enter(s) _",
    objects,
    arrivals,
    lambda them, what: (
        Apply((as_enters(what, them),), "end of turn") if isinstance(them, Each) else None
    ),
)
deed.add(
    "become(s) a copy of _ any _ _ _",
    here,
    singular,
    Maybe(duration),
    Maybe(excepted),
    lambda at, group, until, change: (
        BecomeCopy(
            SUBJECT,
            Chosen(narrowed(group, Not(Same(THIS))), label=at),
            change or Change(),
            until or "forever",
        )
        if placed(group)
        else None
    ),
)
