"""Time travel (CR 701.56)."""

from bot.engine.actions.operations import add_counters, remove_counters
from bot.engine.asking import choose
from bot.engine.state import Scope
from bot.engine.words.effect import Effect
from bot.engine.words.filters import ControlledBy, HasCounter, HasKeyword, OwnedBy
from bot.engine.words.groups import Objects, Union
from bot.engine.words.things import YOU
from bot.engine.world import World
from bot.oracle.grammar.rules import action

_TICKING = Union(
    (
        Objects("battlefield", (HasCounter("time"), ControlledBy(YOU))),
        Objects("exile", (HasCounter("time"), OwnedBy(YOU), HasKeyword("suspend"))),
    )
)


class TimeTravel(Effect, frozen=True):
    async def resolve(self, g: World, scope: Scope) -> bool:
        seat, things = scope.you, _TICKING.find(g, scope)
        text = "choose any to lose a time counter."
        fewer = await choose(g, seat, things, 0, len(things), "time travel", "", scope, text=text)
        rest, text = [t for t in things if t not in fewer], "choose any to get a time counter."
        more = await choose(g, seat, rest, 0, len(rest), "time travel", "", scope, text=text)
        for thing in fewer:
            await remove_counters(g, thing, "time", 1)
        await add_counters(g, more, "time", 1)
        return True

    def __str__(self) -> str:
        return f"you may add or remove a time counter on each {_TICKING}"


action.means("time travel", TimeTravel())
