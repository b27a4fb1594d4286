"""Aura swap (CR 702.65)."""

from bot.engine.actions.entering import Arrival
from bot.engine.actions.operations import can_attach
from bot.engine.actions.zones import move
from bot.engine.asking import choose
from bot.engine.state import Scope
from bot.engine.words.abilities import Activated, Keyword
from bot.engine.words.effect import Effect
from bot.engine.world import World
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.shorthand import price


class SwapAura(Effect, frozen=True):
    async def resolve(self, g: World, scope: Scope) -> bool:
        aura, seat = g.obj(scope.source), scope.you
        host = aura.attached_to
        if host is None or not g.on_battlefield(aura.id) or aura.owner != seat:
            return False
        auras = [card for card in g.player(seat).hand if g.abilities(card).enchant]
        fitting = [card for card in auras if can_attach(g, card, host, seat)]
        picked = await choose(g, seat, fitting, 0, 1, "put into the battlefield", "help", scope)
        if picked:
            await move(g, [aura.id], "hand")
            await move(g, picked, "battlefield", arrival=Arrival(seat, attached_to=host))
        return bool(picked)

    def __str__(self) -> str:
        return "you may exchange this with an Aura card in your hand"


keyword.add(
    "aura swap _",
    price,
    lambda paid: (Keyword("aura swap"), Activated(paid, SwapAura(), name="aura swap")),
)
