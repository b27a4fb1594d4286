"""Buyback (CR 702.27)."""

from bot.engine.words.abilities import Keyword, Static
from bot.engine.words.replacements import Replace, SendTo
from bot.engine.words.ways import ExtraCost
from bot.oracle.grammar.casting import AS_IT_RESOLVES, was_paid
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.shorthand import price

_RETURNS = Static((Replace(AS_IT_RESOLVES, SendTo("hand")),), was_paid("buyback"), zone=None)

keyword.add(
    "buyback _", price, lambda paid: (Keyword("buyback"), ExtraCost(paid, "buyback"), _RETURNS)
)
