"""Destroying permanents, and what saves them (CR 701.8, 701.19)."""

from collections.abc import Iterator, Sequence

from bot.engine.actions.operations import UseCounter, event_about, leave_combat
from bot.engine.actions.replacement import propose
from bot.engine.actions.zones import move
from bot.engine.events import Event
from bot.engine.state import Scope
from bot.engine.words.effect import Effect
from bot.engine.words.node import Condition
from bot.engine.words.replacements import Replace, Skip, Would
from bot.engine.words.things import THIS
from bot.engine.world import World

NO_REGENERATION = "no regeneration"


class MayRegenerate(Condition, frozen=True):
    def holds(self, g: World, scope: Scope) -> bool:
        forbidden = scope.event is not None and NO_REGENERATION in scope.event.word
        return not forbidden and not g.ruled(scope.source, "can't be regenerated")

    def __str__(self) -> str:
        return "it can be regenerated"


class Regenerated(Effect, frozen=True):
    uses_shield: bool = False

    async def resolve(self, g: World, scope: Scope) -> bool:
        obj = g.obj(scope.source)
        obj.regenerations -= self.uses_shield
        was_tapped, obj.tapped, obj.damage, obj.deathtouched = obj.tapped, True, 0, False
        g.touch_only([obj.id])
        if not was_tapped:
            g.emit(event_about(g, "tap", obj.id))
        leave_combat(g, obj.id)
        text = f"{g.name(obj.id)} regenerates."
        g.emit(Event("keyword", g.controller(obj.id), obj.id, word="regenerate", text=text))
        return True

    def __str__(self) -> str:
        return "it regenerates"


def regeneration(uses_shield: bool) -> Replace:
    would = Would("destroy", THIS, provided=MayRegenerate())
    return Replace(would, Skip(), Regenerated(uses_shield))


_SHIELD_COUNTER = Replace(Would("destroy", THIS, word="effect"), Skip(), UseCounter("shield"))


def _saviours(g: World, event: Event) -> Iterator[Replace]:
    assert event.obj
    if g.obj(event.obj).regenerations:
        yield regeneration(uses_shield=True)
    if "shield" in g.counters(event.obj):  # CR 122.1c
        yield _SHIELD_COUNTER


async def unsaved(g: World, things: Sequence[int], how: str) -> list[int]:
    """Those that really are destroyed, by an "effect" or by "damage"."""
    proposed = [
        Event("destroy", g.controller(thing), thing, word=how)
        for thing in things
        if g.on_battlefield(thing) and "indestructible" not in g.traits(thing).keywords
    ]
    outcome = await propose(g, proposed, _saviours)
    await outcome.follow_up(g)
    return [event.obj for event in outcome.events if event.obj and g.on_battlefield(event.obj)]


async def destroy(
    g: World, things: Sequence[int], scope: Scope | None = None, no_regeneration: bool = False
) -> list[int]:
    """Gives the old ids of those destroyed."""
    doomed = await unsaved(g, things, f"effect,{NO_REGENERATION}" if no_regeneration else "effect")
    await move(g, doomed, "graveyard", "destroy", scope)
    return doomed
