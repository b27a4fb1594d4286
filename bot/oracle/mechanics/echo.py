"""Echo (CR 702.30)."""

from bot.engine.characteristics.designations import Designation
from bot.engine.effects.cards import Sacrifice
from bot.engine.effects.control import IfDone, May, Seq
from bot.engine.effects.paying import Pay
from bot.engine.effects.permanents import Designate
from bot.engine.words.abilities import Keyword, Triggered
from bot.engine.words.conditions import Matches
from bot.engine.words.filters import Not, Status
from bot.engine.words.node import listed
from bot.engine.words.things import THIS, YOU
from bot.engine.words.triggers import Beginning
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.shorthand import Abilities, Costs, price

# Its controller has faced its echo cost.
FACED = Designation("echoed", ends="change of control")
ECHOED = FACED.name


def _echo(paid: Costs) -> Abilities:
    pays = May(Pay(paid), question=f"pay its echo cost, {listed(paid)}")
    due = Seq((Designate(THIS, ECHOED), IfDone(pays, None, Sacrifice(YOU, THIS))))
    upkeep = Beginning("step", step="upkeep", whose=YOU)
    return Keyword("echo"), Triggered((upkeep,), due, Matches(THIS, Not(Status(ECHOED))))


keyword.add("echo _", price, _echo)
