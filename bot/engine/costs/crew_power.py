"""The power that a creature counts for as it crews, saddles or stations."""

from typing import Literal

from bot.engine.words.abilities import Continuous
from bot.engine.words.node import Things, listed
from bot.engine.words.soundness import carries_out
from bot.engine.world import World

Duty = Literal["crew", "saddle", "station"]


class CountsAs(Continuous, frozen=True):
    what: Things
    duties: tuple[Duty, ...]
    more: int = 0
    by_toughness: bool = False

    def __str__(self) -> str:
        how = "its toughness" if self.by_toughness else f"{self.more} more power"
        return f"to {listed(self.duties, 'or')}, {self.what} counts {how}"


@carries_out(CountsAs)
def power_for(g: World, creature: int, duty: str) -> int:
    parts = [
        part
        for part, scope, _ in g.board.parts(CountsAs)
        if duty in part.duties and part.what.includes(g, creature, scope)
    ]
    traits = g.traits(creature)
    if any(part.by_toughness for part in parts):
        return traits.toughness
    return traits.power + sum(part.more for part in parts)
