"""Endure (CR 701.63)."""

from typing import ClassVar

from msgspec import structs

from bot.cards.card import Face
from bot.engine.actions.entering import Arrival
from bot.engine.actions.operations import add_counters
from bot.engine.actions.zones import create_tokens
from bot.engine.asking import choose_word
from bot.engine.state import Scope
from bot.engine.words.effect import Effect
from bot.engine.words.node import Amount, Things
from bot.engine.world import World
from bot.oracle.grammar.rules import count, deed
from bot.oracle.marks import SUBJECT

_SPIRIT = Face("Spirit", types=("Creature",), subtypes=("Spirit",), colors="W")


class Endure(Effect, frozen=True):
    what: Things
    amount: Amount

    intent: ClassVar = "help"

    async def resolve(self, g: World, scope: Scope) -> bool:
        size = self.amount.value(g, scope)
        for thing in self.what.known(g, scope) if size > 0 else ():
            seat = g.controller(thing)
            ways = (
                {"counters": f"{size} +1/+1 on {g.name(thing)}"} if g.on_battlefield(thing) else {}
            )
            ways["spirit"] = f"A {size}/{size} Spirit"
            if await choose_word(g, seat, "endure how?", ways, "endure", scope) == "counters":
                await add_counters(g, [thing], "+1/+1", size)
            else:
                spirit = structs.replace(_SPIRIT, power=str(size), toughness=str(size))
                await create_tokens(g, g.make_card(spirit), 1, seat, Arrival(seat))
        return True

    def __str__(self) -> str:
        return f"{self.what} gets {self.amount} +1/+1 counter(s), or makes a Spirit of that size"


deed.add("endure(s) _", count, lambda n: Endure(SUBJECT, n))
