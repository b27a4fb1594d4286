"""Copying permanents and cards (CR 707)."""

from typing import ClassVar

from msgspec import structs

from bot.cards.card import COLORS, Face
from bot.engine.characteristics.base import face_shown
from bot.engine.characteristics.card_types import subtypes_for
from bot.engine.effects.lasting import leave_behind
from bot.engine.stack.durations import notice_change
from bot.engine.state import Change, Scope, Until
from bot.engine.words.effect import Effect
from bot.engine.words.node import Site, Things, phrase
from bot.engine.words.statics import Modify
from bot.engine.words.things import THIS
from bot.engine.world import World


def copiable(g: World, thing: int, change: Change, costless: bool = False) -> tuple[int, int]:
    """The card and face that a copy of it has, with any exceptions written in (CR 707.9)."""
    obj = g.obj(thing)
    card, index = obj.copy_of or (obj.card, obj.face)
    if change == Change() and not obj.parts and face_shown(g, obj) == g.card(card).faces[index]:
        return card, 0 if g.card(card).layout == "flip" else index  # CR 707.2: it is a status
    beneath = [face_shown(g, part) for part in obj.parts if not (part.face_down or obj.face_down)]
    gained = [face.text.replace(face.name, "this creature") for face in beneath]
    whole = g.card(card)
    if whole.layout == "transform" and not obj.face_down and not beneath:  # CR 707.8a
        front, back = (_changed(face, change, costless, []) for face in whole.faces)
        return g.make_card(front, back), index
    return g.make_card(_changed(face_shown(g, obj), change, costless, gained)), 0


def _changed(face: Face, c: Change, costless: bool, gained: list[str]) -> Face:
    name = c.name or face.name
    types = face.types if c.set_types is None else c.set_types
    subtypes_of = subtypes_for(face.types, face.subtypes + (c.set_subtypes or ()))
    replaced = [kinds for kinds in subtypes_of.values() if kinds & {*(c.set_subtypes or ())}]
    replaced += [subtypes_of[t] for t in face.types if t not in types and t in subtypes_of]
    kept = [word for word in face.subtypes if not any(word in kinds for kinds in replaced)]
    colors = (face.colors if c.set_colors is None else c.set_colors) + c.add_colors
    supertypes = dict.fromkeys(face.supertypes + c.add_supertypes)
    own = face.text.replace(face.name, name) if face.name else face.text
    lines = own, *gained, ", ".join(c.gain).capitalize(), c.text
    return structs.replace(
        face,
        name=name,
        mana_cost="" if costless else face.mana_cost,
        supertypes=tuple(word for word in supertypes if word not in c.lose_supertypes),
        types=tuple(dict.fromkeys(types + c.add_types)),
        subtypes=tuple(dict.fromkeys((*kept, *(c.set_subtypes or ()), *c.add_subtypes))),
        colors="".join(color for color in COLORS if color in colors),
        power=face.power if c.base_power is None else str(c.base_power),
        toughness=face.toughness if c.base_toughness is None else str(c.base_toughness),
        text="\n".join(line for line in lines if line),
    )


def excepting(change: Change) -> str:
    if change == Change():
        return ""
    size = change.base_power is not None and f"is {change.base_power}/{change.base_toughness}"
    return phrase(
        f"except that {Modify(THIS, change)}", size, change.text and f"has “{change.text}”"
    )


class BecomeCopy(Effect, frozen=True):
    what: Things
    of: Things
    change: Change = Change()
    until: Until = "forever"
    on_permanents: ClassVar = True

    def works_in(self, site: Site) -> bool:
        """Nothing becomes a copy of itself: a pronoun has been misread."""
        return self.what != self.of

    async def resolve(self, g: World, scope: Scope) -> bool:
        await self.of.pick(g, scope, "copy", "help")
        models = self.of.known(g, scope)
        things = [thing for thing in self.what.present(g, scope) if g.on_battlefield(thing)]
        if not models or not things:
            return False
        copy = copiable(g, models[0], self.change)
        for obj in map(g.obj, things):
            g.say(f"{g.name(obj.id)} becomes a copy of {g.name(models[0])}.")
        stamp = 0
        if self.until != "forever":
            stamp = leave_behind(g, scope, self.until, things, None).stamp
        for obj in map(g.obj, things):
            earlier = obj.copies or ([(0, *obj.copy_of)] if obj.copy_of else [])
            obj.copies, obj.copy_of = [*earlier, (stamp, *copy)] if stamp else [], copy
        g.touch()
        notice_change(g)
        return True

    def __str__(self) -> str:
        until = self.until != "forever" and f"until {self.until}"
        return phrase(f"{self.what} becomes a copy of {self.of}", excepting(self.change), until)
