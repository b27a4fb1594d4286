"""Saddle (CR 702.171), and what remembers who saddled or crewed a permanent."""

from bot.engine.costs.kinds import Crew
from bot.engine.effects.control import Seq
from bot.engine.effects.lasting import Apply
from bot.engine.effects.permanents import Announce
from bot.engine.state import Change
from bot.engine.words.abilities import Activated, Keyword
from bot.engine.words.conditions import Compared
from bot.engine.words.effect import Effect
from bot.engine.words.filters import Meets
from bot.engine.words.node import ONE, Things
from bot.engine.words.statics import Modify
from bot.engine.words.things import CURRENT, THIS
from bot.engine.words.triggers import Tally, When
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.rules import deed, keyword
from bot.oracle.grammar.suffixes import suffix
from bot.oracle.grammar.triggers import does, watched, when
from bot.oracle.marks import SUBJECT

_SADDLED = "saddled"
_RODE = Meets(Compared(Tally(When("keyword", what=CURRENT, whom=THIS, word=Crew.event)), ">=", ONE))


def _saddle(it: Things) -> Effect:
    return Seq(
        (Apply((Modify(it, Change(gain=(_SADDLED,))),), "end of turn"), Announce(it, _SADDLED))
    )


deed.means("become(s) saddled until end of turn", _saddle(SUBJECT))
keyword.add(
    "saddle _",
    lex.number,
    lambda n: (
        Keyword("saddle"),
        Activated((Crew(n),), _saddle(THIS), sorcery_speed=True, name="saddle"),
    ),
)
suffix.means("that saddled|crewed it|~ this turn", _RODE)
does.means("become(s) saddled", when("keyword", word=_SADDLED))
does.add("crews|saddles _", watched, lambda it: when("keyword", whom=it, word=Crew.event))
_CARRIED = When("keyword", what=THIS, whom=CURRENT, word=Crew.event)
suffix.means("crewed|saddled by ~ this turn", Meets(Compared(Tally(_CARRIED), ">=", ONE)))
