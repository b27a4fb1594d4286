"""Start your engines!, speed and max speed (CR 702.178, 702.179).

Speed grows "during your turn", which in shared turns is while you are Chieftain (rule 1.17).
"""

import re
from typing import ClassVar

from bot.cards.card import Face
from bot.engine.characteristics.designations import Track
from bot.engine.effects.designations import Tracked, announce, set_rules
from bot.engine.events import mark
from bot.engine.state import Scope
from bot.engine.turns.any_time import AnyTime
from bot.engine.words.abilities import Keyword, Static
from bot.engine.words.conditions import Compared, Negated
from bot.engine.words.effect import Effect
from bot.engine.words.node import ONE, ZERO, Amount, Condition, Num, Things
from bot.engine.words.things import OPPONENTS, YOU, Any
from bot.engine.words.triggers import When
from bot.engine.world import World
from bot.oracle.grammar.amounts import measure
from bot.oracle.grammar.conditions import fact
from bot.oracle.grammar.rules import clause, count, keyword, whose
from bot.oracle.grammar.triggers import simple
from bot.oracle.layouts import Heading, heading
from bot.oracle.marks import SUBJECT

SPEED = Track("speed", "Speed {}")
_MAX = 4
_RULES = Face(
    "Speed",
    text="Whenever one or more opponents lose life during your turn, if your speed is less "
    "than 4, your speed increases by 1. This ability triggers only once each turn.",
)


class SpeedUp(Effect, frozen=True):
    who: Things
    amount: Amount = ONE
    intent: ClassVar = "help"

    async def resolve(self, g: World, scope: Scope) -> bool:
        for seat in self.who.present(g, scope):
            speed = min(SPEED.of(g, seat) + self.amount.value(g, scope), _MAX)
            if speed > SPEED.of(g, seat):
                SPEED.set(g, seat, speed)
                set_rules(g, seat, _RULES)
                announce(g, seat, SPEED.name, f"{mark(seat)} has speed {speed}.")
        return True

    def __str__(self) -> str:
        return f"the speed of {self.who} increases by {self.amount}"


def _at_max(who: Things) -> Condition:
    return Compared(Tracked(who, SPEED.name), "==", Num(_MAX))


@heading("Max speed — ")
def _max_speed(match: re.Match[str], face: Face) -> Heading:
    return Heading(_at_max(YOU), runs_on=False)


_START = AnyTime(Compared(Tracked(YOU, SPEED.name), "==", ZERO), SpeedUp(YOU))

keyword.means("start your engines !", (Keyword("start your engines!"), Static((_START,))))
clause.add("_ speed increases by _", whose, count, SpeedUp)
measure.add(
    "_ speed", whose, lambda who: None if isinstance(who, Any) else Tracked(who, SPEED.name)
)
fact.means("has|have max speed", _at_max(SUBJECT))
simple.means(
    "one or more opponents lose life", (When("lose life", who=Any(OPPONENTS), once_per="batch"),)
)
fact.means("don't|doesn't have max speed", Negated(_at_max(SUBJECT)))
