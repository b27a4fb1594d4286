"""Exhaust (CR 702.177)."""

from bot.oracle.grammar.abilities import activated, limited, limits, paragraph
from bot.oracle.grammar.cost_changes import ability_name
from bot.oracle.grammar.player_triggers import MAY_MAKE_MANA, activated_kind
from bot.oracle.grammar.rules import costs, effect
from bot.oracle.parser import Maybe, sequence

_TERMS = (("limit", "once"), ("name", "exhaust"))

paragraph.add(
    "exhaust — _ : _ _",
    costs,
    effect,
    Maybe(sequence(limits)),
    lambda paid, what, found: (limited(activated(paid, what), (*(found or ()), _TERMS)),),
)
activated_kind.means("exhaust", "exhaust")
MAY_MAKE_MANA.add("exhaust")
ability_name.means("exhaust", "exhaust")
