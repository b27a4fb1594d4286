"""Layer 1: what an object is by its card, its parts, copying and being face down (CR 613.2)."""

from typing import TYPE_CHECKING

from msgspec import structs

from bot.cards.card import Face
from bot.engine.characteristics.face_down import profile_of
from bot.engine.characteristics.forms import copiable_face, forms_of, in_forms
from bot.engine.characteristics.parts import joined, with_abilities
from bot.engine.characteristics.printed import BLANK, Printed
from bot.engine.characteristics.rewording import reworded
from bot.engine.state import Obj, Traits
from bot.engine.words.abilities import NO_ABILITIES

if TYPE_CHECKING:
    from bot.engine.world import World

# CR 708.2a
FACE_DOWN = Printed(Traits("", -1, types=("Creature",), power=2, toughness=2), NO_ABILITIES)


def base(g: "World", obj: Obj) -> Printed:
    if obj.card < 0 or obj.kind == "ability":
        return BLANK
    if obj.face_down:
        printed = _face_down(g, obj)
    elif obj.copy_of or obj.face or obj.parts:
        printed = face_up(g, obj)
    else:
        printed = g.printed(obj.card, 0 if obj.zone in ("battlefield", "stack") else None)
    if obj.scope and obj.scope.cast and obj.scope.cast.rewordings and not obj.face_down:
        printed = reworded(g, printed, face_shown(g, obj), obj.scope.cast.rewordings)
    for assembly in printed.abilities.assemblies:
        printed = assembly.shape(g, obj, printed)
    if obj.scope and obj.scope.cast and obj.scope.cast.forms:
        return in_forms(printed, forms_of(g, obj))
    return printed


def _face_down(g: "World", obj: Obj) -> Printed:
    if obj.zone not in ("battlefield", "stack"):
        return BLANK  # CR 406.3a
    if obj.profile is None:
        return FACE_DOWN
    traits, abilities = g.printed(obj.profile, 0)
    return Printed(structs.replace(traits, name=""), abilities)


def face_up(g: "World", obj: Obj) -> Printed:
    card, face = obj.copy_of or (obj.card, obj.face)
    printed = g.printed(card, face if obj.zone in ("battlefield", "stack") else None)
    if face and g.card(card).layout in ("transform", "meld"):
        traits = structs.replace(printed.traits, mana_value=_value_of_fronts(g, obj))
        printed = printed._replace(traits=traits)
    if beneath := [part for part in obj.parts if not part.face_down]:  # CR 702.140e
        each = (printed.abilities, *(face_up(g, part).abilities for part in beneath))
        text = "\n".join(filter(None, (face_shown(g, part).text for part in (obj, *beneath))))
        printed = with_abilities(printed, joined(each, text))
    return printed


def face_shown(g: "World", obj: Obj) -> Face:
    if obj.face_down:
        return structs.replace(profile_of(g, obj), name="")
    card, face = obj.copy_of or (obj.card, obj.face)
    return copiable_face(g.card(card).faces[face], forms_of(g, obj))


def _value_of_fronts(g: "World", obj: Obj) -> int:
    """A back face has the mana value of its own cards' fronts, and a copy none (CR 202.3b-c)."""
    if obj.copy_of or obj.kind != "card":
        return 0
    halves = [part for part in obj.parts if g.card(part.card).layout == "meld"]
    return sum(g.printed(half.card, 0).traits.mana_value for half in (obj, *halves))
