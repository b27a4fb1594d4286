"""Creatures that count for more as they crew, saddle or station (CR 702.122, 702.171, 702.184)."""

from bot.engine.costs.crew_power import CountsAs, Duty
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.rules import trait
from bot.oracle.marks import SUBJECT
from bot.oracle.parser import one_of, some

_DUTIES: dict[str, Duty] = {
    "crew(s) vehicles": "crew",
    "saddle(s) mounts": "saddle",
    "station(s) permanents": "station",
}
_duties = some(one_of(_DUTIES), "and")
trait.add(
    "_ as though its|their power were _ greater",
    _duties,
    lex.number,
    lambda duties, more: (CountsAs(SUBJECT, duties, more),),
)
trait.add(
    "_ using its|their toughness rather than its|their power",
    _duties,
    lambda duties: (CountsAs(SUBJECT, duties, by_toughness=True),),
)
