"""Incubate, and the Incubator token (CR 701.53, 111.10i)."""

from typing import ClassVar

from bot.cards.card import Face
from bot.engine.actions.entering import Arrival
from bot.engine.actions.zones import create_tokens
from bot.engine.effects.control import Repeat
from bot.engine.state import Scope
from bot.engine.words.effect import Effect
from bot.engine.words.node import Amount, Things, phrase
from bot.engine.words.targets import tag
from bot.engine.world import World
from bot.oracle.grammar.rules import action, count
from bot.oracle.marks import SUBJECT, after

_FRONT = Face(
    "Incubator", types=("Artifact",), subtypes=("Incubator",), text="{2}: Transform this token."
)
_BACK = Face(
    "Phyrexian Token",
    types=("Artifact", "Creature"),
    subtypes=("Phyrexian",),
    power="0",
    toughness="0",
)


class Incubate(Effect, frozen=True):
    amount: Amount
    who: Things
    label: int = 0
    iterates: ClassVar = ("who",)
    intent: ClassVar = "help"
    makes: ClassVar = ("permanent", "token", "artifact")

    async def resolve(self, g: World, scope: Scope) -> bool:
        made = []
        for seat in self.who.one_by_one(g, scope):
            arrival = Arrival(seat, counters={"+1/+1": self.amount.value(g, scope)})
            made += await create_tokens(g, g.make_card(_FRONT, _BACK), 1, seat, arrival)
        scope.named[self.label] = made
        return bool(made)

    def __str__(self) -> str:
        return phrase(f"{self.who} incubates {self.amount}", tag(self.label))


action.add("incubate(s) _ _", count, after, lambda n, at: Incubate(n, SUBJECT, at))
action.add(
    "incubate(s) _ _ times", count, count, lambda n, times: Repeat(times, Incubate(n, SUBJECT))
)
