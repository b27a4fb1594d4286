"""Telling a loop (CR 104.4b) from a long stack that is emptying.

What a player or a step puts on the stack has depth 1, and what a resolution sets off is one deeper
than that. However many triggers there are, a chain that ends is shallow, and a loop gets ever
deeper. So only deep resolutions, and the steps of the turn, count towards the limit.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from zlib import crc32

from bot.engine.effects.control import May
from bot.engine.saves import encode
from bot.engine.words.node import holds_a
from bot.engine.world import World

SHALLOW = 8
DEEPEST_CHOICE = 100  # past this, choosing to go round again no longer puts off the draw
_REMEMBERED = 8  # positions


def note_stack(g: World) -> None:
    """Give its depth to whatever is new on the stack."""
    state = g.state
    if not state.stack:
        state.depth, state.positions = 0, []
        return
    for item in map(g.obj, reversed(state.stack)):
        if item.depth:
            break
        item.depth = state.depth + 1


def counted(g: World) -> int:
    return g.state.operations - g.state.excused


def note_choice(g: World) -> None:
    if g.state.depth <= DEEPEST_CHOICE:
        g.state.operations = g.state.excused = 0


def excuse(g: World, before: int) -> None:
    """What has happened since the count stood at `before` does not count."""
    g.state.excused += max(counted(g) - before, 0)


@contextmanager
def resolution(g: World) -> Iterator[None]:
    """Around that of the top of the stack."""
    state = g.state
    item = g.obj(state.stack[-1])
    state.depth = item.depth
    ability = g.node(item.ability) if item.depth > 1 and item.ability else None
    if ability and holds_a(ability, May):
        state.positions = [*state.positions[-_REMEMBERED:], _position(g, item.ability)]
    elif state.positions:
        state.positions = [*state.positions[-_REMEMBERED:], 0]
    if item.depth > SHALLOW:
        state.excused -= 1  # it counts even if it does nothing
        yield
    else:
        before = counted(g)
        yield
        excuse(g, before)


def is_circling(g: World) -> bool:
    """Whether the optional ability now resolving has found the game as it was once before."""
    positions = g.state.positions
    return bool(positions and positions[-1] and positions[-1] in positions[:-1])


def _position(g: World, ability: str) -> int:
    """Public facts only, and no ids: a permanent that left and came back is as it was."""
    state = g.state
    players = [
        (p.life, p.counters, p.pool, len(p.hand), len(p.library), len(p.graveyard), len(p.exile))
        for p in state.players
    ]
    permanents = sorted(
        encode((g.traits(obj.id), obj.tapped, obj.damage, obj.counters))
        for obj in map(g.obj, state.battlefield)
    )
    return crc32(encode((ability, len(state.stack), players, permanents)))
