"""A card's characteristics before any effect changes them."""

from functools import lru_cache
from typing import NamedTuple

from bot.cards.card import COLORS, Card
from bot.engine.costs.mana_costs import mana_value
from bot.engine.state import Traits
from bot.engine.words.abilities import NO_ABILITIES, Abilities, Compiler, Keyword
from bot.engine.words.soundness import carries_out

SPLIT = ("split", "aftermath")
# Layouts whose second face can be played from the hand.
TWO_WAYS = ("split", "modal_dfc", "adventure")
TURNS_OVER = ("transform", "modal_dfc", "flip")


class Printed(NamedTuple):
    traits: Traits
    abilities: Abilities


BLANK = Printed(Traits("", -1), NO_ABILITIES)


def printed_number(text: str) -> int:
    """A star counts as nothing until an ability defines it (CR 208.2a)."""
    return sum(int(part) for part in text.split("+") if part.removeprefix("-").isdecimal())


@lru_cache(maxsize=8192)
def as_printed(card: Card, face: int | None, forced: bool, compiler: Compiler) -> Printed:
    """Shared between games: copy the traits before changing them."""
    abilities = compiler(card.faces[face or 0], card.layout, forced)
    return Printed(_traits(card, face, abilities), abilities)


@carries_out(Keyword)
def _traits(card: Card, index: int | None, abilities: Abilities) -> Traits:
    face = card.faces[index or 0]
    traits = Traits(
        name=face.name,
        controller=-1,
        mana_cost=face.mana_cost,
        mana_value=mana_value(face.mana_cost),
        colors=face.colors,
        supertypes=face.supertypes,
        types=face.types,
        subtypes=tuple(word.replace("’", "'") for word in face.subtypes),  # as rules text has it
        every_type="changeling" in abilities.keywords,
        keywords=abilities.keywords,
        power=printed_number(face.power),
        toughness=printed_number(face.toughness),
    )
    if index and card.layout in ("transform", "flip"):  # CR 202.3b, 710.1c
        traits.mana_value = mana_value(card.front.mana_cost)
    if card.layout == "flip":
        traits.mana_cost, traits.colors = card.front.mana_cost, card.front.colors
    if index is None and card.layout in SPLIT:  # CR 709.4
        traits.name = card.name
        traits.mana_cost = "".join(half.mana_cost for half in card.faces)
        traits.mana_value = mana_value(traits.mana_cost)
        traits.colors = "".join(c for c in COLORS if any(c in half.colors for half in card.faces))
        traits.types = tuple(dict.fromkeys(kind for half in card.faces for kind in half.types))
    return traits
