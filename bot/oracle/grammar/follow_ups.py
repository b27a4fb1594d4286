"""A static ability's later sentences, which are about what its first one changed."""

from bot.engine.words.abilities import Static
from bot.engine.words.amounts import Count
from bot.engine.words.conditions import Compared, Matches, Negated
from bot.engine.words.effect import Ability
from bot.engine.words.filters import ControlledBy, Shares
from bot.engine.words.groups import Objects
from bot.engine.words.node import ONE, Condition, Group, Num, holds_a
from bot.engine.words.statics import Modify
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.things import THIS, YOU, Any, Each
from bot.oracle.grammar import conditions
from bot.oracle.grammar.abilities import paragraph
from bot.oracle.grammar.groups import CREATURE, narrowed
from bot.oracle.grammar.rules import Parts, condition, singular, static, traits
from bot.oracle.grammar.statics import of, standings, stands
from bot.oracle.marks import SUBJECT, Pronoun, Subject, about
from bot.oracle.parser import Peek, Rule, sequence


def _otherwise(first: Ability, parts: Parts) -> tuple[Ability, ...] | None:
    if not isinstance(first, Static) or not first.condition:
        return None
    return first, stands(parts, Negated(first.condition))


_named = Peek(lambda text, at: True if text.words[at : at + 1] == ["~"] else None)
paragraph.add(
    "_ . otherwise , _ _ .", static, _named, standings, lambda it, _, parts: _otherwise(it, parts)
)

_test: Rule[Condition] = Rule()
_test.add("it _", conditions.quality, lambda part: Matches(SUBJECT, part))
_test.add("_", condition, lambda test: None if holds_a(test, Pronoun) else test)
_further: Rule[Static] = Rule()
_further.add("it|they _ as long as _ .", traits, _test, Static)
_further.add("as long as _ , it|they _ .", _test, traits, lambda test, parts: Static(parts, test))


def _more_at_times(first: Ability, more: tuple[Static, ...]) -> tuple[Ability, ...] | None:
    if not isinstance(first, Static) or first.condition or not isinstance(first.parts[0], Modify):
        return None
    it = first.parts[0].what
    if isinstance(it, Each) and any(
        one.condition and holds_a(one.condition, Subject) for one in more
    ):
        return None
    return first, *(about(one, it) for one in more)


paragraph.add("_ . _", static, sequence(_further), _more_at_times)


def _the_only_one(group: Group, parts: Parts) -> Static:
    yours = Each(narrowed(group, ControlledBy(YOU)))
    return Static(of(yours, parts), Compared(Count(yours), "==", ONE))


static.add(
    "as long as you control exactly one _ , that creature _",
    singular,
    traits,
    lambda group, parts: _the_only_one(group, parts) if CREATURE in group.children() else None,
)
_TWINS = Objects("battlefield", (Shares("name", THIS),))
static.add(
    "if there are exactly two permanents named ~ on the battlefield , "
    'the " legend rule " doesn\'t apply to them',
    lambda: Static(
        (GameRule(Any(_TWINS), "may have a twin"),), Compared(Count(Each(_TWINS)), "==", Num(2))
    ),
)
