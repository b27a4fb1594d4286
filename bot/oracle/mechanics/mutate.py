"""Mutate (CR 702.140, 730)."""

from typing import ClassVar

from msgspec import structs

from bot.engine.actions.entering import Arrival
from bot.engine.actions.zones import hand_on_effects, move, vanish
from bot.engine.asking import choose_word
from bot.engine.characteristics.designations import Track
from bot.engine.effects.designations import Tracked, announce
from bot.engine.stack.triggering import copied
from bot.engine.state import Obj, Scope
from bot.engine.words.abilities import Keyword, Spell
from bot.engine.words.effect import Effect
from bot.engine.words.filters import Is, Not, OwnedBy
from bot.engine.words.groups import Objects
from bot.engine.words.node import Things
from bot.engine.words.targets import Target
from bot.engine.words.things import THIS, OwnerOf
from bot.engine.words.ways import Form, Way
from bot.engine.world import World
from bot.oracle.grammar.amounts import counted
from bot.oracle.grammar.groups import CREATURE
from bot.oracle.grammar.rules import keyword, objects
from bot.oracle.grammar.shorthand import price
from bot.oracle.grammar.suffixes import keyword_name
from bot.oracle.grammar.triggers import does, when

_NAME = "mutate"
MUTATIONS = Track("mutations", "Mutated ×{}")
_OF_THE_CARD = ("card", "kind", "face", "face_down", "copy_of", "profile")


def _card_of(obj: Obj) -> Obj:
    part = Obj(obj.id, obj.card, "battlefield", obj.owner, obj.owner)
    return structs.replace(part, **{name: getattr(obj, name) for name in _OF_THE_CARD})


class Merge(Effect, frozen=True):
    host: Things
    intent: ClassVar = "help"
    instead_of_entering: ClassVar = True

    async def resolve(self, g: World, scope: Scope) -> bool:
        if not (hosts := self.host.present(g, scope)):  # CR 702.140b
            arrival = Arrival(scope.you, cast=copied(scope))
            return bool(await move(g, [scope.source], "battlefield", "resolve", None, arrival))
        host = hosts[0]
        name, was = g.name(scope.source), g.name(host)
        words = {"top": f"Over {was}", "bottom": f"Under {was}"}
        end = await choose_word(g, scope.you, "put it where?", words, "position", scope)
        creature, new = g.obj(host), _card_of(g.obj(scope.source))
        new.kind = "token" if new.kind == "copy" else new.kind
        vanish(g, [scope.source])
        hand_on_effects(g, scope.source, host)  # CR 702.140f
        if end == "top":
            creature.parts = [_card_of(creature), *creature.parts]
            for field in _OF_THE_CARD:
                setattr(creature, field, getattr(new, field))
        else:
            creature.parts = [*creature.parts, new]
        MUTATIONS.set(g, host, MUTATIONS.of(g, host) + 1)
        announce(g, host, _NAME, f"{name} mutates {'over' if end == 'top' else 'under'} {was}.")
        return True

    def __str__(self) -> str:
        return f"merge this with {self.host}"


_HOST = Target(1, Objects("battlefield", (CREATURE, Not(Is("Human")), OwnedBy(OwnerOf(THIS)))))
_MUTATING = Form(gains=(Spell(Merge(_HOST)),), needs_host=True)

keyword.add("mutate _", price, lambda paid: (Keyword(_NAME), Way(_NAME, paid, forms=(_MUTATING,))))
keyword_name.means(_NAME, _NAME)
does.means("mutates", when("keyword", word=_NAME))
counted.add("time(s) _ has mutated", objects, lambda it: Tracked(it, MUTATIONS.name))
