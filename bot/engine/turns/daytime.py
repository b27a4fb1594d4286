"""Day and night (CR 731, 702.145). In a shared turn, the Chieftain's spells count (rule 1.17)."""

from typing import Literal

from bot.engine.actions.operations import transform
from bot.engine.events import Event
from bot.engine.world import World


def become(g: World, time: Literal["day", "night"]) -> None:
    was, g.state.daytime = g.state.daytime, time
    if was != time:
        g.state.daytime_seat = g.state.active
        word = "day or night" if was else "first light"
        turn_with_the_sky(g, g.state.battlefield)
        g.emit(Event("keyword", g.state.active, word=word, text=f"It becomes {time}."))


def turn_with_the_sky(g: World, things: list[int]) -> bool:
    """Gives whether anything changed."""
    bound = {
        thing: "day" if "daybound" in keywords else "night"
        for thing in things
        if "daybound" in (keywords := g.traits(thing).keywords) or "nightbound" in keywords
    }
    if bound and not g.state.daytime:
        become(g, "day" if "day" in bound.values() else "night")
        return True
    turning = [thing for thing, time in bound.items() if time != g.state.daytime]
    return any([transform(g, thing, by_the_sky=True) for thing in turning])  # noqa: C419


def new_turn(g: World) -> None:
    """CR 502.2."""
    state = g.state
    if state.daytime:
        cast = state.spells_last_turn[state.daytime_seat]
        if cast != 1:
            become(g, "day" if cast else "night")
        state.daytime_seat = state.active
