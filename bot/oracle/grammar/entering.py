"""How permanents enter: "enters tapped", "enters with counters"."""

from bot.engine.effects.control import If, May
from bot.engine.effects.lasting import Apply
from bot.engine.effects.permanents import PutCounters, Tap
from bot.engine.effects.tokens import EnterAsCopy
from bot.engine.state import Change
from bot.engine.words.abilities import Static
from bot.engine.words.amounts import ManaSpent
from bot.engine.words.conditions import Matches, Negated
from bot.engine.words.effect import Effect
from bot.engine.words.filters import CastWith
from bot.engine.words.node import Condition, Things, holds_a
from bot.engine.words.replacements import as_enters
from bot.engine.words.things import CURRENT, THIS, Chosen
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import times
from bot.oracle.grammar.copying import excepted
from bot.oracle.grammar.groups import placed
from bot.oracle.grammar.permanents import batch
from bot.oracle.grammar.rules import (
    Noun,
    amount,
    clause,
    condition,
    for_each,
    granted,
    noun,
    objects,
    static,
    traits,
)
from bot.oracle.grammar.statics import of
from bot.oracle.grammar.traits import gains
from bot.oracle.joining import in_turn, with_x
from bot.oracle.parser import Maybe, Peek, Rule, one_of, some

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
    lambda test, what: enters(THIS, what, test) if holds_a(test, ManaSpent) else None,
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
