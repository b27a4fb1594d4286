"""Paying any amount of energy (CR 107.14)."""

from bot.engine.actions.operations import remove_counters
from bot.engine.asking import choose_number
from bot.engine.effects.permanents import PutCounters, RemoveCounters
from bot.engine.state import Scope
from bot.engine.words.node import phrase
from bot.engine.words.targets import tag
from bot.engine.words.things import YOU
from bot.engine.world import World
from bot.oracle.grammar.amounts import counted, measure
from bot.oracle.grammar.rules import action, amount
from bot.oracle.marks import SUBJECT, ThatMany, after, here
from bot.oracle.parser import one_of


class PayEnergy(RemoveCounters, frozen=True):
    least: int = 0

    def possible(self, g: World, scope: Scope) -> bool:
        return g.counters(scope.you).get(self.kind, 0) > 0

    async def resolve(self, g: World, scope: Scope) -> bool:
        most = g.counters(scope.you).get(self.kind, 0)
        text = "pay how much energy?"
        count = await choose_number(g, scope.you, text, self.least, most, "energy", scope, most)
        scope.numbers[self.label] = await remove_counters(g, scope.you, self.kind, count)
        return count > 0

    def __str__(self) -> str:
        return phrase(
            "you pay",
            self.least or "any amount of",
            self.least and "or more",
            "{E}",
            tag(self.label),
        )


action.add(
    "pay _ {e} _",
    one_of({"any amount of": 0, "one or more": 1}),
    after,
    lambda least, at: PayEnergy("energy", None, YOU, at, least),
)
counted.add("_ {e} paid this way", here, lambda at: ThatMany(at, "remove energy"))
measure.add("_ the amount of {e} paid this way", here, lambda at: ThatMany(at, "remove energy"))
action.add(
    "get(s) an amount of {e} equal to _", amount, lambda n: PutCounters("energy", n, SUBJECT)
)
