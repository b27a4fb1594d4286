"""Teamwork (CR 702.194)."""

from bot.engine.costs.kinds import Crew
from bot.engine.words.abilities import Keyword
from bot.engine.words.ways import ExtraCost
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.casting import refer_to
from bot.oracle.grammar.rules import keyword

keyword.add(
    "teamwork _", lex.number, lambda n: (Keyword("teamwork"), ExtraCost((Crew(n),), "teamwork"))
)
refer_to("teamwork")
