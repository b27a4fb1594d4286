"""What brought a loss of life or a death about, so that its player can be told."""

from msgspec import structs

from bot.engine.events import Event
from bot.engine.world import World


def acting(g: World) -> int | None:
    """The spell or ability that is being carried out, by the engine or by hand."""
    if g.state.manual:
        return g.state.manual.source
    return g.state.stack[-1] if g.resolving and g.state.stack else None


def caused(g: World, event: Event, cause: int | None) -> Event:
    if cause is None:
        return event
    return structs.replace(event, by=g.controller(cause), cause=g.name(cause))


def killer(g: World, thing: int) -> int | None:
    """Of a permanent that is leaving: what acts now, or else what last hurt or shrank it."""
    if (now := acting(g)) is not None:
        return now
    if g.traits(thing).toughness <= 0 and "Creature" in g.traits(thing).types:
        shrinking = (
            lasting.scope.source
            for lasting in reversed(g.state.lasting)
            if thing in lasting.things and lasting.change and lasting.change.toughness < 0
        )
        return next(shrinking, None)
    hits = (e.obj for e in reversed(g.state.history) if e.kind == "damage" and e.other == thing)
    return next(hits, None)
