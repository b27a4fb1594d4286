"""Living metal, and converting (CR 702.161, 701.28)."""

from bot.engine.effects.permanents import Transform
from bot.engine.state import Change
from bot.engine.words.abilities import Keyword, Static
from bot.engine.words.conditions import TurnOf
from bot.engine.words.statics import Modify
from bot.engine.words.things import THIS, YOU
from bot.oracle.grammar.rules import action, keyword, objects

_ALIVE = Modify(THIS, Change(add_types=("Artifact", "Creature")))

keyword.means("living metal", (Keyword("living metal"), Static((_ALIVE,), TurnOf(YOU))))
action.add("convert _", objects, Transform)
