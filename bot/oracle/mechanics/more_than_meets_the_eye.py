"""More Than Meets the Eye (CR 702.162)."""

from bot.engine.words.abilities import Keyword
from bot.engine.words.ways import Way
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.shorthand import price

keyword.add(
    "more than meets the eye _",
    price,
    lambda paid: (Keyword("more than meets the eye"), Way("converted", paid, face=1)),
)
