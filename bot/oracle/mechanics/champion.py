"""Champion (CR 702.72)."""

from bot.engine.effects.cards import Move, Sacrifice
from bot.engine.effects.control import IfDone, May
from bot.engine.events import Event
from bot.engine.state import Scope
from bot.engine.words.abilities import Keyword, Triggered
from bot.engine.words.effect import Effect
from bot.engine.words.filters import ControlledBy, Not, Same
from bot.engine.words.node import Group, Things
from bot.engine.words.things import THIS, YOU, Chosen, ExiledWith, Named
from bot.engine.words.triggers import When
from bot.engine.world import World
from bot.oracle.grammar.groups import narrowed, zones_of
from bot.oracle.grammar.rules import event, keyword, singular, tested
from bot.oracle.grammar.shorthand import Abilities


class Championed(Effect, frozen=True):
    what: Things

    async def resolve(self, g: World, scope: Scope) -> bool:
        for thing in self.what.find(g, scope):
            g.emit(Event("keyword", scope.you, scope.source, thing, word="champion"))
        return True

    def __str__(self) -> str:
        return f"this has championed {self.what}"


def _champion(kind: Group) -> Abilities | None:
    if zones_of(kind) != {"battlefield"}:
        return None
    other = Chosen(narrowed(kind, ControlledBy(YOU), Not(Same(THIS))), label=1)
    exile = May(Move(other, "exile"), question="exile another of yours, to keep this")
    return (
        Keyword("champion"),
        Triggered(
            (When("move", what=THIS, dest="battlefield"),),
            IfDone(exile, Championed(Named(1)), Sacrifice(YOU, THIS)),
        ),
        Triggered(
            (When("move", what=THIS, origin="battlefield"),),
            Move(ExiledWith(), "battlefield", to_owner=True),
        ),
    )


keyword.add("champion a|an _", singular, _champion)
event.add(
    "_ is championed with ~",
    tested,
    lambda it: (When("keyword", what=THIS, whom=it, word="champion"),),
)
