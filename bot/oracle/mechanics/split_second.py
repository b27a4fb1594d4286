"""Split second (CR 702.61)."""

from bot.engine.words.abilities import Keyword, Static
from bot.engine.words.statics import Rule
from bot.engine.words.things import Any
from bot.oracle.grammar.references import PLAYERS
from bot.oracle.grammar.rules import keyword

_NO_RESPONSE = Static((Rule(Any(PLAYERS), "can't respond"),), zone="stack")

keyword.means("split second", (Keyword("split second"), _NO_RESPONSE))
