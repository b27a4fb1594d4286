"""Day and night (CR 731). In a shared turn, the Chieftain's spells count (rule 1.17)."""

from typing import Literal

from bot.engine.events import Event
from bot.engine.turns.any_time import apply_any_time
from bot.engine.world import World


async def become(g: World, time: Literal["day", "night"]) -> None:
    was, g.state.daytime = g.state.daytime, time
    if was != time:
        g.state.daytime_seat = g.state.active
        word = "day or night" if was else "first light"
        g.touch()
        await apply_any_time(g)
        g.emit(Event("keyword", g.state.active, word=word, text=f"It becomes {time}."))


async def new_turn(g: World) -> None:
    """CR 502.2."""
    state = g.state
    if state.daytime:
        cast = state.spells_last_turn[state.daytime_seat]
        if cast != 1:
            await become(g, "day" if cast else "night")
        state.daytime_seat = state.active
