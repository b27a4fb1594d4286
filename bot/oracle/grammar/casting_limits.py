"""Limits on casting spells and playing lands, and effects that lift them."""

from bot.engine.effects.lasting import Apply
from bot.engine.words.abilities import CastOnly
from bot.engine.words.conditions import Negated
from bot.engine.words.groups import Objects
from bot.engine.words.node import Num
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.things import CURRENT, YOU, Active, Any, ControllerOf
from bot.oracle.grammar.cost_changes import for_next_spell, next_spell, one_a_turn
from bot.oracle.grammar.own_ways import AtSorceryTime
from bot.oracle.grammar.references import PLAYERS
from bot.oracle.grammar.rules import (
    clause,
    condition,
    count,
    plural,
    singular,
    state,
    static,
)
from bot.oracle.grammar.statics import habit
from bot.oracle.grammar.traits import rule
from bot.oracle.marks import SUBJECT

habit.means("can't play lands", rule("can't play lands"))
state.add(
    "each player may play _ additional land(s) on|during each of their turns",
    count,
    lambda n: (GameRule(Active(), "extra lands", amount=n.number),) if isinstance(n, Num) else None,
)
static.add("you can't cast ~ if _", condition, lambda test: CastOnly(Negated(test)))
_CASTERS_WINDOW = AtSorceryTime(ControllerOf(CURRENT))
habit.means(
    "can cast spells only any time they could cast a sorcery",
    (GameRule(SUBJECT, "can't cast", Any(Objects(None)), unless=_CASTERS_WINDOW),),
)
state.add(
    "each player who has cast a|an _ this turn can't cast additional _",
    singular,
    plural,
    lambda one, more: one_a_turn(Any(PLAYERS), one) if one == more else None,
)
clause.means(
    "you can't cast additional spells this turn",
    Apply((GameRule(YOU, "can't cast", Any(Objects(None))),), "end of turn"),
)
clause.add(
    "_ can be cast as though it had flash",
    next_spell,
    lambda it: for_next_spell((GameRule(it, "has flash"),)),
)
