"""Forecast (CR 702.57)."""

from bot.engine.words.abilities import Activated, Keyword
from bot.engine.words.conditions import Compared, During
from bot.engine.words.node import ZERO, AllHold
from bot.engine.words.things import THIS
from bot.engine.words.triggers import Tally, When
from bot.oracle.grammar.abilities import paragraph
from bot.oracle.grammar.rules import costs, effect

_UNUSED = Compared(Tally(When("activate", what=THIS, word="forecast")), "==", ZERO)
_WHEN = AllHold((During(("upkeep",), yours=True), _UNUSED))

paragraph.add(
    "forecast — _ : _",
    costs,
    effect,
    lambda paid, what: (
        Keyword("forecast"),
        Activated(paid, what, "hand", provided=_WHEN, name="forecast"),
    ),
)
