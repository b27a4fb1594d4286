"""Abilities that are borrowed, denied for good, or had by each thing on its own terms."""

from msgspec import structs

from bot.engine.state import Change
from bot.engine.words.abilities import Continuous, Keyword, Static
from bot.engine.words.conditions import Negated
from bot.engine.words.effect import Ability
from bot.engine.words.filters import Not, OfChosen, Same
from bot.engine.words.groups import Objects
from bot.engine.words.node import Condition, Filter, Things
from bot.engine.words.statics import Modify
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.things import THIS, Any, Each, Host
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.abilities import paragraph
from bot.oracle.grammar.conditions import quality
from bot.oracle.grammar.groups import narrowed
from bot.oracle.grammar.rules import Parts, condition, objects, static, trait, traits
from bot.oracle.grammar.statics import of, stands
from bot.oracle.grammar.traits import modify, rule
from bot.oracle.instead import restates_a_part
from bot.oracle.marks import unsaid
from bot.oracle.parser import Rule

trait.add("has|have all activated abilities of _", objects, lambda them: modify(borrows=them))
trait.add(
    "lose(s) _ and can't have or gain _",
    lex.simple_keyword,
    lex.simple_keyword,
    lambda word, same: modify(Change(lose=(word,)), prevails=True) if word == same else None,
)
# The colour is the one chosen for the source, so the rule stays with the source.
trait.means(
    "has|have protection from the [last] chosen color",
    modify(grants=(Keyword("protection from the chosen color"),))
    + rule("protection", Any(Objects(None, (OfChosen(),)))),
)


def _sparing_itself(first: Ability) -> tuple[Ability, ...] | None:
    """CR 702.16n: the protection is from everything of that kind but the Aura."""
    if not isinstance(first, Static):
        return None
    parts = [one for part in first.parts for one in _protection_apart(part)]
    spared = tuple(
        structs.replace(part, against=Any(narrowed(part.against.group, Not(Same(THIS)))))
        if isinstance(part, GameRule) and isinstance(part.against, Any)
        else part
        for part in parts
    )
    return None if spared == first.parts else (structs.replace(first, parts=spared),)


def _protection_apart(part: Continuous) -> list[Continuous]:
    """As the Aura's own rule about its host, where it was granted to the host."""
    if not isinstance(part, Modify) or unsaid(part.what) != Host():
        return [part]
    statics = [one for one in part.grants if isinstance(one, Static)]
    rules = [one for granted in statics for one in granted.parts]
    if not all(isinstance(one, GameRule) and one.name == "protection" for one in rules):
        return [part]
    kept = structs.replace(part, grants=tuple(one for one in part.grants if one not in statics))
    return [kept, *(structs.replace(one, what=part.what) for one in rules)]


paragraph.add("_ . this effect doesn't remove ~ .", static, _sparing_itself)


def _each_that(them: Things, parts: Parts, test: Filter) -> Static | None:
    """ "Each land gets +2/+2 as long as it's a creature"."""
    if not isinstance(them, Each):
        return None
    return stands(of(structs.replace(them, group=narrowed(them.group, test)), parts))


static.add("_ _ as long as it _", objects, traits, quality, _each_that)

instead: Rule[tuple[Parts, Condition]] = Rule()
instead.add("it _ instead as long as _", traits, condition, lambda parts, test: (parts, test))
instead.add("if _ , it _ instead", condition, traits, lambda test, parts: (parts, test))


def _either(it: Things, usual: Parts, other: tuple[Parts, Condition]) -> tuple[Ability, ...] | None:
    parts, test = other
    if isinstance(it, Each) or restates_a_part(parts, usual):
        return None
    return stands(of(it, usual), Negated(test)), stands(of(it, parts), test)


paragraph.add("_ _ . _ .", objects, traits, instead, _either)
