"""Saddle (CR 702.171), and what remembers who saddled or crewed a permanent."""

from typing import ClassVar

from bot.engine.costs.kinds import Crew
from bot.engine.effects.control import Seq
from bot.engine.effects.lasting import Apply
from bot.engine.effects.permanents import Announce
from bot.engine.state import Change
from bot.engine.words.abilities import Activated, Keyword
from bot.engine.words.conditions import Compared
from bot.engine.words.effect import Effect
from bot.engine.words.filters import HasKeyword, Meets
from bot.engine.words.node import ONE, Filter, Things
from bot.engine.words.statics import Modify
from bot.engine.words.things import CURRENT, THIS
from bot.engine.words.triggers import Tally, When
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.adjectives import quality
from bot.oracle.grammar.keywords import CREWED
from bot.oracle.grammar.rules import deed, keyword
from bot.oracle.grammar.suffixes import suffix
from bot.oracle.grammar.triggers import does, watched, when
from bot.oracle.marks import SUBJECT

_SADDLED = "saddled"


class Saddle(Crew, frozen=True):
    event: ClassVar = "saddle"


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
        Activated((Saddle(n),), _saddle(THIS), sorcery_speed=True, name="saddle"),
    ),
)
quality.means("saddled", HasKeyword(_SADDLED))
does.means("become(s) saddled", when("keyword", word=_SADDLED))
does.means("become(s) crewed", when("keyword", word=CREWED))


def _ever(pattern: When) -> Filter:
    return Meets(Compared(Tally(pattern), ">=", ONE))


def _riding(duty: str, past: str) -> None:
    does.add(f"{duty}s _", watched, lambda it: when("keyword", whom=it, word=duty))
    rode = When("keyword", what=CURRENT, whom=THIS, word=duty)
    suffix.means(f"that {past} it|~ this turn", _ever(rode))
    carried = When("keyword", what=THIS, whom=CURRENT, word=duty)
    suffix.means(f"{past} by ~ this turn", _ever(carried))


_riding(Crew.event, "crewed")
_riding(Saddle.event, _SADDLED)
