"""Impending (CR 702.176)."""

from bot.engine.effects.permanents import PutCounters, RemoveCounters
from bot.engine.state import Change
from bot.engine.words.abilities import Keyword, Static, Triggered
from bot.engine.words.conditions import Matches
from bot.engine.words.filters import HasCounter
from bot.engine.words.node import ONE, AllHold, Num
from bot.engine.words.replacements import as_enters
from bot.engine.words.statics import Modify
from bot.engine.words.things import CURRENT, THIS, YOU
from bot.engine.words.triggers import Beginning
from bot.engine.words.ways import Way
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.casting import was_paid
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.shorthand import Abilities, Costs, price

_WAITING = AllHold((was_paid("impending"), Matches(THIS, HasCounter("time"))))
_NO_CREATURE = Static((Modify(THIS, Change(set_types=("Enchantment",))),), _WAITING)
_TICK = Triggered(
    (Beginning("step", step="end", whose=YOU),), RemoveCounters("time", ONE, THIS), _WAITING
)


def _impending(count: int, paid: Costs) -> Abilities:
    enters = Static((as_enters(PutCounters("time", Num(count), CURRENT)),), was_paid("impending"))
    return Keyword("impending"), Way("impending", paid), enters, _NO_CREATURE, _TICK


keyword.add("impending _ — _", lex.number, price, _impending)
