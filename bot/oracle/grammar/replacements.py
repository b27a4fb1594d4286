"""Replacement effects: "if … would …, … instead". Those for damage are in `prevention`."""

from collections.abc import Callable

from msgspec import structs

from bot.engine.actions.destroying import regeneration
from bot.engine.effects.cards import Move
from bot.engine.effects.control import May
from bot.engine.effects.lasting import Apply
from bot.engine.effects.library import Show
from bot.engine.effects.permanents import PutCounters
from bot.engine.state import Zone
from bot.engine.words.amounts import EventAmount, Half, Plus, Times
from bot.engine.words.conditions import Compared
from bot.engine.words.effect import Effect
from bot.engine.words.groups import Objects, Players, Union
from bot.engine.words.node import ZERO, Amount, Condition, Node, Num, Things, rebuilt
from bot.engine.words.replacements import Keep, Replace, Resize, SendTo, Skip, Would
from bot.engine.words.things import THIS, YOU, Any, FromEvent
from bot.engine.words.triggers import Tally, When
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.clauses import orders
from bot.oracle.grammar.groups import SPELL
from bot.oracle.grammar.periods import period
from bot.oracle.grammar.rules import Parts, any_player, clause, condition, state, tested, whose
from bot.oracle.grammar.sentences import full
from bot.oracle.grammar.tokens import made as tokens
from bot.oracle.grammar.tokens import token
from bot.oracle.joining import in_turn, steps
from bot.oracle.marks import Pronoun, ThatMany, about, here, unsaid
from bot.oracle.parser import Maybe, Parser, Peek, Rule, Span, one_of

THAT_MUCH = EventAmount()


def with_that_much(effect: Effect) -> Effect:
    """In place of an event, "that many" is the event's amount."""

    def swap(node: Node) -> Node:
        return THAT_MUCH if isinstance(node, ThatMany) and not node.verb else rebuilt(node, swap)

    return rebuilt(effect, swap)


# What is done in an event's place. Its pattern is filled in later.
_ANYTHING = Would("say")


def _in_its_place(what: Effect) -> Replace | None:
    """If "you may … instead" is declined, the event happens as it would have."""
    if isinstance(what, May) and what.who == YOU:
        return Replace(_ANYTHING, Skip(), with_that_much(what.effect), what.question)
    return None if isinstance(what, May) else Replace(_ANYTHING, Skip(), with_that_much(what))


otherwise: Rule[Replace] = Rule()
otherwise.add("_ instead", full, _in_its_place)
# In "instead A, then B", B is part of what is done instead.
_all_of_it = Peek(lambda text, at: text.words[at : at + 1] not in ([","], ["and"]) or None)
otherwise.add("instead _ _", full, _all_of_it, lambda what, _: _in_its_place(what))
otherwise.add(
    "you may instead _",
    Span(orders),
    lambda it: Replace(_ANYTHING, Skip(), with_that_much(about(it[0], YOU)), it[1]),
)


def in_place_of(would: Would, found: Replace) -> Replace:
    return structs.replace(found, would=would)


def replaces(
    event: Parser[Would], result: Parser[Replace], join: Callable[[Would, Replace], Replace | None]
) -> None:
    """Adds "if EVENT, RESULT", with the conditions and durations that can go with it."""

    def standing(would: Would, found: Replace, test: Condition | None = None) -> Parts | None:
        if test and would.provided:
            return None
        whole = join(structs.replace(would, provided=test or would.provided), found)
        return whole and (whole,)

    def today(would: Would, found: Replace, once: bool = False) -> Effect | None:
        whole = join(would, found)
        return whole and Apply((structs.replace(whole, once=once),), "end of turn")

    state.add("if _ , _", event, result, standing)
    state.add("if _ while _ , _", event, condition, result, lambda e, c, r: standing(e, r, c))
    state.add("if _ during _ , _", event, period, result, lambda e, c, r: standing(e, r, c))
    clause.add("if _ this turn , _", event, result, today)
    clause.add("the next time _ this turn , _", event, result, lambda e, r: today(e, r, once=True))


def resized(amount: Amount) -> Replace:
    return Replace(_ANYTHING, Resize(amount))


multiple = one_of({"twice|double": 2, "three times": 3, "triple": 3})
change: Rule[int] = Rule()
change.add("plus _", lex.number, int)
change.add("minus _", lex.number, lambda n: -n)
more_or_less: Rule[Amount] = Rule()
more_or_less.add("_ that many|much", multiple, lambda n: Times(Num(n), THAT_MUCH))
more_or_less.add("that many|much _", change, lambda n: Plus(THAT_MUCH, Num(n)))


def so_many(noun: str) -> Rule[Amount]:
    """ "Twice that much life", "that many cards plus four"."""
    rule: Rule[Amount] = Rule()
    rule.add(f"_ {noun}", more_or_less, lambda n: n)
    rule.add(f"that many|much {noun} _", change, lambda n: Plus(THAT_MUCH, Num(n)))
    return rule


same_player = one_of({"you": "you", "they": "they", "that player": "they"})


def is_same(word: str, who: Things | None) -> bool:
    return (word == "you") == (who == YOU)


# Changing zones

graveyard: Rule[Would] = Rule()
graveyard.means("a graveyard", Would("move", dest="graveyard"))
graveyard.add("_ graveyard", whose, lambda who: Would("move", whom=who, dest="graveyard"))
origin: Rule[Zone | str] = one_of({"from anywhere": "", "from the battlefield": "battlefield"})
moving: Rule[Would] = Rule()
moving.add(
    "_ would die", tested, lambda it: Would("move", it, None, None, "battlefield", "graveyard")
)
moving.add(
    "_ would be put into _ _",
    tested,
    graveyard,
    origin,
    lambda it, would, zone: structs.replace(would, what=it, origin=zone),
)
moving.add(
    "_ would be put into a graveyard",
    tested,
    lambda it: (
        Would("move", it, origin="battlefield", dest="graveyard")
        if it.zones() == {"battlefield"}
        else None
    ),
)
moving.add(
    "_ a card or token would be put into _ from anywhere",
    here,
    graveyard,
    lambda at, would: structs.replace(would, what=Any(Objects(None, (SPELL,)), at)),
)


def _sent_elsewhere(would: Would, found: Replace) -> Replace | None:
    """ "Exile it instead" is the same move, to another place (CR 614.6)."""
    assert found.then
    first, *rest = steps(found.then)
    if isinstance(first, Show) and first.to_all and rest and _is_it(first.what, would):
        first, *rest = *rest, Show(FromEvent("obj"), to_all=True)
    if not isinstance(first, Move) or not _is_it(first.what, would):
        return None
    plain = Move(first.what, first.dest, who=first.who, label=first.label)
    extras = {
        name: getattr(first, name) for name in ("position", "shuffled", "counters", "how_many")
    }
    if structs.replace(plain, **extras) != first or first.dest == "battlefield":
        return None
    if first.position < -1:
        return None
    if first.how_many:
        rest.insert(0, PutCounters(first.counters, first.how_many, FromEvent("obj")))
    how = SendTo(first.dest, first.position, first.shuffled)
    return Replace(would, how, in_turn(tuple(rest)) if rest else None, found.question)


def _is_it(things: Things, would: Would) -> bool:
    if isinstance(things, Pronoun):
        return things.form in ("it", "that")
    return unsaid(things) == unsaid(would.what) == THIS


replaces(moving, otherwise, _sent_elsewhere)
state.add(
    "if _ would leave the battlefield , exile it instead of putting it anywhere else",
    tested,
    lambda it: (Replace(Would("move", it, origin="battlefield"), SendTo("exile")),),
)
state.means("if ~ would be destroyed , regenerate it", (regeneration(uses_shield=False),))

# Life and milling


def _more_for_player(verb: str, noun: str, event: str, would: Would) -> None:
    happening: Rule[Would] = Rule()
    happening.add(
        f"_ would {verb} {event}", any_player, lambda who: structs.replace(would, who=who)
    )
    result: Rule[Replace] = Rule()
    result.add(
        f"_ {verb}(s) _ instead",
        same_player,
        so_many(noun),
        lambda who, n: Replace(Would("say", word=who), Resize(n)),
    )
    result.add(
        f"_ {verb}(s) no {noun} instead", same_player, lambda who: Replace(Would("say", word=who))
    )
    replaces(
        happening,
        result,
        lambda would, it: (
            in_place_of(would, it) if is_same(str(it.would.word), would.who) else None
        ),
    )


_more_for_player("gain", "life", "life", Would("gain life"))
_more_for_player("lose", "life", "life", Would("lose life"))
_more_for_player("mill", "cards", "one or more cards", Would("mill"))

# Counters

counters: Rule[str] = Rule()
counters.add("_ counters", lex.counter_kind, str)
counters.means("counters", "")
counters.means("of each of those kinds of counters", "")
counters.means("of those counters", "")
putter: Rule[Would] = Rule()
putter.add("_", any_player, lambda who: Would("counters", who=who))
putter.means("an effect", Would("counters", origin="effect"))
it = one_of({"it": "", "that creature|permanent": "", "that permanent or player": ""})
how_many: Rule[tuple[Amount, str]] = Rule()
how_many.add("_ _", more_or_less, counters, lambda n, kind: (n, kind))
how_many.add("that many _ _", counters, change, lambda kind, n: (Plus(THAT_MUCH, Num(n)), kind))
how_many.add("half that many _", counters, lambda kind: (Half(THAT_MUCH, False), kind))
more_counters: Rule[Replace] = Rule()
for template in ("_ are put on _ instead", "[it|they] put(s) _ on _ instead [, rounded down]"):
    more_counters.add(
        template,
        how_many,
        it,
        lambda n, _: Replace(Would("counters", word=n[1] or None), Resize(n[0])),
    )
_BEARERS = Any(Union((Objects("battlefield"), Players())))
countering: Rule[Would] = Rule()
countering.add(
    "one or more _ would be put on _",
    counters,
    tested,
    lambda kind, on: Would("counters", on, word=kind or None),
)
countering.add(
    "_ would put one or more _ on _",
    putter,
    counters,
    tested,
    lambda would, kind, on: structs.replace(would, what=on, word=kind or None),
)
countering.add(
    "_ would put one or more _ on a permanent or player",
    putter,
    counters,
    lambda would, kind: structs.replace(would, what=_BEARERS, word=kind or None),
)
replaces(
    countering,
    more_counters,
    lambda would, found: in_place_of(would, found) if found.would.word == would.word else None,
)

# Tokens

of_kind: Rule[str] = Rule()
of_kind.include(lex.subtype, one_of({"creature": "Creature", "artifact": "Artifact"}))
under = one_of({"under your control": YOU})
creating: Rule[Would] = Rule()
for template in (
    "one or more _ tokens would be created _",
    "an effect would create one or more _ tokens _",
):
    creating.add(
        template, Maybe(of_kind), Maybe(under), lambda k, who: Would("tokens", who=who, word=k)
    )
creating.add(
    "you would create one or more _ tokens",
    Maybe(of_kind),
    lambda k: Would("tokens", who=YOU, word=k),
)
made: Rule[Replace] = Rule()
made.add("_ of those tokens", more_or_less, resized)
made.add(
    "those tokens plus _",
    tokens,
    lambda it: Replace(_ANYTHING, Keep(), with_that_much(about(it, YOU))),
)
made.add(
    "those tokens plus an additional _",
    token,
    lambda it: Replace(_ANYTHING, Keep(), about(it, YOU)),
)
made.add("_", tokens, lambda it: Replace(_ANYTHING, Skip(), with_that_much(about(it, YOU))))
more_tokens: Rule[Replace] = Rule()
for template in ("_ are created instead", "it creates _ instead", "instead create _"):
    more_tokens.add(template, made, lambda found: found)
replaces(
    creating,
    more_tokens,
    lambda would, it: None if it.then and would.who != YOU else in_place_of(would, it),
)
_NONE_YET = Compared(Tally(When("move", who=YOU, word="create")), "==", ZERO)
state.add(
    "the first time you would create one or more tokens each turn , _",
    otherwise,
    lambda found: (in_place_of(Would("tokens", who=YOU, provided=_NONE_YET), found),),
)
