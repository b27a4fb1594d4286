"""Saddle (CR 702.171), and what remembers who saddled or crewed a permanent."""

from bot.engine.costs.kinds import Crew
from bot.engine.effects.control import Seq
from bot.engine.effects.lasting import Apply
from bot.engine.effects.permanents import Announce
from bot.engine.state import Change
from bot.engine.words.abilities import Activated, Keyword
from bot.engine.words.conditions import Compared
from bot.engine.words.filters import Meets
from bot.engine.words.node import ONE
from bot.engine.words.statics import Modify
from bot.engine.words.things import CURRENT, THIS
from bot.engine.words.triggers import Tally, When
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.suffixes import suffix
from bot.oracle.grammar.triggers import does, watched, when

_SADDLED = "saddled"
_SADDLE = Seq(
    (Apply((Modify(THIS, Change(gain=(_SADDLED,))),), "end of turn"), Announce(THIS, _SADDLED))
)
_RODE = Meets(Compared(Tally(When("keyword", what=CURRENT, whom=THIS, word=Crew.event)), ">=", ONE))

keyword.add(
    "saddle _",
    lex.number,
    lambda n: (
        Keyword("saddle"),
        Activated((Crew(n),), _SADDLE, sorcery_speed=True, name="saddle"),
    ),
)
suffix.means("that saddled|crewed it|~ this turn", _RODE)
does.means("become(s) saddled", when("keyword", word=_SADDLED))
does.add("crews|saddles _", watched, lambda it: when("keyword", whom=it, word=Crew.event))
_CARRIED = When("keyword", what=THIS, whom=CURRENT, word=Crew.event)
suffix.means("crewed|saddled by ~ this turn", Meets(Compared(Tally(_CARRIED), ">=", ONE)))
