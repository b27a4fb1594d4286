"""Exploring again, and what it turns up (CR 701.44)."""

from bot.engine.effects.control import Repeat
from bot.engine.effects.library import Explore
from bot.oracle.grammar.rules import count, deed
from bot.oracle.grammar.triggers import does, when
from bot.oracle.marks import SUBJECT

deed.means("explore(s) [again]", Explore(SUBJECT))
deed.add("explore(s) _ times", count, lambda n: Repeat(n, Explore(SUBJECT)))
does.means("explores", when("keyword", word="explore"))
for _kind in ("land", "nonland"):
    does.means(f"explores a {_kind} card", when("keyword", word="explore", origin=_kind))
