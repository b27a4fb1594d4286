"""Reconfigure (CR 702.151)."""

from bot.engine.effects.permanents import Attach
from bot.engine.state import Change
from bot.engine.words.abilities import Activated, Keyword, Static
from bot.engine.words.conditions import Matches
from bot.engine.words.filters import Not, Same, Status
from bot.engine.words.statics import Modify, Rule
from bot.engine.words.targets import Target
from bot.engine.words.things import THIS
from bot.oracle.grammar.groups import narrowed
from bot.oracle.grammar.permanents import YOUR_CREATURES
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.shorthand import Abilities, Costs, price

_NAME = "reconfigure"
_ATTACHED = Matches(THIS, Status("attached"))
_HOST = Target(1, narrowed(YOUR_CREATURES, Not(Same(THIS))))


def _reconfigure(paid: Costs) -> Abilities:
    return (
        Keyword(_NAME),
        Activated(paid, Attach(THIS, _HOST), sorcery_speed=True, name=_NAME),
        Activated(paid, Attach(THIS, None), sorcery_speed=True, provided=_ATTACHED, name=_NAME),
        Static((Modify(THIS, Change(set_types=("Artifact",))),), _ATTACHED),
        Static((Rule(THIS, "can be attached as a creature"),)),
    )


keyword.add("reconfigure _", price, _reconfigure)
