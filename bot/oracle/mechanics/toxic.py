"""Toxic (CR 702.164)."""

from bot.engine.words.abilities import Keyword, Static
from bot.engine.words.statics import Rule
from bot.engine.words.things import THIS
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.shorthand import Abilities


def _toxic(n: int) -> Abilities:
    poisons = Static((Rule(THIS, "poisons in combat", amount=n),))
    return Keyword("toxic"), Keyword(f"toxic {n}"), poisons


keyword.add("toxic _", lex.number, _toxic)
