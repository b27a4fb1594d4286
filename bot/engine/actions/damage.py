"""Dealing damage (CR 120)."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import structs

from bot.engine.actions.causes import acting, caused
from bot.engine.actions.operations import (
    UseCounter,
    add_counters,
    gain_life,
    life_lost,
    remove_counters,
)
from bot.engine.actions.replacement import in_force, propose
from bot.engine.events import Event
from bot.engine.setup import MAX_NUMBER
from bot.engine.state import Scope, Traits, is_seat
from bot.engine.words.effect import Effect
from bot.engine.words.node import Filter, holds_a
from bot.engine.words.replacements import (
    UNALTERABLE,
    UNPREVENTABLE,
    Prevent,
    Replace,
    Unpreventable,
    Would,
)
from bot.engine.words.soundness import carries_out
from bot.engine.words.things import THIS
from bot.engine.world import World

_PROTECTION = Replace(Would("damage", whom=THIS), Prevent())  # CR 702.16e
_SHIELD = Replace(Would("damage", whom=THIS), Prevent(), UseCounter("shield"))  # CR 122.1c


class EverDamaged(Filter, frozen=True):
    """By the source, in the whole game. With `itself`, whether the source has dealt any."""

    itself: bool = False

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        victims = g.obj(scope.source).damaged
        return bool(victims) if self.itself else thing in victims

    def __str__(self) -> str:
        return "one that has dealt damage" if self.itself else "that this has ever damaged"


class Hit(NamedTuple):
    source: int
    target: int
    amount: int


def _guards(g: World, event: Event) -> Iterator[Replace]:
    assert event.other is not None
    if g.ruled(event.other, "protection", event.obj):
        yield _PROTECTION
    if "shield" in g.counters(event.other):
        yield _SHIELD


@carries_out(Unpreventable)
def _marked(g: World, event: Event, rules: list[tuple[Unpreventable, Scope]]) -> Event:
    found = [part.nor_redirected for part, scope in rules if part.would.matches(g, event, scope)]
    text = UNALTERABLE if any(found) else UNPREVENTABLE
    return structs.replace(event, text=text) if found else event


def spilled(g: World, hits: list[Hit]) -> list[Hit]:
    """With the excess damage to each permanent going to its controller (CR 120.4a)."""
    return [
        part
        for hit, excess in zip(hits, _excesses(g, hits), strict=True)
        for part in (
            hit._replace(amount=hit.amount - excess),
            Hit(hit.source, g.controller(hit.target), excess),
        )
    ]


async def deal_damage(
    g: World,
    hits: list[Hit],
    combat: bool = False,
    own: tuple[Unpreventable, Scope] | None = None,
) -> list[Hit]:
    """All at once. Gives what was really dealt. `own` is what the effect says of this damage."""
    word = "combat" if combat else ""
    proposed = [
        Event("damage", g.controller(source), source, target, min(amount, MAX_NUMBER), word)
        for source, target, amount in hits
        if amount > 0 and g.can_be_damaged(target)
    ]
    rules = [(part, scope) for part, scope, _ in g.board.parts(Unpreventable)]
    if rules := [*rules, own] if own else rules:
        proposed = [_marked(g, event, rules) for event in proposed]
    outcome = await propose(g, proposed, _guards)
    for saved, amount in outcome.prevented.items():
        g.say(f"{amount} damage to {g.name(saved)} is prevented.")
    dealt = [
        Hit(event.obj, event.other, event.amount)
        for event in outcome.events
        if event.obj is not None and event.other is not None
    ]
    events = [
        structs.replace(
            caused(g, event, acting(g)),
            name=g.name(hit.source),
            other_name=g.name(hit.target),
            excess=excess,
            text="",
        )
        for event, hit, excess in zip(outcome.events, dealt, _excesses(g, dealt), strict=True)
    ]
    _remember(g, dealt)
    lifelink: Counter[tuple[int, int]] = Counter()
    lost: Counter[int] = Counter()
    for hit, source, target in [(hit, g.traits(hit.source), g.traits(hit.target)) for hit in dealt]:
        if is_seat(hit.target):
            lost[hit.target] += await _hurt_player(g, hit, source, combat)
        else:
            await _hurt_permanent(g, hit, source, target)
        if "lifelink" in source.keywords:
            lifelink[hit.source, source.controller] += hit.amount
    losses = [Event("lose life", seat, amount=n, word="damage") for seat, n in (+lost).items()]
    if losses and (lifelink or outcome.is_owed) and in_force(g, "lose life"):
        # CR 120.4c: a floor under the life total counts what the same damage gains.
        for gainer, seat in [pair for pair in lifelink if lost[pair[1]]]:
            await gain_life(g, seat, lifelink.pop((gainer, seat)), gainer)
        for then, scope in outcome.owed(g, _gains_life):
            await then.resolve(g, scope)
    losing = await propose(g, losses)
    taken = [life_lost(g, e.seat, e.amount, e.word) for e in losing.events if e.seat is not None]
    g.emit(*events, *taken)
    for (gainer, seat), amount in lifelink.items():
        await gain_life(g, seat, amount, gainer)
    await losing.follow_up(g)
    await outcome.follow_up(g)
    return dealt


def _gains_life(effect: Effect) -> bool:
    return any(isinstance(part, Effect) and part.gains_life for part in effect.walk())


def _remember(g: World, hits: list[Hit]) -> None:
    """Only for a source whose own text asks, since the turn's history is all that others need."""
    for source, target, _ in hits:
        abilities = g.board.abilities.get(source)
        if abilities and any(holds_a(one, EverDamaged) for one in abilities.all):
            g.obj(source).damaged = list(dict.fromkeys((*g.obj(source).damaged, target)))


def _excesses(g: World, hits: list[Hit]) -> Iterator[int]:
    lethal = {hit.target: _lethal(g, hit.target) for hit in hits if not is_seat(hit.target)}
    for source, target, amount in hits:
        needed = min(lethal.get(target, amount), amount)
        if g.is_creature(target) and "deathtouch" in g.traits(source).keywords:
            needed, lethal[target] = min(needed, 1), 0
        elif target in lethal:
            lethal[target] -= needed
        yield amount - needed


def _lethal(g: World, thing: int) -> int:
    if g.is_creature(thing):
        return max(g.traits(thing).toughness - g.obj(thing).damage, 0)
    return g.counters(thing).get("loyalty") or g.counters(thing).get("defense", 0)


async def _hurt_player(g: World, hit: Hit, source: Traits, combat: bool) -> int:
    """Gives the life that it costs (CR 120.3a-b, 120.3g)."""
    infects = "infect" in source.keywords
    poison = hit.amount if infects else 0
    if combat:
        poison += sum(rule.amount for rule, _ in g.rules(hit.source, "poisons in combat"))
        for rule in g.format.extras:
            rule.on_combat_damage(g, g.obj(hit.source), hit.target, hit.amount)
    await add_counters(g, [hit.target], "poison", poison, source.controller)
    return 0 if infects else hit.amount


async def _hurt_permanent(g: World, hit: Hit, source: Traits, target: Traits) -> None:
    """CR 120.3c-e, 120.3h."""
    if "Planeswalker" in target.types:
        await remove_counters(g, hit.target, "loyalty", hit.amount, quietly=True)
    if "Battle" in target.types:
        await remove_counters(g, hit.target, "defense", hit.amount)
    if "Creature" in target.types:
        creature = g.obj(hit.target)
        creature.deathtouched |= "deathtouch" in source.keywords
        if "infect" in source.keywords or "wither" in source.keywords:
            await add_counters(g, [hit.target], "-1/-1", hit.amount, source.controller)
        else:
            creature.damage += hit.amount
