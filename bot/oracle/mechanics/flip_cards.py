"""Flip cards (CR 710)."""

from typing import ClassVar

from bot.engine.effects.designations import announce
from bot.engine.state import Scope
from bot.engine.words.effect import Effect
from bot.engine.words.node import Things
from bot.engine.world import World
from bot.oracle.grammar.rules import action, objects
from bot.oracle.marks import Pronoun, Said


class Flip(Effect, frozen=True):
    """It happens once and for good (CR 710.4), and is not transforming."""

    what: Things

    on_permanents: ClassVar = True

    def _able(self, g: World, scope: Scope) -> list[int]:
        there = (g.obj(thing) for thing in self.what.present(g, scope) if g.on_battlefield(thing))
        shown = {obj.id: obj.copy_of or (obj.card, obj.face) for obj in there}
        return [
            t for t, (card, face) in shown.items() if g.card(card).layout == "flip" and not face
        ]

    def possible(self, g: World, scope: Scope) -> bool:
        return bool(self._able(g, scope))

    async def resolve(self, g: World, scope: Scope) -> bool:
        things = self._able(g, scope)
        for thing in things:
            was, obj = g.name(thing), g.obj(thing)
            if obj.copy_of:
                obj.copy_of = obj.copy_of[0], 1
            else:
                obj.face = 1
            g.touch()
            announce(g, thing, "flip", f"{was} flips to become {g.name(thing)}.")
        return bool(things)

    def __str__(self) -> str:
        return f"flip {self.what}"


action.add("flip _", objects, lambda it: Flip(it) if isinstance(it, Said | Pronoun) else None)
