"""Tripling power and toughness (CR 701.11)."""

from bot.engine.effects.lasting import Apply
from bot.engine.state import Until
from bot.engine.words.amounts import Stat, Times
from bot.engine.words.effect import Effect
from bot.engine.words.node import Num, Things
from bot.engine.words.statics import Modify
from bot.engine.words.things import CURRENT
from bot.oracle.grammar.permanents import sides
from bot.oracle.grammar.rules import action, duration, objects, owner


def _tripled(it: Things, which: tuple[bool, bool], until: Until) -> Effect:
    toughness = Times(Num(2), Stat(CURRENT, "toughness")) if which[1] else None
    power = Times(Num(2), Stat(CURRENT, "power"))
    return Apply((Modify(it, power=power, toughness=toughness),), until)


action.add("triple _ _ _", owner, sides, duration, _tripled)
action.add(
    "triple the _ of _ _",
    sides,
    objects,
    duration,
    lambda which, it, until: _tripled(it, which, until),
)
