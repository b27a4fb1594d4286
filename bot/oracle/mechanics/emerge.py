"""Emerge and offering: a sacrifice that makes a spell cheaper (CR 702.119, 702.48)."""

from bot.engine.costs.kinds import ItsManaCost
from bot.engine.costs.rebates import Rebate
from bot.engine.words.abilities import Keyword
from bot.engine.words.casting import Permit
from bot.engine.words.filters import ControlledBy, Is
from bot.engine.words.groups import Objects
from bot.engine.words.node import Filter, Group
from bot.engine.words.things import YOU
from bot.engine.words.ways import Way
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.adjectives import kind
from bot.oracle.grammar.casting import refer_to
from bot.oracle.grammar.rules import keyword, state
from bot.oracle.grammar.shorthand import Abilities, Costs, price
from bot.oracle.grammar.statics import spells


def _yours(quality: Filter) -> Group:
    return Objects("battlefield", (quality, ControlledBy(YOU)))


def _emerge(quality: Filter, paid: Costs) -> Abilities:
    rebate = Rebate((), verb="sacrifice", group=_yours(quality), by="mana_value")
    return Keyword("emerge"), Way("emerge", (*paid, rebate))


def _offering(subtype: str) -> Abilities:
    rebate = Rebate((), verb="sacrifice", group=_yours(Is(subtype)), by="mana_cost")
    return Keyword("offering"), Way("offering", extra=(rebate,), timing="instant")


keyword.add("emerge _", price, lambda paid: _emerge(Is("Creature"), paid))
keyword.add("emerge from _ _", kind, price, _emerge)
keyword.add("_ offering", lex.subtype, _offering)
refer_to("emerge")


_A_CREATURE = Rebate((), verb="sacrifice", group=_yours(Is("Creature")), by="mana_value")
_FOR_ITS_COST = Way("emerge", (ItsManaCost(""), _A_CREATURE))
state.add(
    "_ has emerge . the emerge cost is equal to its mana cost",
    spells,
    lambda them: (Permit(them, _FOR_ITS_COST),),
)
