"""Harmonize (CR 702.180)."""

from bot.engine.costs.kinds import Mana
from bot.engine.costs.rebates import Rebate
from bot.engine.words.abilities import Keyword
from bot.engine.words.ways import Way
from bot.oracle.grammar.own_ways import GRANTED_WAYS
from bot.oracle.grammar.permanents import YOUR_CREATURES
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.shorthand import Costs, price

_HELP = Rebate((Mana(""),), verb="tap", group=YOUR_CREATURES, by="power")


def _harmonize(paid: Costs) -> Way:
    return Way("harmonize", (*paid, _HELP), zone="graveyard", then_exile=True)


keyword.add("harmonize _", price, lambda paid: (Keyword("harmonize"), _harmonize(paid)))
GRANTED_WAYS["harmonize"] = _harmonize
