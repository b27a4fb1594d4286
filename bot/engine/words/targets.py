"""The word "target" (CR 115). `stack/targeting` chooses targets and checks them again."""

from typing import TYPE_CHECKING, Literal

from bot.engine.state import Scope
from bot.engine.words.node import ONE, Amount, Group, Site, Things, phrase

if TYPE_CHECKING:
    from bot.engine.world import World


def tag(label: int) -> str:
    return f"(#{label})" if label else ""


class Target(Things, frozen=True):
    """The word "target". Later mentions of the same one are `Targeted`."""

    slot: int
    group: Group
    count: Amount | None = ONE  # None is any number
    least: int | None = None  # None is exactly `count`
    spread: Literal["", "one owner", "different controllers"] = ""
    chooser: Things | None = None  # if not its controller, who picks among several (CR 601.6)
    choosers_own: bool = False  # it has to be one that they control
    at_random: bool = False

    def find(self, g: "World", scope: Scope) -> list[int]:
        return scope.targets.get(self.slot, [])

    def present(self, g: "World", scope: Scope) -> list[int]:
        """One that an earlier instruction has moved is another object (CR 400.7)."""
        return [thing for thing in self.find(g, scope) if g.exists(thing)]

    def works_in(self, site: Site) -> bool:
        return site.uses_stack  # only then is a target chosen

    def __str__(self) -> str:
        spread = self.spread and f"with {self.spread}"
        how_many = how_many_words(self.count, self.least)
        picked = (
            self.chooser and f"(picked by {self.chooser}{' among their own' * self.choosers_own})"
        )
        how = self.at_random and "random"
        return phrase(how_many, how, "target", self.group, spread, picked, tag(self.slot))


def how_many_words(count: Amount | None, least: int | None) -> str:
    if count is None:
        return f"{least} or more" if least else "any number of"
    if least is None:
        return "" if count == ONE else str(count)
    return f"{least} to {count}" if least else f"up to {count}"
