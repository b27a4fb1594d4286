"""Undaunted (CR 702.125)."""

from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.shorthand import short_for

_TEXT = "~ costs {1} less to cast for each opponent you have."

keyword.add("undaunted", lambda: short_for("undaunted", _TEXT))
