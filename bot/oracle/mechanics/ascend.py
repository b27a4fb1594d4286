"""Ascend, and the city's blessing (CR 702.131)."""

from bot.cards.card import Face
from bot.engine.characteristics.designations import Designation
from bot.engine.effects.control import If
from bot.engine.effects.permanents import Designate
from bot.engine.state import Scope
from bot.engine.turns.any_time import AnyTime
from bot.engine.words.abilities import Keyword, Spell, Static
from bot.engine.words.amounts import Count
from bot.engine.words.conditions import Compared, Matches
from bot.engine.words.effect import Ability
from bot.engine.words.filters import ControlledBy, Not, Status
from bot.engine.words.groups import Objects
from bot.engine.words.node import AllHold, Filter, Num
from bot.engine.words.things import YOU, Each
from bot.engine.world import World
from bot.oracle.grammar.conditions import fact
from bot.oracle.grammar.rules import keyword
from bot.oracle.joining import in_turn
from bot.oracle.layouts import Line, face_rule
from bot.oracle.marks import SUBJECT

BLESSED = Designation("blessed by the city", "City's blessing", announced=True)

_ENOUGH = 10
_KEYWORD = Keyword("ascend")
_EARNED = AllHold(
    (
        Matches(YOU, Not(Status(BLESSED.name))),
        Compared(Count(Each(Objects("battlefield", (ControlledBy(YOU),)))), ">=", Num(_ENOUGH)),
    )
)
_BLESS = Designate(YOU, BLESSED.name)


class Blessed(Filter, frozen=True):
    """A permanent's ascend works halfway through a resolution too (CR 702.131b)."""

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        if BLESSED.on(g, thing):
            return True
        own = g.controlled_by(thing) if g.resolving else []
        return len(own) >= _ENOUGH and any("ascend" in g.traits(one).keywords for one in own)

    def __str__(self) -> str:
        return BLESSED.name


@face_rule
def _on_a_spell(face: Face, lines: list[Line]) -> list[Line]:
    """There it is the first thing that the spell does (CR 702.131a)."""
    if not any(_KEYWORD in line.abilities for line in lines):
        return lines

    def ascending(one: Ability) -> Ability:
        return Spell(in_turn((If(_EARNED, _BLESS), one.effect))) if isinstance(one, Spell) else one

    return [
        line if line.manual else line._replace(abilities=tuple(map(ascending, line.abilities)))
        for line in lines
    ]


keyword.means("ascend", (_KEYWORD, Static((AnyTime(_EARNED, _BLESS),))))
fact.means("has|have the city 's blessing", Matches(SUBJECT, Blessed()))
