"""Mobilize (CR 702.181)."""

from bot.cards.card import Face
from bot.engine.effects.cards import Sacrifice
from bot.engine.effects.control import Later, Seq
from bot.engine.effects.tokens import CreateToken
from bot.engine.words.abilities import Keyword, Triggered
from bot.engine.words.node import Amount, Num
from bot.engine.words.things import THIS, YOU, Named
from bot.engine.words.triggers import Beginning, When
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.rules import amount, keyword
from bot.oracle.grammar.shorthand import Abilities

_WARRIOR = Face("Warrior", "", (), ("Creature",), ("Warrior",), "R", "", "1", "1")


def _mobilize(n: Amount) -> Abilities:
    warriors = CreateToken(_WARRIOR, n, tapped=True, attacking=True, label=1)
    at_end = (Beginning("step", step="end"),)
    disband = Triggered(at_end, Sacrifice(YOU, Named(1)), text="Sacrifice the Warriors.")
    attacks = (When("attack", what=THIS),)
    return Keyword("mobilize"), Triggered(attacks, Seq((warriors, Later(disband))))


keyword.add("mobilize _", lex.number, lambda n: _mobilize(Num(n)))
keyword.add("mobilize x , where x is _", amount, _mobilize)
