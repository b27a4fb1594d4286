"""Firebending (CR 702.189)."""

from bot.engine.effects.mana import AddMana
from bot.engine.words.abilities import Keyword, Triggered
from bot.engine.words.node import Amount, Num
from bot.engine.words.things import THIS
from bot.engine.words.triggers import When
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.rules import amount, keyword
from bot.oracle.grammar.shorthand import Abilities


def _firebending(how_much: Amount) -> Abilities:
    adds = AddMana(("R",), how_much, lasts="end of combat")
    return Keyword("firebending"), Triggered((When("attack", what=THIS),), adds)


keyword.add("firebending _", lex.number, lambda n: _firebending(Num(n)))
keyword.add("firebending x , where x is _", amount, _firebending)
