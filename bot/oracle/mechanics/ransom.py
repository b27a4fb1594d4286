"""Tapping creatures to keep other permanents from being destroyed."""

from bot.engine.actions.operations import set_tapped
from bot.engine.asking import choose
from bot.engine.effects.cards import Destroy
from bot.engine.state import Scope
from bot.engine.words.effect import Effect
from bot.engine.words.filters import ControlledBy, Not, Same
from bot.engine.words.node import Group, each
from bot.engine.words.things import CURRENT, Each, Named
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.groups import narrowed
from bot.oracle.grammar.rules import plural, sentence

_SPARED = -68  # a label


class Ransom(Effect, frozen=True):
    """All tap, in succession, before any chooses what to spare (CR 101.4)."""

    tapping: Group
    each_spares: int
    doomed: Group

    async def resolve(self, g: World, scope: Scope) -> bool:
        tapped: dict[int, list[int]] = {}
        for seat in each(g.in_succession(), scope):
            able = self.tapping.find(g, scope)
            tapped[seat] = await choose(g, seat, able, 0, len(able), "tap", "harm", scope)
        await set_tapped(g, [thing for things in tapped.values() for thing in things], True)
        spared: list[int] = []
        for seat, things in tapped.items():
            left = [thing for thing in self.doomed.find(g, scope) if thing not in spared]
            most = self.each_spares * len(things)
            spared += await choose(g, seat, left, 0, most, "keep", "help", scope)
        scope.named[_SPARED] = spared
        return await Destroy(Each(narrowed(self.doomed, Not(Same(Named(_SPARED)))))).resolve(
            g, scope
        )

    def __str__(self) -> str:
        return (
            f"each player may tap any number of {self.tapping}, and for each spares up to "
            f"{self.each_spares} {self.doomed}; destroy the rest of those"
        )


sentence.add(
    "each player may tap any number of _ they control . for each creature tapped this way , "
    "that player chooses up to _ _ . then destroy all _ that weren't chosen this way by any player",
    plural,
    lex.number,
    plural,
    plural,
    lambda tapping, n, doomed, same: (
        Ransom(narrowed(tapping, ControlledBy(CURRENT)), n, doomed) if doomed == same else None
    ),
)
