"""Earthbend (CR 701.66)."""

from bot.engine.effects.cards import Move
from bot.engine.effects.control import Later, Seq
from bot.engine.effects.lasting import Apply
from bot.engine.effects.permanents import Announce, PutCounters
from bot.engine.state import Change
from bot.engine.words.abilities import Triggered
from bot.engine.words.effect import Effect
from bot.engine.words.filters import ControlledBy, Is
from bot.engine.words.groups import Objects
from bot.engine.words.node import Amount
from bot.engine.words.statics import Modify
from bot.engine.words.targets import Target
from bot.engine.words.things import YOU, FromEvent, Targeted
from bot.engine.words.triggers import When
from bot.oracle.grammar.rules import action, count
from bot.oracle.grammar.triggers import acts, by
from bot.oracle.marks import here

_YOUR_LANDS = Objects("battlefield", (Is("Land"), ControlledBy(YOU)))
_ANIMATED = Change(add_types=("Creature",), gain=("haste",), base_power=0, base_toughness=0)


def _earthbend(at: int, n: Amount) -> Effect:
    land = Targeted(at)
    falls = tuple(
        When("move", what=land, origin="battlefield", dest=dest) for dest in ("graveyard", "exile")
    )
    returns = Move(FromEvent("obj"), "battlefield", tapped=True)
    return Seq(
        (
            Apply((Modify(Target(at, _YOUR_LANDS), _ANIMATED),)),
            PutCounters("+1/+1", n, land),
            Later(Triggered(falls, returns, text="Return that land to the battlefield tapped.")),
            Announce(land, "earthbend"),
        )
    )


action.add("_ earthbend _", here, count, _earthbend)
acts.means("earthbend(s)", by("keyword", word="earthbend"))
