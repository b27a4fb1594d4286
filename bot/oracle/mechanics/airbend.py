"""Airbend (CR 701.65)."""

from bot.engine.characteristics.designations import Designation
from bot.engine.costs.kinds import Mana
from bot.engine.effects.cards import Move
from bot.engine.effects.control import Seq
from bot.engine.effects.playing import LeaveInExile
from bot.engine.words.effect import Effect
from bot.engine.words.node import Things
from bot.engine.words.things import Named
from bot.engine.words.ways import Way
from bot.oracle.grammar.rules import action, picked
from bot.oracle.marks import after

AIRBENT = Designation("airbent", "Airbent")
_FOR_TWO = Way("airbend", (Mana("{2}"),), zone="exile")


def _airbend(things: Things, at: int) -> Effect:
    leave = LeaveInExile.of(Named(at), _FOR_TWO, AIRBENT.name)
    return Seq((Move(things, "exile", label=at), leave))


action.add("airbend _ _", picked, after, _airbend)
