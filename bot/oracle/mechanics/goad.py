"""Goad (CR 701.15). In a shared turn it lasts until the goader next holds the token (rule 1.17)."""

from bot.engine.state import Scope
from bot.engine.words.node import Filter, Things
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.things import YOU
from bot.engine.world import World
from bot.oracle.grammar.adjectives import quality
from bot.oracle.grammar.permanents import binds_now
from bot.oracle.grammar.rules import Parts, action, objects, trait
from bot.oracle.marks import SUBJECT


class Goaded(Filter, frozen=True):
    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        return bool(g.rules(thing, "attacks another player if able"))

    def __str__(self) -> str:
        return "that is goaded"


def _goaded(what: Things) -> Parts:
    return GameRule(what, "must attack"), GameRule(what, "attacks another player if able", YOU)


action.add("goad _", objects, lambda what: binds_now(what, _goaded, "your next turn"))
trait.means("is|are goaded", _goaded(SUBJECT))
quality.means("goaded", Goaded())
