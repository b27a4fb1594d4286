"""Costs that are paid while a spell or ability resolves."""

from msgspec import structs

from bot.engine.asking import choose_number
from bot.engine.costs.kinds import Mana, pay_now
from bot.engine.costs.payment import most_mana, usable
from bot.engine.effects.control import Later
from bot.engine.events import mark
from bot.engine.state import Scope
from bot.engine.words.amounts import X
from bot.engine.words.effect import Cost, Effect
from bot.engine.words.node import ONE, Site, Things, holds_a, listed
from bot.engine.words.targets import Target
from bot.engine.words.things import YOU
from bot.engine.world import World


class Pay(Effect, frozen=True):
    costs: tuple[Cost, ...]
    who: Things = YOU
    sets_x: bool = False

    @property
    def is_cost(self) -> bool:
        return True

    def _can(self, g: World, scope: Scope, seat: int) -> bool:
        payer = structs.replace(scope, you=seat)
        return all(cost.payable(g, payer) for cost in self._fixed(g, scope))

    def _fixed(self, g: World, scope: Scope) -> list[Cost]:
        """In "{1} for each card in your hand", "your" is not the payer."""
        return [
            Mana(c.written(g, scope), ONE, c.helpers) if isinstance(c, Mana) else c
            for c in self.costs
        ]

    def possible(self, g: World, scope: Scope) -> bool:
        return any(self._can(g, scope, seat) for seat in self.who.present(g, scope))

    async def resolve(self, g: World, scope: Scope) -> bool:
        for seat in self.who.present(g, scope):
            if self.sets_x:
                energy = g.counters(seat).get("energy", 0)
                most = max(most_mana(g, seat, usable(g, seat, None)), energy)
                while most and not self._can(g, structs.replace(scope, x=most), seat):
                    most -= 1
                scope.x = await choose_number(g, seat, "what is X?", 0, most, "x", scope, most)
            if self._can(g, scope, seat):
                g.say(f"{mark(seat)} pays: {listed(self._fixed(g, scope))}.", seat)
                await pay_now(g, structs.replace(scope, you=seat), self._fixed(g, scope))
                return True
        return False

    def works_in(self, site: Site) -> bool:
        if self.sets_x:  # targets are chosen before an X that is paid on resolution is known
            later = [word for one in site.parts if isinstance(one, Later) for word in one.walk()]
            targets = (one for one in site.parts if isinstance(one, Target) and one not in later)
            return not any(holds_a(target, X) for target in targets)
        return site.has_x or not any(isinstance(c, Mana) and "{X}" in c.cost for c in self.costs)

    def __str__(self) -> str:
        return f"{self.who} pays [{listed(self.costs)}]"
