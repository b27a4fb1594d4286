"""Sunburst (CR 702.44)."""

from bot.engine.effects.control import If
from bot.engine.effects.permanents import PutCounters
from bot.engine.words.abilities import Keyword, Static
from bot.engine.words.amounts import ColorsSpent
from bot.engine.words.conditions import Matches
from bot.engine.words.replacements import as_enters
from bot.engine.words.things import CURRENT, THIS
from bot.oracle.grammar.groups import CREATURE
from bot.oracle.grammar.rules import keyword

_COUNTERS = If(
    Matches(THIS, CREATURE),
    PutCounters("+1/+1", ColorsSpent(), CURRENT),
    PutCounters("charge", ColorsSpent(), CURRENT),
)

keyword.means("sunburst", (Keyword("sunburst"), Static((as_enters(_COUNTERS),))))
