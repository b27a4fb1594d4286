"""Compleated (CR 702.150)."""

from bot.engine.state import Scope
from bot.engine.words.abilities import Keyword, Static
from bot.engine.words.effect import Effect
from bot.engine.words.filters import cast_record
from bot.engine.words.replacements import as_enters
from bot.engine.world import World
from bot.oracle.grammar.rules import keyword


class LessLoyalty(Effect, frozen=True):
    async def resolve(self, g: World, scope: Scope) -> bool:
        record, counters = cast_record(g, scope.source, scope), g.obj(scope.source).counters
        if record and record.life:  # its printed loyalty is added once all such effects are done
            counters["loyalty"] = counters.get("loyalty", 0) - record.life
        return True

    def __str__(self) -> str:
        return "it has two fewer loyalty counters for each Phyrexian symbol paid with life"


keyword.means("compleated", (Keyword("compleated"), Static((as_enters(LessLoyalty()),))))
