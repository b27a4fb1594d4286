"""Boast (CR 702.142)."""

from bot.engine.words.conditions import Matches
from bot.engine.words.things import THIS
from bot.oracle.grammar.abilities import activated, limited, limits, paragraph
from bot.oracle.grammar.groups import happened
from bot.oracle.grammar.player_triggers import activated_kind
from bot.oracle.grammar.rules import costs, effect
from bot.oracle.parser import Maybe, sequence

_TERMS = (
    ("limit", "once each turn"),
    ("provided", Matches(THIS, happened("attack", "what"))),
    ("name", "boast"),
)

paragraph.add(
    "boast — _ : _ _",
    costs,
    effect,
    Maybe(sequence(limits)),
    lambda paid, what, found: (limited(activated(paid, what), (*(found or ()), _TERMS)),),
)
activated_kind.means("boast", "boast")
