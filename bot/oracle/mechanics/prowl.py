"""Prowl, freerunning and surge: cheaper after something this turn (CR 702.76, 173, 117)."""

from bot.engine.state import Scope
from bot.engine.words.abilities import Keyword
from bot.engine.words.conditions import Compared
from bot.engine.words.filters import AnyOf, ControlledBy, Is, Shares
from bot.engine.words.groups import Objects, Players
from bot.engine.words.node import ONE, Condition, Filter
from bot.engine.words.things import THIS, YOU, Any
from bot.engine.words.triggers import Tally, When
from bot.engine.words.ways import Way
from bot.engine.world import World
from bot.oracle.grammar.casting import refer_to
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.shorthand import price
from bot.oracle.grammar.standings import IsCommander


class OnYourTeam(Filter, frozen=True):
    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        return g.player(thing).team == g.player(scope.you).team

    def __str__(self) -> str:
        return "on your team"


def _hit_with(kind: Filter) -> Condition:
    source = Any(Objects(None, (kind, ControlledBy(YOU))))
    hits = Tally(When("damage", what=source, whom=Any(Players()), word="combat"))
    return Compared(hits, ">=", ONE)


def _define(name: str, test: Condition) -> None:
    keyword.add(f"{name} _", price, lambda paid: (Keyword(name), Way(name, paid, provided=test)))
    refer_to(name)


_define("prowl", _hit_with(Shares("subtypes", THIS)))
_define("freerunning", _hit_with(AnyOf((Is("Assassin"), IsCommander()))))
_define("surge", Compared(Tally(When("cast", who=Any(Players((OnYourTeam(),))))), ">=", ONE))
