"""Melee (CR 702.121)."""

from bot.engine.effects.lasting import Apply
from bot.engine.state import Scope, is_seat
from bot.engine.words.abilities import Keyword, Triggered
from bot.engine.words.node import Amount
from bot.engine.words.statics import Modify
from bot.engine.words.things import THIS
from bot.engine.words.triggers import When
from bot.engine.world import World
from bot.oracle.grammar.amounts import counted
from bot.oracle.grammar.history import this_combat
from bot.oracle.grammar.rules import keyword


class OpponentsAttacked(Amount, frozen=True):
    """By your creatures as they were declared, in this combat."""

    def value(self, g: World, scope: Scope) -> int:
        attacks = (e for e in this_combat(g) if (e.kind, e.seat) == ("attack", scope.you))
        return len({e.other for e in attacks if e.other is not None and is_seat(e.other)})

    def __str__(self) -> str:
        return "(the number of opponents you attacked in this combat)"


_BONUS = Modify(THIS, power=OpponentsAttacked(), toughness=OpponentsAttacked())

keyword.means(
    "melee",
    (Keyword("melee"), Triggered((When("attack", what=THIS),), Apply((_BONUS,), "end of turn"))),
)
counted.means("opponent you attacked [with a creature] this combat", OpponentsAttacked())
counted.means("players you attacked this combat", OpponentsAttacked())
