"""Exalted counters, each of which is one instance of exalted (CR 122.1b)."""

from msgspec import structs

from bot.engine.characteristics.layers import COUNTER_ABILITIES
from bot.engine.effects.permanents import PutCounters
from bot.engine.words.statics import Modify
from bot.engine.words.things import THIS
from bot.oracle.grammar import shorthand  # noqa: F401 - it defines the keyword
from bot.oracle.grammar.rules import action, count, keyword, picked
from bot.oracle.text import Text


class PutExalted(PutCounters, frozen=True, kw_only=True):
    gives: Modify  # a part of the card, so that a save can find its trigger again


_EXALTED = COUNTER_ABILITIES["exalted"] = tuple(
    structs.replace(one, text="Exalted") for one in keyword.whole(Text("exalted"))[0]
)

action.add(
    "put _ exalted counter(s) on _",
    count,
    picked,
    lambda n, on: PutExalted("exalted", n, on, gives=Modify(THIS, grants=_EXALTED)),
)
