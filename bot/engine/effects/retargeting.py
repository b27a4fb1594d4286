"""Words about what is on the stack, and changing its targets (CR 115.7)."""

from typing import ClassVar, Literal

from bot.engine.asking import choose, choose_word
from bot.engine.events import Event
from bot.engine.stack.targeting import aimings, candidates
from bot.engine.state import Scope
from bot.engine.words.abilities import Activated, Spell, Triggered
from bot.engine.words.effect import Aiming, Effect
from bot.engine.words.node import Filter, Site, Things, phrase
from bot.engine.world import World


class AbilityOfKind(Filter, frozen=True):
    kind: Literal["activated", "triggered"]

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        obj = g.obj(thing)
        is_activated = obj.kind == "ability" and isinstance(g.node(obj.ability), Activated)
        return obj.kind == "ability" and is_activated == (self.kind == "activated")

    def __str__(self) -> str:
        return f"that is {self.kind}"


class FromSource(Filter, frozen=True):
    """An ability, by what its source is."""

    source: Filter

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        its = g.obj(thing).scope
        return its is not None and self.source.matches(g, its.source, scope)

    def __str__(self) -> str:
        return f"from a {self.source} source"


class HasOneTarget(Filter, frozen=True):
    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        its = g.obj(thing).scope
        return its is not None and sum(map(len, its.targets.values())) == 1

    def __str__(self) -> str:
        return "with a single target"


class ChangeTargets(Effect, frozen=True):
    """Each target becomes another legal one, if there is any."""

    what: Things
    may_keep: bool = False
    to: Things | None = None  # what a new target has to be
    just_one: bool = False

    intent: ClassVar = "harm"

    async def resolve(self, g: World, scope: Scope) -> bool:
        for item in map(g.obj, self.what.present(g, scope)):
            ability, its = g.node(item.ability) if item.ability else None, item.scope
            if not (its and isinstance(ability, Spell | Activated | Triggered)):
                continue
            spots = [
                (aim, place)
                for aim in aimings(ability.effect, its)
                for place in range(len(its.targets.get(aim.target.slot, [])))
            ]
            if self.just_one:
                spots = await self._one_of(g, scope, its, spots)
            least = int(not self.may_keep)
            for aim, place in spots:
                things, others = its.targets[aim.target.slot], self._others(g, scope, its, aim)
                text = f"choose a target in place of {g.name(things[place])}."
                for new in await choose(
                    g, scope.you, others, least, 1, "target", aim.intent, scope, text=text
                ):
                    things[place] = new
                    g.say(f"{g.name(item.id)} now targets {g.name(new)}.", scope.you)
                    g.emit(Event("target", its.you, new, item.id))
        return True

    def _others(self, g: World, scope: Scope, its: Scope, aim: Aiming) -> list[int]:
        others = (
            t for t in candidates(g, aim.target, its) if t not in its.targets[aim.target.slot]
        )
        return [thing for thing in others if not self.to or self.to.includes(g, thing, scope)]

    async def _one_of(
        self, g: World, scope: Scope, its: Scope, spots: list[tuple[Aiming, int]]
    ) -> list[tuple[Aiming, int]]:
        spots = [(aim, place) for aim, place in spots if self._others(g, scope, its, aim)]
        words = {
            str(at): g.name(its.targets[aim.target.slot][place])
            for at, (aim, place) in enumerate(spots)
        }
        if not spots:
            return []
        return [
            spots[
                int(await choose_word(g, scope.you, "change which target?", words, "spot", scope))
            ]
        ]

    def __str__(self) -> str:
        return phrase(
            "you may change" if self.may_keep else "change",
            "one target" if self.just_one else "the targets",
            f"of {self.what}",
            self.to and f"to {self.to}",
        )


class JustActivated(Things, frozen=True):
    """The ability whose activation triggered this."""

    def works_in(self, site: Site) -> bool:
        return {*site.events} == {"activate"}

    def find(self, g: World, scope: Scope) -> list[int]:
        items = [*map(g.obj, g.state.stack), *(past.obj for past in g.state.past.values())]
        earlier = [
            item.id
            for item in items
            if item.id < scope.since and item.scope and scope.event
            if item.scope.source == scope.event.obj
            if AbilityOfKind("activated").matches(g, item.id, scope)
        ]
        return sorted(earlier)[-1:]

    def __str__(self) -> str:
        return "that ability"
