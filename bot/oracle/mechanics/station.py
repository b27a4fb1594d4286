"""Station cards (CR 721, 702.184)."""

import re

from bot.cards.card import Face
from bot.engine.costs.crew_power import power_for
from bot.engine.costs.kinds import Spend
from bot.engine.effects.permanents import PutCounters
from bot.engine.state import Change, Scope
from bot.engine.words.abilities import Activated, Keyword, Static
from bot.engine.words.amounts import CountersOn, Stat
from bot.engine.words.conditions import Compared
from bot.engine.words.filters import Not, Same, Status
from bot.engine.words.node import Num
from bot.engine.words.statics import Modify
from bot.engine.words.things import THIS, Chosen, Named
from bot.engine.world import World
from bot.oracle.grammar.groups import narrowed
from bot.oracle.grammar.permanents import YOUR_CREATURES
from bot.oracle.grammar.rules import keyword
from bot.oracle.layouts import Heading, heading

_SYMBOL = r"(?:STATION (\d{1,2})\+$|(\d{1,2})\+ \| )"
_CREW = Chosen(narrowed(YOUR_CREATURES, Not(Same(THIS)), Not(Status("tapped"))), label=1)


class StationPower(Stat, frozen=True):
    def value(self, g: World, scope: Scope) -> int:
        return sum(power_for(g, thing, "station") for thing in self.things.known(g, scope))


_CHARGE = PutCounters("charge", StationPower(Named(1), "power"), THIS)


@heading(_SYMBOL)
def _station_symbol(match: re.Match[str], face: Face) -> Heading | None:
    if not re.search(r"^Station\b", face.text, re.M):
        return None
    needed = int(match[1] or match[2])
    charged = Compared(CountersOn(THIS, "charge"), ">=", Num(needed))
    # The set file does not say which symbol has the size beside it. It is printed by the last.
    last = max(int(a or b) for a, b in re.findall(f"^{_SYMBOL}", face.text, re.M))
    if needed != last or not face.power:
        return Heading(charged)
    creature = Modify(THIS, Change(add_types=("Creature",)))
    return Heading(charged, inside=(Static((creature,)),))


keyword.means(
    "station",
    (
        Keyword("station"),
        Activated((Spend("tap", _CREW),), _CHARGE, sorcery_speed=True, name="station"),
    ),
)
