""" "For each creature, … unless …": everyone decides first, and then it happens to all at once."""

from typing import ClassVar

from bot.engine.state import Scope
from bot.engine.words.effect import Effect
from bot.engine.words.node import Things, each
from bot.engine.words.targets import tag
from bot.engine.world import World

UNSAVED = -71  # the label of those for which nobody took the way out


class OfferWayOut(Effect, frozen=True):
    things: Things
    way_out: Effect

    iterates: ClassVar = ("things",)

    async def resolve(self, g: World, scope: Scope) -> bool:
        present = self.things.present(g, scope)
        things = [t for seat in g.in_succession() for t in present if g.controller(t) == seat]
        scope.named[UNSAVED] = [  # CR 101.4
            thing for thing in each(things, scope) if not await self.way_out.resolve(g, scope)
        ]
        return True

    def __str__(self) -> str:
        return f"for {self.things}, [{self.way_out}], which leaves the rest {tag(UNSAVED)}"
