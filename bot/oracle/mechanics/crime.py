"""Committing crimes (CR 700.13). A teammate is an opponent too (rule 3.4)."""

from bot.engine.state import Zone
from bot.engine.words.conditions import Compared
from bot.engine.words.groups import Objects
from bot.engine.words.node import ONE
from bot.engine.words.things import OPPONENTS, YOU, Any, Both
from bot.engine.words.triggers import Tally, When
from bot.oracle.grammar.rules import condition
from bot.oracle.grammar.triggers import simple

_ZONES: tuple[Zone, ...] = ("battlefield", "stack", "graveyard")
_VICTIMS = Both((*(Any(Objects(zone)) for zone in _ZONES), Any(OPPONENTS)))
# Judged by who controlled it then: taking a creature is a crime for the rest of the turn.
_CRIME = When("target", what=_VICTIMS, who=YOU, by=Any(OPPONENTS), once_per="other")

simple.means("you commit a crime", (_CRIME,))
condition.means("you ['ve] [have] committed a crime this turn", Compared(Tally(_CRIME), ">=", ONE))
