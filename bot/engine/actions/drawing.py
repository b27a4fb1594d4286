"""Drawing cards (CR 121). The format's library says where they come from."""

from collections.abc import Awaitable, Callable, Sequence

from bot.engine.actions.replacement import in_force, propose
from bot.engine.actions.zones import move
from bot.engine.events import Event
from bot.engine.setup import MAX_AMOUNT
from bot.engine.state import Scope
from bot.engine.world import Drawing, World

Pick = Callable[[], Awaitable[list[int]]]


async def draw(
    g: World, seat: int, count: int, scope: Scope, picks: Sequence[Pick] = (), first: bool = False
) -> list[int]:
    """`picks` take the cards chosen in a draft, and `first` is the draw step's own draw."""
    if count <= 0:
        return []
    outer = g.drawing.get(seat)
    # What is drawn in place of a draw is still that effect's, or that draft's (rules 1.5, 1.13).
    g.drawing[seat] = drawing = outer or Drawing(list(picks), first)
    if in_force(g, "draw") or in_force(g, "draws"):
        drawn = await _one_by_one(g, seat, count, scope, drawing)
    else:
        drawn = await _take(g, seat, count, scope, drawing)
    if not outer:
        del g.drawing[seat]
    return drawn


async def _one_by_one(g: World, seat: int, count: int, scope: Scope, drawing: Drawing) -> list[int]:
    """The whole instruction may be replaced, and then each card of it (CR 121.2a, 614.11)."""
    drawn: list[int] = []
    whole = await propose(g, [Event("draws", seat, amount=count)])
    for _ in range(min(sum(event.amount for event in whole.events), MAX_AMOUNT)):
        word = "first" if drawing.first else ""
        one = await propose(g, [Event("draw", seat, amount=1, word=word)])
        if one.events:
            drawn += await _take(g, seat, 1, scope, drawing)
        await one.follow_up(g)
    await whole.follow_up(g)
    return drawn


async def _take(g: World, seat: int, count: int, scope: Scope, drawing: Drawing) -> list[int]:
    drawn: list[int] = []
    while drawing.picks and len(drawn) < count:
        drawn += await drawing.picks.pop(0)()
    if len(drawn) < count:
        drawn += await g.format.library.draw(g, seat, count - len(drawn), scope)
    drawing.first = False
    return drawn


async def draw_cards(g: World, seat: int, cards: list[int], how: str = "draw") -> list[int]:
    """Take them from the library, as draws that replacement effects have let through."""
    drawn = await move(g, cards, "hand", how)
    for card in drawn:  # one at a time (CR 121.2)
        drawing = g.drawing.get(seat) or Drawing()
        word, drawing.first = "first" if drawing.first else "", False
        g.emit(Event("draw", seat, card, amount=1, word=word, private_to=(seat,)))
    return drawn
