"""Forage (CR 701.61)."""

from bot.engine.costs.kinds import Either, Spend
from bot.engine.events import Event
from bot.engine.state import Scope
from bot.engine.words.filters import Is, OwnedBy
from bot.engine.words.groups import Objects
from bot.engine.words.node import Num
from bot.engine.words.things import YOU, Chosen
from bot.engine.words.triggers import When
from bot.engine.world import World
from bot.oracle.grammar.costs import keyword_action
from bot.oracle.grammar.rules import event


class Forage(Spend, frozen=True):
    async def pay(self, g: World, scope: Scope, chosen: list[int]) -> None:
        await super().pay(g, scope, chosen)
        g.emit(Event("keyword", scope.you, word="forage"))

    def __str__(self) -> str:
        return "sacrifice a Food" if self.verb == "sacrifice" else "exile three graveyard cards"


_CARDS = Forage("exile", Chosen(Objects("graveyard", (OwnedBy(YOU),)), Num(3)))
_FOOD = Forage("sacrifice", Chosen(Objects("battlefield", (Is("Food"),))))

keyword_action.means("forage", Either((_CARDS, _FOOD)))
event.means("you forage", (When("keyword", who=YOU, word="forage"),))
