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
from bot.oracle.grammar.shorthand import Abilities
from bot.oracle.text import Text

_COUNTERS = If(
    Matches(THIS, CREATURE),
    PutCounters("+1/+1", ColorsSpent(), CURRENT),
    PutCounters("charge", ColorsSpent(), CURRENT),
)

keyword.means("sunburst", (Keyword("sunburst"), Static((as_enters(_COUNTERS),))))


def _modular() -> Abilities | None:
    """CR 702.44c: sunburst only sets the number."""
    found = keyword.whole(Text("modular 1"))
    enters = Static((as_enters(PutCounters("+1/+1", ColorsSpent(), CURRENT)),))
    return tuple(enters if isinstance(one, Static) else one for one in found[0]) if found else None


keyword.add("modular — sunburst", _modular)
