"""Power-up (CR 702.193)."""

from msgspec import structs

from bot.engine.costs.rebates import Cheaper
from bot.engine.words.conditions import Matches
from bot.engine.words.effect import Effect
from bot.engine.words.filters import Status
from bot.engine.words.things import THIS
from bot.oracle.grammar.abilities import activated, paragraph
from bot.oracle.grammar.cost_changes import ability_name
from bot.oracle.grammar.rules import costs, effect
from bot.oracle.grammar.shorthand import Abilities, Costs

_WHILE_NEW = Cheaper(None, Matches(THIS, Status("new this turn")))


def _power_up(paid: Costs, what: Effect) -> Abilities:
    return (structs.replace(activated((*paid, _WHILE_NEW), what), limit="once", name="power-up"),)


paragraph.add("power-up — _ : _", costs, effect, _power_up)
ability_name.means("power-up", "power-up")
