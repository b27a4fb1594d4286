"""Miracle (CR 702.94)."""

from bot.engine.effects.control import IfDone, Later, May
from bot.engine.effects.library import Show
from bot.engine.effects.spells import Cast
from bot.engine.state import Scope
from bot.engine.words.abilities import Keyword, Triggered
from bot.engine.words.node import Condition, listed
from bot.engine.words.things import THIS
from bot.engine.words.triggers import When
from bot.engine.words.ways import Way
from bot.engine.world import World
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.shorthand import Abilities, Costs, price


class FirstDrawn(Condition, frozen=True):
    def holds(self, g: World, scope: Scope) -> bool:
        draws = (e.obj for e in g.state.history if e.kind == "draw" and e.seat == scope.you)
        return next(draws, None) == scope.source

    def __str__(self) -> str:
        return "it is the first card that you have drawn this turn"


def _miracle(paid: Costs) -> Abilities:
    words = f"cast it for its miracle cost, {listed(paid)}"
    cast = Triggered((), May(Cast(THIS, Way("miracle", paid)), question=words), text="Miracle")
    reveal = May(Show(THIS, True), question=f"reveal it, to {words}")
    drawn = When("draw", FirstDrawn(), THIS)
    # Nothing goes on the stack, and so nobody learns of the card, unless it is revealed.
    return Keyword("miracle"), Triggered(
        (drawn,), IfDone(reveal, Later(cast)), zone="hand", at_once=True
    )


keyword.add("miracle _", price, _miracle)
