"""Waterbend (CR 701.67)."""

from bot.engine.costs.kinds import Mana
from bot.engine.words.filters import AnyOf, ControlledBy, Is
from bot.engine.words.groups import Objects
from bot.engine.words.things import YOU
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.costs import keyword_action

_HELPERS = Objects("battlefield", (AnyOf((Is("Artifact"), Is("Creature"))), ControlledBy(YOU)))

keyword_action.add("waterbend _", lex.mana, lambda mana: Mana(mana, helpers=_HELPERS))
