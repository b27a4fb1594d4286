"""What an earlier sentence has damaged: "a creature dealt damage this way"."""

from bot.engine.effects.control import ForEach, If
from bot.engine.effects.lasting import Apply
from bot.engine.words.amounts import Count
from bot.engine.words.conditions import Compared, Matches
from bot.engine.words.effect import Effect
from bot.engine.words.filters import Same
from bot.engine.words.node import (
    ONE,
    Group,
    holds_a,
)
from bot.engine.words.things import Any, Each
from bot.oracle.grammar.clauses import deeds
from bot.oracle.grammar.groups import narrowed, placed
from bot.oracle.grammar.references import PLAYERS, possessor, seat
from bot.oracle.grammar.rules import (
    clause,
    condition,
    duration,
    player,
    plural,
    sentence,
    singular,
)
from bot.oracle.grammar.sentences import full
from bot.oracle.grammar.statics import habit, of
from bot.oracle.grammar.triggers import watched
from bot.oracle.marks import Pronoun, about, here
from bot.oracle.parser import Rule


class Damaged(Same, frozen=True):
    def __str__(self) -> str:
        return "dealt damage this way"


_kinds: Rule[Group] = Rule()
_kinds.include(singular)
_kinds.add("_", seat, lambda it: None if it.plural else it.group)


def _damaged(at: int, group: Group) -> Group:
    return narrowed(group, Damaged(Pronoun(at, "made", "damage")))


damaged: Rule[Each] = Rule()
damaged.add("_ _ dealt damage this way", here, _kinds, lambda at, it: Each(_damaged(at, it), at))
possessor.add("each _", damaged, lambda them: them if placed(them.group) else None)
clause.add("a|an _ _", damaged, deeds, lambda them, what: about(what, them))
clause.add(
    "_ _ dealt damage this way _",
    here,
    plural,
    deeds,
    lambda at, group, what: about(what, Each(_damaged(at, group), at)) if placed(group) else None,
)
clause.add(
    "_ players dealt damage this way _ _",
    here,
    habit,
    duration,
    lambda at, parts, until: Apply(of(Each(_damaged(at, PLAYERS), at), parts), until),
)
watched.add("a|an _", damaged, lambda them: Any(them.group, them.label))


def _if_damaged(at: int, group: Group, what: Effect) -> Effect:
    them = Each(_damaged(at, group), at)
    if holds_a(what, Pronoun):
        return ForEach(them, what)
    return If(Compared(Count(them), ">=", ONE), what)


sentence.add("if _ a|an _ is dealt damage this way , _", here, _kinds, full, _if_damaged)
condition.add(
    "_ ~ deals damage to _ this way",
    here,
    player,
    lambda at, who: Matches(who, Damaged(Pronoun(at, "made", "damage"))),
)
