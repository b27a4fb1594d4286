"""Foretell (CR 702.143)."""

from bot.engine.actions.entering import Arrival
from bot.engine.actions.zones import move
from bot.engine.characteristics.designations import Designation
from bot.engine.costs.kinds import Mana
from bot.engine.events import Event, mark
from bot.engine.state import Scope
from bot.engine.words.abilities import Activated, Keyword
from bot.engine.words.conditions import Matches, TurnOf
from bot.engine.words.effect import Effect
from bot.engine.words.filters import Status
from bot.engine.words.node import AllHold, Filter
from bot.engine.words.things import THIS, YOU
from bot.engine.words.triggers import When
from bot.engine.words.ways import Way
from bot.engine.world import World
from bot.oracle.grammar.casting import ON_A_LATER_TURN
from bot.oracle.grammar.conditions import quality
from bot.oracle.grammar.rules import adjective, event, keyword
from bot.oracle.grammar.shorthand import Abilities, Costs, price

FORETOLD = Designation("foretold", "Foretold", revealed=True)


class Foretell(Effect, frozen=True):
    async def resolve(self, g: World, scope: Scope) -> bool:
        seat = scope.you
        arrival = Arrival(face_down=True, lookers=(seat,), marks=(FORETOLD.name,))
        await move(g, [scope.source], "exile", "foretell", scope, arrival)
        g.emit(Event("keyword", seat, word="foretell", text=f"{mark(seat)} foretells a card."))
        return True

    def __str__(self) -> str:
        return "exile this face down, foretold"


class WasForetold(Filter, frozen=True):
    """Whatever cost it was cast for (CR 702.143c)."""

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        casts = (e for e in g.state.history if e.kind == "move" and e.word == "cast")
        card = next((cast.obj for cast in casts if cast.became == thing), None)
        return FORETOLD.on(g, card or thing)

    def __str__(self) -> str:
        return "foretold"


_ACTION = Activated(
    (Mana("{2}"),), Foretell(), "hand", provided=TurnOf(YOU), special=True, name="foretell"
)
_READY = AllHold((Matches(THIS, Status(FORETOLD.name)), ON_A_LATER_TURN))


def _foretell(paid: Costs) -> Abilities:
    return Keyword("foretell"), _ACTION, Way("foretell", paid, zone="exile", provided=_READY)


keyword.add("foretell _", price, _foretell)
quality.means("was foretold", WasForetold())
event.means("you foretell a card", (When("keyword", who=YOU, word="foretell"),))


adjective.means("foretold", Status(FORETOLD.name))
