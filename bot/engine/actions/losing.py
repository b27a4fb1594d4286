"""Losing the game, and what happens instead (CR 104.3, 704.7)."""

from bot.engine.actions.replacement import propose
from bot.engine.events import Event
from bot.engine.world import World


async def unspared(g: World, reasons: dict[int, str]) -> dict[int, str]:
    """Of the seats that would lose, each for its reason, those that really do."""
    outcome = await propose(g, [Event("out", seat, word=why) for seat, why in reasons.items()])
    await outcome.follow_up(g)
    return {event.seat: event.word for event in outcome.events if event.seat is not None}
