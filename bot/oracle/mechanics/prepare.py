"""Preparation cards (CR 722). A permanent is prepared while the copy of its spell is in exile."""

from typing import ClassVar

from bot.engine.actions.zones import place, vanish
from bot.engine.characteristics.designations import Designation
from bot.engine.effects.lasting import leave_behind
from bot.engine.state import Scope
from bot.engine.words.casting import Permit
from bot.engine.words.effect import Effect
from bot.engine.words.node import Filter, Things
from bot.engine.words.things import CURRENT, THIS, ControllerOf, Named
from bot.engine.words.ways import Way
from bot.engine.world import World
from bot.oracle.grammar.adjectives import quality
from bot.oracle.grammar.entering import arrival
from bot.oracle.grammar.rules import deed
from bot.oracle.marks import SUBJECT

_COPY = -7  # a label


def _copies(g: World, thing: int) -> list[int]:
    exiled = map(g.obj, g.everything_in("exile"))
    return [obj.id for obj in exiled if obj.kind == "copy" and obj.exiled_by == thing]


PREPARED = Designation("prepared", lambda g, thing: "Prepared" if _copies(g, thing) else "")
PREPARED_SPELL = Designation("prepared spell", "Prepared spell")


class IsPrepared(Filter, frozen=True):
    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        return bool(_copies(g, thing))

    def __str__(self) -> str:
        return "prepared"


class Prepare(Effect, frozen=True):
    what: Things
    leave: Permit = Permit(
        Named(_COPY), Way("prepared", zone="exile"), who=ControllerOf(THIS), once=True
    )

    intent: ClassVar = "help"

    async def resolve(self, g: World, scope: Scope) -> bool:
        for obj in map(g.obj, self.what.present(g, scope)):
            card = g.card(obj.copy_of[0] if obj.copy_of else obj.card)
            has_spell = card.layout == "prepare" and not obj.face_down
            if has_spell and obj.zone == "battlefield" and not _copies(g, obj.id):
                seat = g.controller(obj.id)
                copy = place(g, g.make_card(card.faces[1]), "exile", seat, "copy")
                copy.exiled_by, copy.marks = obj.id, [PREPARED_SPELL.name]
                its_own = Scope(seat, obj.id, named={_COPY: [copy.id]})
                leave_behind(g, its_own, "source leaves", [obj.id], None, g.keep(self.leave))
                PREPARED.give(g, obj.id)
                g.say(f"{g.name(obj.id)} is prepared with {card.faces[1].name}.", seat)
        return True

    def __str__(self) -> str:
        return f"{self.what} becomes prepared"


class Unprepare(Effect, frozen=True):
    what: Things

    intent: ClassVar = "harm"

    async def resolve(self, g: World, scope: Scope) -> bool:
        for thing in self.what.present(g, scope):
            if copies := _copies(g, thing):
                vanish(g, copies)
                g.say(f"{g.name(thing)} is no longer prepared.")
        return True

    def __str__(self) -> str:
        return f"{self.what} becomes unprepared"


arrival.means("prepared", Prepare(CURRENT))
deed.means("become(s) prepared", Prepare(SUBJECT))
deed.means("become(s) unprepared", Unprepare(SUBJECT))
quality.means("prepared", IsPrepared())
