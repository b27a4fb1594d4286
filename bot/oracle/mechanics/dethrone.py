"""Dethrone (CR 702.105)."""

from bot.engine.effects.permanents import PutCounters
from bot.engine.words.abilities import Keyword, Triggered
from bot.engine.words.amounts import Count, Life
from bot.engine.words.conditions import Compared
from bot.engine.words.filters import Meets
from bot.engine.words.groups import Players
from bot.engine.words.node import ONE, ZERO
from bot.engine.words.things import CURRENT, THIS, Any, Each, FromEvent
from bot.engine.words.triggers import When
from bot.oracle.grammar.rules import keyword

_HEALTHIER = Players((Meets(Compared(Life(CURRENT), ">", Life(FromEvent("other")))),))
_ON_THE_THRONE = Compared(Count(Each(_HEALTHIER)), "==", ZERO)
_ATTACKS = When("attack", _ON_THE_THRONE, THIS, whom=Any(Players()))

keyword.means(
    "dethrone", (Keyword("dethrone"), Triggered((_ATTACKS,), PutCounters("+1/+1", ONE, THIS)))
)
