"""Entwine (CR 702.42)."""

from bot.engine.effects.control import Modal
from bot.engine.state import Scope
from bot.engine.words.abilities import Keyword
from bot.engine.words.ways import ExtraCost
from bot.engine.world import World
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.shorthand import price


class Entwine(ExtraCost, frozen=True):
    def announce(self, g: World, scope: Scope) -> None:
        spell = g.abilities(scope.source).spell
        for modal in spell.effect.own_parts(Modal) if spell else ():
            scope.modes = list(range(len(modal.modes)))

    def __str__(self) -> str:
        return f"{super().__str__()} with all its modes"


keyword.add("entwine _", price, lambda paid: (Keyword("entwine"), Entwine(paid, "entwine")))
