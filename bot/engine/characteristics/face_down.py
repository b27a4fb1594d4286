"""Face-down spells, permanents and exiled cards (CR 708, 406.3).

A profile is what a face-down spell or permanent is instead of its card. It is a `Face`, compiled
like a token's. Its name is not the object's: it says on the board how it came to be face down.
"""

from typing import TYPE_CHECKING

from bot.cards.card import Face
from bot.engine.state import Obj

if TYPE_CHECKING:
    from bot.engine.world import World


def creature_profile(label: str, text: str = "") -> Face:
    return Face(label, types=("Creature",), text=text, power="2", toughness="2")


def profile_of(g: "World", obj: Obj) -> Face:
    return creature_profile("") if obj.profile is None else g.card(obj.profile).front


def hidden_parts(g: "World", obj: Obj) -> list[Obj]:
    """Of a merged permanent. The lower half of a melded one is kept face down, but is no secret."""
    melded = obj.parts and obj.face and g.card(obj.card).layout == "meld"
    return [
        part
        for part in obj.parts
        if part.face_down and not (melded and g.card(part.card).layout == "meld")
    ]


def may_look(g: "World", thing: int, seat: int | None) -> bool:
    """Whether the seat may know which card it is, given that it can see the zone (CR 708.5)."""
    obj = g.obj(thing)
    if not obj.face_down or seat in obj.lookers:
        return True
    if seat is None or obj.zone not in ("battlefield", "stack"):
        return False
    return seat == g.controller(thing) or g.ruled(thing, "may be looked at", seat)
