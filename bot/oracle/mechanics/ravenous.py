"""Ravenous (CR 702.156)."""

from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.shorthand import short_for

_TEXTS = "~ enters with X +1/+1 counters on it.", "When ~ enters, if X is 5 or more, draw a card."

keyword.add("ravenous", lambda: short_for("ravenous", *_TEXTS))
