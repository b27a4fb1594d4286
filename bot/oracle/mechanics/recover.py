"""Recover (CR 702.59)."""

from bot.engine.effects.cards import Move
from bot.engine.effects.control import IfDone, May
from bot.engine.effects.paying import Pay
from bot.engine.words.abilities import Keyword, Triggered
from bot.engine.words.node import listed
from bot.engine.words.things import THIS, YOU, Any
from bot.engine.words.triggers import When
from bot.oracle.grammar.permanents import CREATURES
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.shorthand import Abilities, Costs, price

_DIES = When("move", what=Any(CREATURES), whom=YOU, origin="battlefield", dest="graveyard")


def _recover(paid: Costs) -> Abilities:
    pays = May(Pay(paid), question=f"pay its recover cost, {listed(paid)}")
    fate = IfDone(pays, Move(THIS, "hand", "graveyard"), Move(THIS, "exile", "graveyard"))
    return Keyword("recover"), Triggered((_DIES,), fate, zone="graveyard")


keyword.add("recover _", price, _recover)
