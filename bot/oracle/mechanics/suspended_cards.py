"""Suspended cards, as things that other cards act on (CR 702.62b)."""

from bot.engine.words.filters import HasCounter, HasKeyword
from bot.engine.words.groups import Objects, Union
from bot.engine.words.node import Group
from bot.oracle.grammar import nouns
from bot.oracle.grammar.groups import narrowed, zones_of
from bot.oracle.grammar.references import nouns as pronoun_nouns
from bot.oracle.grammar.rules import Noun, noun
from bot.oracle.grammar.suffixes import suffix
from bot.oracle.parser import Maybe, Rule

_SUSPENDED = Objects("exile", (HasKeyword("suspend"), HasCounter("time")))

_card: Rule[Group] = Rule()
_card.add(
    "suspended card _", Maybe(suffix), lambda part: narrowed(_SUSPENDED, *filter(None, [part]))
)

noun.add("_", _card, lambda group: Noun(group, False))
noun.add(
    "_ or _",
    nouns.plain,
    _card,
    lambda it, cards: (
        Noun(Union((it.group, cards)), False)
        if zones_of(it.group) == {"battlefield"} and not it.plural
        else None
    ),
)
pronoun_nouns.means("permanent or card", "card")
