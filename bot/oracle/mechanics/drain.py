"""Gaining as much life as the damage dealt, up to what its recipient had to lose."""

from bot.cards.card import COLORS
from bot.engine.actions.operations import gain_life
from bot.engine.costs.mana_costs import symbols
from bot.engine.effects.life import Damage
from bot.engine.setup import MAX_NUMBER
from bot.engine.state import Scope, is_seat
from bot.engine.words.amounts import ManaSpent
from bot.engine.words.effect import Effect
from bot.engine.words.node import (
    ONE,
    Node,
    phrase,
)
from bot.engine.words.targets import Target
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.rules import (
    sentence,
)
from bot.oracle.marks import Rider


class Drain(Effect, frozen=True):
    """You gain as much life as it deals, but no more than its recipient had to lose."""

    damage: Damage
    color: str = ""  # nor more than the mana of this colour that can have paid for X

    def _most(self, g: World, scope: Scope) -> int:
        limits = []
        for thing in self.damage.to.present(g, scope):
            kinds = g.traits(thing).types
            limits += [g.player(thing).life] if is_seat(thing) else []
            limits += [g.counters(thing).get("loyalty", 0)] * ("Planeswalker" in kinds)
            limits += [g.traits(thing).toughness] * ("Creature" in kinds)
        if self.color:
            pips = symbols(g.traits(scope.source).mana_cost).count(self.color)
            limits.append(ManaSpent(self.color).value(g, scope) - pips)
        return min(limits, default=MAX_NUMBER)

    async def resolve(self, g: World, scope: Scope) -> bool:
        most = self._most(g, scope)
        await self.damage.resolve(g, scope)
        await gain_life(g, scope.you, min(scope.numbers[self.damage.label or -1], most))
        return True

    def __str__(self) -> str:
        mana = self.color and f"or than the {{{self.color}}} spent on X"
        limit = phrase("but no more than its life, loyalty or toughness was", mana)
        return f"{self.damage}, and you gain as much life as is dealt, {limit}"


class Drains(Rider, frozen=True):
    def amends(self, node: Node) -> Node | None:
        one = isinstance(node, Damage) and isinstance(node.to, Target) and node.to.count == ONE
        return Drain(node, self.text) if one and isinstance(node, Damage) else None


_GAIN = "you gain life equal to the damage dealt , but not more [life] than"
_LIMITS = (
    "the player 's life total before the damage was dealt , the planeswalker 's loyalty before "
    "the damage was dealt , or the creature 's toughness"
)
sentence.means(f"{_GAIN} {_LIMITS}", Drains("drains"))
sentence.add(
    f"{_GAIN} the amount of _ spent on x , {_LIMITS}",
    lex.mana,
    lambda mana: Drains("drains", text=mana[1]) if mana[1:-1] in COLORS else None,
)
