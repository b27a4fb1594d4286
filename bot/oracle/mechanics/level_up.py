"""Leveler cards (CR 711, 702.87)."""

import re

from bot.cards.card import Face
from bot.engine.effects.permanents import PutCounters
from bot.engine.words.abilities import Activated, Keyword, Static
from bot.engine.words.amounts import CountersOn
from bot.engine.words.conditions import Compared
from bot.engine.words.node import ONE, AllHold, Condition, Num
from bot.engine.words.statics import Modify
from bot.engine.words.things import THIS
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.shorthand import price
from bot.oracle.grammar.suffixes import keyword_name
from bot.oracle.layouts import Heading, heading

_LEVELS = CountersOn(THIS, "level")
_LEVEL_UP = PutCounters("level", ONE, THIS)


@heading(r"LEVEL (\d{1,2})(?:-(\d{1,2})|\+)\n(\d{1,2})/(\d{1,2})$")
def _level_symbol(match: re.Match[str], face: Face) -> Heading:
    within: Condition = Compared(_LEVELS, ">=", Num(int(match[1])))
    if match[2]:
        within = AllHold((within, Compared(_LEVELS, "<=", Num(int(match[2])))))
    size = Modify(THIS, base_power=Num(int(match[3])), base_toughness=Num(int(match[4])))
    return Heading(within, inside=(Static((size,)),))


keyword.add(
    "level up _",
    price,
    lambda paid: (
        Keyword("level up"),
        Activated(paid, _LEVEL_UP, sorcery_speed=True, name="level up"),
    ),
)
keyword_name.means("level up", "level up")
