"""Teamwork (CR 702.194)."""

from typing import ClassVar

from bot.engine.costs.kinds import Crew
from bot.engine.words.abilities import Keyword
from bot.engine.words.ways import ExtraCost
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.casting import refer_to
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.triggers import does, when


class Team(Crew, frozen=True):
    event: ClassVar = "teamwork"


keyword.add(
    "teamwork _", lex.number, lambda n: (Keyword("teamwork"), ExtraCost((Team(n),), "teamwork"))
)
refer_to("teamwork")
does.means("become(s) tapped to pay a teamwork cost", when("keyword", word=Team.event))
