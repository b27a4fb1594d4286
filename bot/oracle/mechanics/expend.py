"""Expend (CR 700.14)."""

from msgspec import structs

from bot.engine.state import Scope
from bot.engine.words.amounts import ManaSpent
from bot.engine.words.node import Condition
from bot.engine.words.things import FromEvent
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.triggers import acts, by


class Expends(Condition, frozen=True):
    """Whether the spell just cast took its caster's spending this turn to that much."""

    mana: int

    def holds(self, g: World, scope: Scope) -> bool:
        total = 0
        for event in g.state.history if scope.event else ():
            if scope.event and (event.kind, event.seat) == ("cast", scope.event.seat):
                cast = structs.replace(scope, event=event)
                before, total = total, total + _SPENT.value(g, cast)
                if event.obj == scope.event.obj:
                    return before < self.mana <= total
        return False

    def __str__(self) -> str:
        return f"that takes the mana spent on spells this turn to {self.mana}"


_SPENT = ManaSpent(things=FromEvent("obj"))

acts.add("expend(s) _", lex.number, lambda n: by("cast", provided=Expends(n)))
