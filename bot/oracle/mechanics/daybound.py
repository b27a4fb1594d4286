"""Daybound and nightbound (CR 702.145). Day and night themselves are in `turns.daytime`."""

from typing import Literal

from bot.engine.actions.operations import has_another_face, transform
from bot.engine.effects.control import If
from bot.engine.effects.turns import BecomeTime
from bot.engine.state import Scope
from bot.engine.turns.any_time import AnyTime
from bot.engine.words.abilities import Keyword, Static
from bot.engine.words.conditions import TimeIs
from bot.engine.words.effect import Effect
from bot.engine.words.replacements import as_enters
from bot.engine.words.statics import Rule
from bot.engine.words.things import THIS
from bot.engine.world import World
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.shorthand import Abilities


class TurnWithTheSky(Effect, frozen=True):
    async def resolve(self, g: World, scope: Scope) -> bool:
        if scope.source not in g.entering:
            return await transform(g, scope.source, by_the_sky=True)
        if has_another_face(g, scope.source):
            g.obj(scope.source).face = 1
            g.touch()
        return True

    def __str__(self) -> str:
        return "this transforms"


def _bound(time: Literal["day", "night"], other: str) -> Abilities:
    turning = TimeIs(other), TurnWithTheSky()
    parts = AnyTime(TimeIs(""), BecomeTime(time)), AnyTime(*turning), Rule(THIS, "can't transform")
    entering = (as_enters(If(*turning)),) if time == "day" else ()
    return Keyword(f"{time}bound"), Static((*parts, *entering))


keyword.means("daybound", _bound("day", "night"))
keyword.means("nightbound", _bound("night", "day"))
