"""Tribute (CR 702.104)."""

from bot.engine.actions.operations import add_counters
from bot.engine.asking import choose, confirm
from bot.engine.characteristics.designations import Designation
from bot.engine.state import Scope
from bot.engine.words.abilities import Keyword, Static
from bot.engine.words.conditions import Matches
from bot.engine.words.effect import Effect
from bot.engine.words.filters import Not, Status
from bot.engine.words.replacements import as_enters
from bot.engine.words.things import OPPONENTS, THIS
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.rules import condition, keyword

_PAID = Designation("tribute paid")


class Tribute(Effect, frozen=True):
    counters: int

    async def resolve(self, g: World, scope: Scope) -> bool:
        rivals = OPPONENTS.find(g, scope)
        for seat in await choose(g, scope.you, rivals, 1, 1, "ask for tribute", "harm", scope):
            text = f"pay tribute, so that it enters with {self.counters} more +1/+1?"
            if await confirm(g, seat, text, "tribute", scope):
                await add_counters(g, [scope.source], "+1/+1", self.counters, seat)
                _PAID.give(g, scope.source)
        return True

    def __str__(self) -> str:
        return f"an opponent of your choice may put {self.counters} +1/+1 counter(s) on it"


keyword.add(
    "tribute _", lex.number, lambda n: (Keyword("tribute"), Static((as_enters(Tribute(n)),)))
)
condition.means("tribute wasn't paid", Matches(THIS, Not(Status(_PAID.name))))
