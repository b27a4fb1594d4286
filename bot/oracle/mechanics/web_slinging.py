"""Web-slinging (CR 702.188)."""

from bot.engine.costs.kinds import Spend
from bot.engine.words.abilities import Keyword
from bot.engine.words.filters import Status
from bot.engine.words.things import Chosen
from bot.engine.words.ways import Way
from bot.oracle.grammar.casting import refer_to
from bot.oracle.grammar.groups import narrowed
from bot.oracle.grammar.permanents import YOUR_CREATURES
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.shorthand import price

_RETURN = Spend("return", Chosen(narrowed(YOUR_CREATURES, Status("tapped"))))

keyword.add(
    "web-slinging _",
    price,
    lambda paid: (Keyword("web-slinging"), Way("web-slinging", (*paid, _RETURN))),
)
refer_to("web-slinging")
