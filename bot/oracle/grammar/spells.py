"""Countering and copying spells and abilities, and changing their targets."""

from bot.engine.effects.control import Repeat
from bot.engine.effects.retargeting import (
    AbilityOfKind,
    ChangeTargets,
    FromSource,
    HasOneTarget,
    JustActivated,
)
from bot.engine.effects.spells import Cascade, CopySpell, Counter
from bot.engine.words.abilities import Static
from bot.engine.words.filters import AllOf, AnyOf, ControlledBy
from bot.engine.words.groups import Objects
from bot.engine.words.node import Amount, Filter, Num, Things, holds_a
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.targets import Target
from bot.engine.words.things import THIS, YOU, Each
from bot.engine.words.triggers import When
from bot.oracle.grammar.adjectives import kind
from bot.oracle.grammar.groups import all_of, zones_of
from bot.oracle.grammar.nouns import simple
from bot.oracle.grammar.rules import (
    Noun,
    action,
    clause,
    count,
    event,
    for_each,
    noun,
    objects,
    static,
)
from bot.oracle.grammar.suffixes import suffix
from bot.oracle.marks import SUBJECT
from bot.oracle.parser import Maybe, Rule, series


def _on_the_stack(it: Things) -> bool:
    """A copy of a card elsewhere has to be cast, which the engine cannot do."""
    return not isinstance(it, Target | Each) or zones_of(it.group) == {"stack"}


def _is_target(it: Things) -> bool:
    return isinstance(it, Target) and _on_the_stack(it)


action.add("counter _", objects, Counter)
action.add("copy _", objects, lambda it: CopySpell(it) if _on_the_stack(it) else None)

action.add("discover(s) _", count, lambda n: Cascade(n, True, SUBJECT))
event.means("you discover", (When("keyword", who=YOU, word="discover"),))
action.add(
    "copy _ for each _",
    objects,
    for_each,
    lambda it, n: Repeat(n, CopySpell(it)) if _on_the_stack(it) else None,
)
times: Rule[Amount] = Rule()
times.means("twice", Num(2))
times.add("_ times", count, lambda n: n)
action.add(
    "copy _ _",
    objects,
    times,
    lambda it, n: Repeat(n, CopySpell(it)) if _on_the_stack(it) else None,
)
action.add(
    "copy _ and [you] may choose [a] new target(s) for the copy",
    objects,
    lambda it: CopySpell(it, new_targets=True) if _on_the_stack(it) else None,
)
action.means("copy that ability", CopySpell(JustActivated()))
static.means("~ can't be copied", Static((GameRule(THIS, "can't be copied"),), zone=None))

# Abilities on the stack

item: Rule[Filter] = Rule()
item.means("activated ability", AbilityOfKind("activated"))
item.means("triggered ability", AbilityOfKind("triggered"))
either_item: Rule[Filter] = Rule()
either_item.include(item)
either_item.add(
    "_",
    simple,
    lambda it: all_of(it.parts) if it.zone == "stack" and not it.plural else None,
)
items: Rule[Filter] = Rule()
items.include(item)
items.add(
    "_",
    series(either_item, "or"),
    lambda found: AnyOf(found) if holds_a(AnyOf(found), AbilityOfKind) else None,
)
noun.add(
    "_ _",
    items,
    Maybe(suffix),
    lambda it, p: Noun(Objects("stack", (it, p) if p else (it,)), False),
)
suffix.add(
    "you control from a|an _ source", kind, lambda it: AllOf((ControlledBy(YOU), FromSource(it)))
)
suffix.add("from a|an _ source", kind, FromSource)
suffix.means("with a single target", HasOneTarget())
action.add(
    "change the target of _", objects, lambda it: ChangeTargets(it) if _is_target(it) else None
)
clause.add(
    "you may choose new targets for _",
    objects,
    lambda it: ChangeTargets(it, may_keep=True) if _is_target(it) else None,
)
