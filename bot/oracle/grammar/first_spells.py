"""What the first spell of a kind that you cast in a turn has."""

from itertools import takewhile

from bot.engine.state import Scope
from bot.engine.words.effect import Ability
from bot.engine.words.filters import ControlledBy
from bot.engine.words.node import Filter, Group
from bot.engine.words.things import YOU, Each
from bot.engine.world import World
from bot.oracle.grammar.groups import narrowed, zones_of
from bot.oracle.grammar.rules import Parts, granted, singular
from bot.oracle.grammar.statics import of, standing
from bot.oracle.grammar.traits import gains


class FirstCast(Filter, frozen=True):
    kind: Group

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        casts = (e.obj for e in g.state.history if (e.kind, e.seat) == ("cast", scope.you))
        earlier = takewhile(lambda spell: spell != thing, casts)
        return not any(spell and self.kind.matches(g, spell, scope) for spell in earlier)

    def __str__(self) -> str:
        return "the first such that you cast this turn"


def _first_has(kind: Group, abilities: tuple[Ability, ...]) -> Parts | None:
    if zones_of(kind) != {"stack"} or ControlledBy(YOU) not in kind.walk():
        return None
    return of(Each(narrowed(kind, FirstCast(kind))), gains(abilities))


standing.add("the first _ each turn has _", singular, granted, _first_has)
