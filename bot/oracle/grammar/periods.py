"""What follows "during"."""

from bot.engine.words.conditions import During, Negated, TurnOf
from bot.engine.words.node import AllHold, Condition
from bot.engine.words.things import YOU
from bot.oracle.grammar.rules import whose
from bot.oracle.parser import Rule

COMBAT = (
    "begin combat",
    "attack",
    "attacked",
    "block",
    "blocked",
    "first strike",
    "damage",
    "end combat",
)
BEFORE_ATTACKS = ("untap", "upkeep", "draft", "draw", "main1", "begin combat")
period: Rule[Condition] = Rule()
period.add("_ turn", whose, TurnOf)
period.means("each of your turns", TurnOf(YOU))
period.means("turns other than yours", Negated(TurnOf(YOU)))
period.means("combat", During(COMBAT))
period.means("your upkeep", During(("upkeep",), yours=True))
period.means("your main phase", During(("main1", "main2"), yours=True))
period.means("the declare attackers step", During(("attack", "attacked")))
period.means("the declare blockers step", During(("blocked",)))
period.means(
    "your turn , before attackers are declared", AllHold((TurnOf(YOU), During(BEFORE_ATTACKS)))
)
