"""Flip cards (CR 710)."""

from typing import ClassVar

from bot.engine.state import Scope
from bot.engine.words.effect import Effect
from bot.engine.words.node import Things
from bot.engine.world import World
from bot.oracle.grammar.rules import action, objects


class Flip(Effect, frozen=True):
    what: Things
    intent: ClassVar = "help"

    async def resolve(self, g: World, scope: Scope) -> bool:
        flipped = False
        for obj in map(g.obj, filter(g.on_battlefield, self.what.present(g, scope))):
            card, face = obj.copy_of or (obj.card, obj.face)
            if g.card(card).layout != "flip" or face or obj.face_down:  # CR 710.4
                continue
            was, flipped = g.name(obj.id), True
            if obj.copy_of:
                obj.copy_of = card, 1
            else:
                obj.face = 1
            g.touch()
            g.say(f"{was} flips, and is now {g.name(obj.id)}.", obj.controller)
        return flipped

    def __str__(self) -> str:
        return f"flip {self.what}"


action.add("flip _", objects, Flip)
