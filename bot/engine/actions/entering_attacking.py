"""Creatures that are put onto the battlefield attacking (CR 508.4)."""

from collections.abc import Sequence

from bot.engine.asking import choose, choose_number
from bot.engine.state import Attack, Scope
from bot.engine.world import World


def attackable(g: World, territory: int, seat: int) -> list[int]:
    """The players, planeswalkers and battles that the seat's creatures there may attack."""
    seats = g.format.sides.defenders(g, territory, seat)
    permanents = g.state.battlefield
    others = [
        thing
        for thing, traits in zip(permanents, g.traits_of(permanents), strict=True)
        if "Planeswalker" in traits.types or "Battle" in traits.types
        if g.defender_of(thing) in seats
    ]
    return seats + others


async def join_attack(
    g: World, things: Sequence[int], target: int | None, scope: Scope | None
) -> None:
    """With no `target`, each one's controller chooses."""
    if not g.state.combat or (target is not None and not g.exists(target)):  # CR 508.4a
        return
    alike: dict[tuple[int, int], list[int]] = {}
    for thing in filter(g.is_creature, things):
        if (seat := g.controller(thing)) in g.format.turns.players(g):  # CR 506.3b
            alike.setdefault((seat, g.obj(thing).card), []).append(thing)
    for (seat, _), party in alike.items():
        targets = attackable(g, seat, seat) if target is None else [target]
        for thing, aim in zip(party, await _aims(g, seat, party, targets, scope), strict=False):
            g.state.combat.attacks.append(Attack(thing, aim, g.defender_of(aim)))
    g.touch()


async def _aims(
    g: World, seat: int, party: list[int], targets: list[int], scope: Scope | None
) -> list[int]:
    """They are alike, so the player says how many go at each target."""
    name = g.name(party[0])
    aims: list[int] = []
    while targets and (left := len(party) - len(aims)):
        text = f"choose what {name} attacks."
        (aim,) = await choose(g, seat, targets, 1, 1, "attack", "harm", scope, text=text)
        targets = [other for other in targets if other != aim]
        text = f"how many of the {left} attack {g.name(aim)}?"
        least = 1 if targets else left
        aims += [aim] * await choose_number(g, seat, text, least, left, "attackers", scope, left)
    return aims
