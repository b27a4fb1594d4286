"""Heal (CR 701.69)."""

from typing import ClassVar

from bot.engine.state import Scope
from bot.engine.words.effect import Effect
from bot.engine.words.node import Things
from bot.engine.words.replacements import Keep, Replace, Would
from bot.engine.world import World
from bot.oracle.grammar.prevention import instead
from bot.oracle.grammar.rules import action, clause, objects


class Heal(Effect, frozen=True):
    what: Things

    intent: ClassVar = "help"

    async def resolve(self, g: World, scope: Scope) -> bool:
        things = [thing for thing in self.what.present(g, scope) if g.on_battlefield(thing)]
        for obj in map(g.obj, things):
            if obj.damage:
                g.say(f"{g.name(obj.id)} is healed.")
            obj.damage, obj.deathtouched = 0, False
        g.touch_only(things)
        return bool(things)

    def __str__(self) -> str:
        return f"remove all damage from {self.what}"


action.add("heal all damage [already] dealt to _", objects, Heal)
action.add("remove all damage from _", objects, Heal)
action.add("remove all damage marked on _", objects, Heal)
clause.add("all damage already dealt to _ is healed", objects, Heal)
instead.add(
    "instead that damage is dealt , but all other damage already dealt to _ is healed",
    objects,
    lambda it: Replace(Would("damage", whom=it), Keep(), unless=Heal(it)),
)
