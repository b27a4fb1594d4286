"""Collect evidence (CR 701.59)."""

from bot.engine.actions.zones import move
from bot.engine.asking import DeadEnd, choose
from bot.engine.events import Event
from bot.engine.prompts import Illegal
from bot.engine.state import Scope
from bot.engine.words.effect import Cost
from bot.engine.words.node import Amount, follow
from bot.engine.words.things import YOU
from bot.engine.words.triggers import When
from bot.engine.world import World
from bot.oracle.grammar.casting import linked_to_cost
from bot.oracle.grammar.conditions import simple
from bot.oracle.grammar.costs import keyword_action
from bot.oracle.grammar.rules import count, event


def _total(g: World, cards: list[int]) -> int:
    return sum(g.traits(card).mana_value for card in cards)


class CollectEvidence(Cost, frozen=True):
    amount: Amount

    def _cards(self, g: World, scope: Scope) -> list[int]:
        """Those of greatest mana value first."""
        own = follow(scope.source, scope)
        cards = [card for card in g.player(scope.you).graveyard if card != own]
        return sorted(cards, key=lambda card: -g.traits(card).mana_value)

    def payable(self, g: World, scope: Scope) -> bool:
        return _total(g, self._cards(g, scope)) >= self.amount.value(g, scope)

    async def choose(self, g: World, scope: Scope, taken: list[int]) -> list[int]:
        needed = self.amount.value(g, scope)
        cards = [card for card in self._cards(g, scope) if card not in taken]
        enough = (cards[:n] for n in range(len(cards) + 1) if _total(g, cards[:n]) >= needed)
        if (fewest := next(enough, None)) is None:
            raise DeadEnd("There is not enough evidence left to collect.")

        def check(picked: list[int]) -> None:
            if _total(g, picked) < needed:
                raise Illegal(f"They need a total mana value of {needed} or more.")

        return await choose(
            g,
            scope.you,
            cards,
            len(fewest),
            len(cards),
            "evidence",
            "harm",
            scope,
            text=f"exile cards with a total mana value of {needed} or more.",
            default=fewest,
            amount=needed,
            check=check,
        )

    async def pay(self, g: World, scope: Scope, chosen: list[int]) -> None:
        for card in await move(g, chosen, "exile", "exile", scope):
            g.obj(card).exiled_by = scope.source
        g.emit(Event("keyword", scope.you, word="collect evidence"))

    def __str__(self) -> str:
        return f"exile cards from your graveyard with total mana value {self.amount} or more"


keyword_action.add("collect evidence _", count, CollectEvidence)
simple.means("evidence was collected", linked_to_cost("was collected", "you may collect evidence"))
event.means("you collect evidence", (When("keyword", who=YOU, word="collect evidence"),))
