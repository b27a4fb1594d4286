"""Fateseal (CR 701.29)."""

from bot.engine.actions.entering import Arrival
from bot.engine.actions.operations import show
from bot.engine.actions.zones import BOTTOM, move
from bot.engine.asking import choose
from bot.engine.effects.cards import in_order
from bot.engine.events import mark
from bot.engine.state import Scope
from bot.engine.words.effect import Effect
from bot.engine.words.node import Amount
from bot.engine.words.things import OPPONENTS
from bot.engine.world import World
from bot.oracle.grammar.rules import action, count


class Fateseal(Effect, frozen=True):
    amount: Amount

    async def resolve(self, g: World, scope: Scope) -> bool:
        you, rivals = scope.you, OPPONENTS.find(g, scope)
        for seat in await choose(g, you, rivals, 1, 1, "fateseal", "harm", scope):
            cards = g.player(seat).library[: max(self.amount.value(g, scope), 0)]
            show(g, cards, you, to_all=False)
            text = "choose any to put on the bottom; the rest stay on top."
            sunk = await choose(g, you, cards, 0, len(cards), "fateseal", "harm", scope, text=text)
            kept = await in_order(g, you, [card for card in cards if card not in sunk], 0, scope)
            g.player(seat).library[: len(cards)] = kept[::-1] + sunk
            await move(g, sunk, "library", "scry", None, Arrival(position=BOTTOM))
            g.touch()
            g.say(f"{mark(you)} fateseals {mark(seat)}, putting {len(sunk)} on the bottom.", you)
        return True

    def __str__(self) -> str:
        return f"you scry {self.amount} in an opponent's library"


action.add("fateseal _", count, Fateseal)
