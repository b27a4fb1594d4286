"""Rebound (CR 702.88)."""

from bot.engine.effects.control import Later, May
from bot.engine.effects.spells import Cast
from bot.engine.words.abilities import Keyword, Static, Triggered
from bot.engine.words.conditions import Matches
from bot.engine.words.filters import WasCast
from bot.engine.words.replacements import Replace, SendTo
from bot.engine.words.things import THIS, YOU
from bot.engine.words.triggers import Beginning
from bot.engine.words.ways import Way
from bot.oracle.grammar.casting import AS_IT_RESOLVES
from bot.oracle.grammar.rules import keyword

_AGAIN = Triggered(
    (Beginning("step", step="upkeep", whose=YOU),),
    May(Cast(THIS, Way("rebound", ())), question="cast it again without paying its mana cost"),
    text="Rebound: you may cast it from exile without paying its mana cost.",
)
_EXILE = Replace(AS_IT_RESOLVES, SendTo("exile"), Later(_AGAIN))

keyword.means(
    "rebound", (Keyword("rebound"), Static((_EXILE,), Matches(THIS, WasCast("hand")), zone=None))
)
