"""Lists that run on: four targets, a choice of costs, a choice of sentences."""

import re

from bot.engine.costs.kinds import Counters, Either, Mana, TapSelf
from bot.engine.effects.control import OneOf, Repeat
from bot.engine.effects.lasting import Apply
from bot.engine.effects.modes import VariableModes
from bot.engine.effects.permanents import Proliferate, PutCounters
from bot.engine.words.amounts import X
from bot.engine.words.effect import Effect
from bot.engine.words.filters import AnyOf, Colored, Is, Not
from bot.engine.words.node import ONE
from bot.engine.words.things import YOU, Both
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar import modes
from bot.oracle.grammar.abilities import activated, paragraph
from bot.oracle.grammar.choices import led, one_lot
from bot.oracle.grammar.clauses import orders
from bot.oracle.grammar.costs import act, own
from bot.oracle.grammar.groups import any_of
from bot.oracle.grammar.references import hosts, possessor
from bot.oracle.grammar.rules import action, clause, count, described, effect, picked, sentence
from bot.oracle.grammar.sentences import body, sentences
from bot.oracle.grammar.suffixes import last_suffix, suffix
from bot.oracle.marks import Pronoun, about, here
from bot.oracle.parser import Peek, Span, series, some

picked.add(
    "_ , _ , _",
    one_lot,
    led,
    series(led, "and"),
    lambda a, b, rest: Both((a, b, *rest)) if len(rest) > 2 else None,
)
picked.add("_ , _ , _ , and _", one_lot, led, led, led, lambda *four: Both(four))
described.add(
    "a|an _ , a|an _ , or a|an _",
    lex.subtype,
    lex.subtype,
    lex.subtype,
    lambda *kinds: AnyOf(tuple(map(Is, kinds))),
)
last_suffix.add(
    "except for _",
    some(lex.card_types, "and"),
    lambda kinds: Not(any_of(tuple(map(Is, kinds)))),
)
suffix.means("that are one or more colors", Not(Colored("colorless")))
hosts.means("artifact creature", "creature")
paragraph.add(
    "_ , {t} or _ , {t} : _",
    lex.mana,
    lex.mana,
    effect,
    lambda a, b, what: tuple(activated((Mana(mana), TapSelf()), what) for mana in (a, b)),
)
act.add(
    "remove a|an _ counter or a|an _ counter from _",
    lex.counter_kind,
    lex.counter_kind,
    own,
    lambda a, b, on: Either(tuple(Counters(kind, ONE, True, on) for kind in (a, b))),
)


def _counter_or_ability(first: tuple[Effect, str], second: tuple[Effect, str]) -> Effect | None:
    put, gain = about(first[0], YOU), second[0]
    if not isinstance(put, PutCounters) or not isinstance(gain, Apply | OneOf):
        return None
    if isinstance(gain, OneOf):
        return OneOf((put, *gain.options), labels=(first[1], *gain.labels))
    return OneOf((put, gain), labels=(first[1], second[1]))


_of_that = Peek(lambda text, at: True if text.words[at : at + 1] == ["that"] else None)
body.add(
    "_ or _ _", Span(orders), _of_that, Span(clause), lambda a, _, b: _counter_or_ability(a, b)
)
effect.add("repeat the following process _ times . _", count, sentences, Repeat)
action.means("proliferate again", Proliferate())
sentence.add("then , _", sentence, lambda what: what)
effect.add(
    "choose up to x — _",
    modes.modes,
    lambda found: VariableModes(
        tuple(what for what, _ in found), 0, 0, labels=tuple(words for _, words in found), limit=X()
    ),
)
_a_creature_and_another_kind = Peek(
    lambda text, _: (
        re.search(r"Choose target creature( you control)? and target [A-Z]", text.source) and True
    )
)
possessor.add(
    "_ the chosen creature _",
    here,
    _a_creature_and_another_kind,
    lambda at, _: Pronoun(at, "that", "creature"),
)
