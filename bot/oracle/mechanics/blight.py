"""Blight (CR 701.68)."""

from bot.engine.costs.kinds import Counters
from bot.engine.words.things import Chosen
from bot.oracle.grammar.costs import keyword_action
from bot.oracle.grammar.permanents import YOUR_CREATURES
from bot.oracle.grammar.rules import count

keyword_action.add(
    "blight(s) _", count, lambda n: Counters("-1/-1", n, False, Chosen(YOUR_CREATURES))
)
