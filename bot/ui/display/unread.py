"""Reading the log from a given place up to the table's present."""

from bot.engine.events import Event
from bot.engine.log.undone import standing
from bot.tables.live import LiveTable


async def log_since(live: LiveTable, first_place: int) -> list[Event]:
    """Secrets included, less what was undone. It agrees with `live` until the next `await`."""
    events: list[Event] = []
    while (missing := live.logged - first_place - len(events)) > len(live.recent):
        if not (stored := await live.history(first_place + len(events))):
            break
        events += stored
    events += live.recent[-missing:] if missing > 0 else []
    return standing(events[: live.logged - first_place], first_place)
