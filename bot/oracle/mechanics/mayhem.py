"""Mayhem (CR 702.187)."""

from bot.engine.words.abilities import Keyword
from bot.engine.words.conditions import Compared
from bot.engine.words.node import ONE
from bot.engine.words.things import THIS
from bot.engine.words.triggers import Tally, When
from bot.engine.words.ways import Way
from bot.oracle.grammar.casting import refer_to
from bot.oracle.grammar.own_ways import GRANTED_WAYS
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.shorthand import Costs, price
from bot.oracle.parser import Maybe

_DISCARDED = Compared(Tally(When("move", became=THIS, word="discard")), ">=", ONE)


def _mayhem(paid: Costs | None) -> Way:
    return Way("mayhem", paid, zone="graveyard", provided=_DISCARDED, lands=paid is None)


keyword.add("mayhem _", Maybe(price), lambda paid: (Keyword("mayhem"), _mayhem(paid)))
refer_to("mayhem")
GRANTED_WAYS["mayhem"] = _mayhem
