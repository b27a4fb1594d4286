"""Evolving, training and mentoring, as events (CR 702.100b, 702.149c, 702.134c)."""

from bot.engine.effects.permanents import PutCounters
from bot.engine.events import Event
from bot.engine.state import Scope
from bot.engine.world import World
from bot.oracle.grammar.triggers import does, watched, when

GROWTH = ("evolve", "training", "mentor")


class Grow(PutCounters, frozen=True):
    keyword: str = ""

    async def resolve(self, g: World, scope: Scope) -> bool:
        had = {thing: g.counters(thing).get(self.kind, 0) for thing in self.on.present(g, scope)}
        done = await super().resolve(g, scope)
        for thing, before in had.items():
            if self.keyword == "mentor" or g.counters(thing).get(self.kind, 0) > before:
                g.emit(Event("keyword", scope.you, scope.source, thing, word=self.keyword))
        return done


does.means("evolves", when("keyword", word="evolve"))
does.means("trains", when("keyword", word="training"))
does.add("mentors _", watched, lambda pupil: when("keyword", word="mentor", whom=pupil))
