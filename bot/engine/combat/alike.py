"""Creatures that nothing tells apart, so that a crowd of them can be offered as one."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import structs

from bot.engine.saves import encode
from bot.engine.state import Scope
from bot.engine.world import World


def grouped(g: World, creatures: Iterable[int]) -> list[tuple[int, ...]]:
    """Each group, and the groups, in the order given."""
    mentions = _mentions(g)
    commanders = [player.commander for player in g.state.players]
    groups: dict[object, list[int]] = {}
    for creature in creatures:
        obj, attack = g.obj(creature), g.attack_by(creature)
        # Which card it is must not count: that would tell face-down ones apart.
        facts = (
            structs.replace(
                obj, id=0, card=0, stamp=0, entered_turn=0, used={}, counter_stamps={}, scope=None
            ),
            obj.entered_turn == g.state.turn,
            g.traits(creature),
            obj.card in commanders and not obj.face_down,
            attack and (attack.target, attack.blockers),
            g.attachments(creature),
            mentions[creature],
        )
        groups.setdefault((encode(facts), g.abilities(creature).all), []).append(creature)
    return [tuple(group) for group in groups.values()]


def _mentions(g: World) -> defaultdict[int, list[int]]:
    """For each object, the lasting effects and delayed triggers that single it out."""
    state = g.state
    about = [set(e.things) if e.change else _spoken_of(e.scope) for e in state.lasting]
    about += [_spoken_of(delayed.scope) for delayed in state.delayed]
    mentions: defaultdict[int, list[int]] = defaultdict(list)
    for place, things in enumerate(about):
        plain = place < len(state.lasting) and not state.lasting[place].node
        for thing in () if plain else things:  # a plain change shows in the characteristics
            mentions[thing].append(place)
    return mentions


def _spoken_of(scope: Scope) -> set[int]:
    tables = (scope.targets, scope.referred, scope.named)
    things = {scope.source, *(t for table in tables for found in table.values() for t in found)}
    if scope.event:
        things.update(filter(None, (scope.event.obj, scope.event.other)))
    return things
