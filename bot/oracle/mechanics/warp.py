"""Warp (CR 702.185)."""

from bot.engine.characteristics.designations import Designation
from bot.engine.effects.cards import Move
from bot.engine.effects.control import IfDone, Later
from bot.engine.effects.playing import LeaveInExile
from bot.engine.words.abilities import Keyword, Static, Triggered
from bot.engine.words.conditions import Compared
from bot.engine.words.filters import CastWith, Status
from bot.engine.words.groups import Objects
from bot.engine.words.node import ONE
from bot.engine.words.replacements import as_enters
from bot.engine.words.things import THIS, Any
from bot.engine.words.triggers import Beginning, Tally, When
from bot.engine.words.ways import Way
from bot.oracle.grammar.adjectives import quality
from bot.oracle.grammar.casting import ON_A_LATER_TURN, refer_to, was_paid
from bot.oracle.grammar.conditions import simple
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.shorthand import price

WARPED = Designation("warped", "Warped")

_AGAIN = LeaveInExile.of(THIS, Way(zone="exile", provided=ON_A_LATER_TURN), WARPED.name)
_AT_END = Triggered(
    (Beginning("step", step="end"),),
    IfDone(Move(THIS, "exile", "battlefield"), _AGAIN),
    text="Warp: exile it. Its owner may cast it from exile on a later turn.",
)
_FLEETING = Static((as_enters(Later(_AT_END)),), was_paid("warp"))
_WARPS = Tally(When("cast", what=Any(Objects(None, (CastWith("warp"),)))))

keyword.add(
    "warp _", price, lambda paid: (Keyword("warp"), Way("warp", paid, zone="hand"), _FLEETING)
)
refer_to("warp")
quality.means("warped", Status(WARPED.name))
simple.means("a spell was warped this turn", Compared(_WARPS, ">=", ONE))
