"""Dealing damage (CR 120)."""

from typing import NamedTuple

from bot.engine.actions.operations import add_counters, gain_life, life_lost, remove_counters
from bot.engine.events import Event
from bot.engine.setup import MAX_NUMBER
from bot.engine.state import is_seat
from bot.engine.words.statics import DamageChange
from bot.engine.world import World

# The one dealt the damage chooses the order (CR 616.1), and this one leaves them least.
_ORDER = ("prevent", "prevent once", "prevent next", "times", "plus")


class Hit(NamedTuple):
    source: int
    target: int
    amount: int


def can_be_damaged(g: World, thing: int) -> bool:
    if is_seat(thing):
        return g.exists(thing)
    kinds = {"Creature", "Planeswalker", "Battle"}
    return g.on_battlefield(thing) and not kinds.isdisjoint(g.traits(thing).types)


def deal_damage(g: World, hits: list[Hit], combat: bool = False) -> list[Hit]:
    """All at once. Gives what was really dealt."""
    hits = [hit for hit in hits if hit.amount > 0 and can_be_damaged(g, hit.target)]
    hits = [hit._replace(amount=_modified(g, hit, combat)) for hit in hits]
    facts = [(hit, g.traits(hit.source), g.traits(hit.target)) for hit in hits if hit.amount > 0]
    events = [
        Event(
            "damage",
            source.controller,
            hit.source,
            hit.target,
            hit.amount,
            "combat" if combat else "",
            name=g.name(hit.source),
            other_name=g.name(hit.target),
        )
        for hit, source, _ in facts
    ]
    lifelink: dict[tuple[int, int], int] = {}
    lost: dict[int, int] = {}
    for hit, source, target in facts:
        if is_seat(hit.target):
            if "infect" in source.keywords:
                add_counters(g, [hit.target], "poison", hit.amount)
            else:
                lost[hit.target] = lost.get(hit.target, 0) + hit.amount
            toxic = [int(word[6:]) for word in source.keywords if word.startswith("toxic ")]
            add_counters(g, [hit.target], "poison", sum(toxic) * combat)
            for rule in g.format.extras if combat else ():
                rule.on_combat_damage(g, g.obj(hit.source), hit.target, hit.amount)
        if "Planeswalker" in target.types:
            remove_counters(g, hit.target, "loyalty", hit.amount, quietly=True)
        if "Battle" in target.types:
            remove_counters(g, hit.target, "defense", hit.amount, quietly=True)
        if "Creature" in target.types:
            creature = g.obj(hit.target)
            creature.deathtouched |= "deathtouch" in source.keywords
            if "infect" in source.keywords or "wither" in source.keywords:
                add_counters(g, [hit.target], "-1/-1", hit.amount)
            else:
                creature.damage += hit.amount
        if "lifelink" in source.keywords:
            gainer = hit.source, source.controller
            lifelink[gainer] = lifelink.get(gainer, 0) + hit.amount
    g.emit(*events, *[life_lost(g, seat, amount, "damage") for seat, amount in lost.items()])
    for (_, seat), amount in lifelink.items():
        gain_life(g, seat, amount)
    return [hit for hit, _, _ in facts]


def _modified(g: World, hit: Hit, combat: bool) -> int:
    amount = hit.amount
    preventable = not g.ruled(hit.source, "damage can't be prevented")
    if preventable and g.ruled(hit.target, "protection", hit.source):
        amount = 0
    changes = sorted(g.board.parts(DamageChange), key=lambda found: _ORDER.index(found[0].how))
    for change, scope, lasting in changes:
        if amount <= 0 or change.combat not in (None, combat):
            continue
        if change.source and not change.source.includes(g, hit.source, scope):
            continue
        if change.to and not change.to.includes(g, hit.target, scope):
            continue
        by = change.amount.value(g, scope) if change.amount else amount
        if change.how == "plus":
            amount += by
        elif change.how == "times":
            amount *= by
        elif preventable and lasting and change.how == "prevent once":
            amount, lasting.left = amount * (lasting.left == 0), 0
        elif preventable and lasting and lasting.left is not None:
            used = min(lasting.left, amount)
            lasting.left -= used
            amount -= used
        elif preventable:
            amount = max(amount - by, 0)
    if amount < hit.amount:
        g.say(f"{hit.amount - amount} damage to {g.name(hit.target)} is prevented.")
    return min(amount, MAX_NUMBER)
