"""What the way that a spell was cast makes of its characteristics, before any layer."""

from functools import lru_cache
from typing import TYPE_CHECKING

from msgspec import structs

from bot.cards.card import COLORS, Face
from bot.engine.characteristics.printed import Printed
from bot.engine.costs.mana_costs import mana_value
from bot.engine.state import Obj
from bot.engine.words.abilities import Abilities
from bot.engine.words.ways import Form

if TYPE_CHECKING:
    from bot.engine.world import World


def forms_of(g: "World", obj: Obj) -> tuple[Form, ...]:
    if not (obj.scope and obj.scope.cast and obj.scope.cast.forms):
        return ()
    forms = (form for form in map(g.node, obj.scope.cast.forms) if isinstance(form, Form))
    # A size is a copiable value, so it gives way to a copy effect or a face-down profile.
    covered = obj.face_down or (obj.copy_of and obj.zone != "stack")
    return tuple(form for form in forms if not (form.size and covered))


def in_forms(printed: Printed, forms: tuple[Form, ...]) -> Printed:
    for form in forms:
        abilities = _gaining(printed.abilities, form)
        traits = structs.replace(printed.traits, keywords=abilities.keywords)
        if form.types is not None:
            traits.types, traits.every_type = form.types, False
        if form.subtypes is not None:
            traits.subtypes = form.subtypes
        if form.mana_cost is not None:
            traits.mana_cost, traits.mana_value = form.mana_cost, mana_value(form.mana_cost)
            traits.colors = _colors(form.mana_cost)
        if form.size:
            traits.power, traits.toughness = form.size
        printed = Printed(traits, abilities)
    return printed


@lru_cache(maxsize=1024)
def _gaining(abilities: Abilities, form: Form) -> Abilities:
    return Abilities(form.gains + abilities.all, abilities.manual, abilities.text)


def lose_host(g: "World", thing: int) -> bool:
    """End any form that needs something to enchant. False if it has none."""
    obj = g.obj(thing)
    ending = [g.keep(form) for form in forms_of(g, obj) if form.needs_host]
    if not (ending and obj.scope and obj.scope.cast):
        return False
    obj.scope.cast.forms = [form for form in obj.scope.cast.forms if form not in ending]
    obj.scope.targets, obj.ability = {}, ""
    g.touch()
    return True


def copiable_face(face: Face, forms: tuple[Form, ...]) -> Face:
    """Of what forms change, a copy gets the mana cost and size (CR 718.3d)."""
    for form in forms:
        if form.mana_cost is not None and form.size:
            colors, (power, toughness) = _colors(form.mana_cost), map(str, form.size)
            face = structs.replace(
                face, mana_cost=form.mana_cost, colors=colors, power=power, toughness=toughness
            )
    return face


def _colors(mana_cost: str) -> str:
    return "".join(color for color in COLORS if color in mana_cost)
