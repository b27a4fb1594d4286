"""Increment (CR 702.191)."""

from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.shorthand import short_for

_SPENT = "the amount of mana spent to cast that spell is greater than ~'s"
_TEXT = (
    f"Whenever you cast a spell, if {_SPENT} power or {_SPENT} toughness, "
    "put a +1/+1 counter on ~ if it's a creature."
)

keyword.add("increment", lambda: short_for("increment", _TEXT))
