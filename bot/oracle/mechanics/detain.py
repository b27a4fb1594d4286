"""Detain (CR 701.35)."""

from bot.engine.words.node import Things
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.statics import RuleName
from bot.oracle.grammar.permanents import binds_now
from bot.oracle.grammar.rules import Parts, action, objects

_FORBIDDEN: tuple[RuleName, ...] = ("can't attack", "can't block", "can't activate")


def _detained(what: Things) -> Parts:
    return tuple(GameRule(what, name) for name in _FORBIDDEN)


action.add("detain _", objects, lambda what: binds_now(what, _detained, "your next turn"))
