"""Prototype (CR 702.160, 718)."""

from bot.engine.words.abilities import Keyword
from bot.engine.words.node import Num
from bot.engine.words.ways import Form, Way
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.shorthand import Abilities


def _prototype(mana: str, size: lex.Size) -> Abilities | None:
    if not (isinstance(size.power, Num) and isinstance(size.toughness, Num)):
        return None
    form = Form(mana_cost=mana, size=(size.power.number, size.toughness.number))
    return Keyword("prototype"), Way("prototype", forms=(form,))


keyword.add("prototype _ — _", lex.mana, lex.size, _prototype)
