"""Objects made of parts: text that counts only at times, halves, and merged cards."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from msgspec import structs

from bot.cards.card import COLORS
from bot.engine.characteristics.printed import Printed
from bot.engine.state import Obj, Scope
from bot.engine.words.abilities import Abilities, Assembly
from bot.engine.words.effect import Ability
from bot.engine.words.node import Condition, listed

if TYPE_CHECKING:
    from bot.engine.world import World


class Section(Assembly, frozen=True):
    """Abilities that the object has only while a condition holds, such as those of one level.

    The condition is judged before the layers, so it may read counters and designations, but no
    characteristics.
    """

    condition: Condition
    abilities: tuple[Ability, ...]

    def shape(self, g: "World", obj: Obj, printed: Printed) -> Printed:
        if not self.condition.holds(g, Scope(obj.controller, obj.id)):
            return printed
        return with_abilities(printed, _extended(printed.abilities, self.abilities))

    def __str__(self) -> str:
        return f"while {self.condition}: {listed(f'“{one}”' for one in self.abilities)}"


@lru_cache(maxsize=4096)
def _extended(abilities: Abilities, more: tuple[Ability, ...]) -> Abilities:
    return Abilities(abilities.all + more, abilities.manual, abilities.text)


@lru_cache(maxsize=4096)
def joined(each: tuple[Abilities, ...], text: str) -> Abilities:
    everything = tuple(one for abilities in each for one in abilities.all)
    return Abilities(everything, tuple(line for one in each for line in one.manual), text)


def with_abilities(printed: Printed, abilities: Abilities) -> Printed:
    every_type = "changeling" in abilities.keywords
    keywords = tuple(dict.fromkeys(abilities.keywords))
    traits = structs.replace(printed.traits, keywords=keywords, every_type=every_type)
    return Printed(traits, abilities)


def combined(printed: Printed, halves: Sequence[Printed], abilities: Abilities) -> Printed:
    """With the names, costs and colours of those halves together, or of none (CR 709.5)."""
    traits = structs.replace(
        printed.traits,
        name=" // ".join(half.traits.name for half in halves),
        mana_cost="".join(half.traits.mana_cost for half in halves),
        mana_value=sum(half.traits.mana_value for half in halves),
        colors="".join(c for c in COLORS if any(c in half.traits.colors for half in halves)),
    )
    return with_abilities(Printed(traits, abilities), abilities)
