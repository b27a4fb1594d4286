"""Where mana comes from, what it may be, and what comes of spending it (CR 106)."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from bot.engine.costs.mana_costs import written
from bot.engine.state import Scope
from bot.engine.words.abilities import Continuous
from bot.engine.words.casting import ManaChange
from bot.engine.words.effect import Cost
from bot.engine.words.node import Amount, Filter, Site, Things, holds_a, listed, phrase
from bot.engine.words.soundness import carries_out
from bot.engine.words.things import THIS
from bot.engine.words.ways import Form

if TYPE_CHECKING:
    from bot.engine.world import World

MAKERS = -84  # a label: the source of each mana spent on a spell


def minds_sources(g: "World", things: Iterable[int]) -> bool:
    """Whether it matters to any of them what produced mana. Only then is that kept track of."""
    words = (ManaFrom, MadeBy)
    return any(holds_a(one, words) for thing in things for one in g.abilities(thing).all)


class ManaFrom(Amount, frozen=True):
    """How much of the mana spent to cast it came from such sources."""

    makers: Filter
    spell: Things

    def value(self, g: "World", scope: Scope) -> int:
        total = 0
        for thing in self.spell.known(g, scope):
            its = scope if thing == scope.source and scope.cast else g.obj(thing).scope
            if its and its.cast and its.cast.origin:  # nothing is spent on a copy
                total += sum(self.makers.matches(g, t, scope) for t in its.named.get(MAKERS, ()))
        return total

    def works_in(self, site: Site) -> bool:
        return self.spell == THIS or site.events == ("cast",)  # only for those is it noted

    def __str__(self) -> str:
        return f"(the mana spent on {self.spell} from a source that is {self.makers})"


class ManaTerms(Cost, frozen=True):
    """A limit on how the rest of the cost is paid, which `total_cost` keeps to."""

    async def pay(self, g: "World", scope: Scope, chosen: list[int]) -> None:
        return


class MadeBy(ManaTerms, frozen=True):
    makers: Filter

    def __str__(self) -> str:
        return f"only with mana from a source that is {self.makers}"


class OnX(ManaTerms, frozen=True):
    kinds: str
    distinct: bool = False

    def __str__(self) -> str:
        kinds = listed(map(written, self.kinds), "or")
        return phrase(f"only {kinds} for X", self.distinct and "(one of each at most)")


class IfSpentOn(Filter, frozen=True):
    """In a restriction on mana. It rules nothing out, but such a spell takes the form."""

    kind: Filter
    form: Form

    def matches(self, g: "World", thing: int, scope: Scope) -> bool:
        return True

    def __str__(self) -> str:
        return f"(one that is {self.kind} becomes a {self.form})"


class ManaInstead(ManaChange, frozen=True):
    """A replacement effect on what a permanent produces when tapped for mana (CR 106.12b)."""

    what: Things
    kinds: tuple[str, ...] = ()  # to choose from; with none, the type stays
    just_one: bool = False
    times: int = 1
    least: int = 1  # it applies only to that much mana or more

    def results(self, mana: str) -> list[str]:
        if len(mana) < self.least:
            return [mana]
        size = 1 if self.just_one else len(mana)
        return [kind * size for kind in self.kinds] or [mana * self.times]

    def __str__(self) -> str:
        return phrase(
            f"tapping {self.what} for",
            self.least > 1 and f"{self.least} or more",
            "mana gives",
            self.times > 1 and f"{self.times} times as much",
            self.kinds and ("one" if self.just_one else "as much"),
            listed(map(written, self.kinds), "or"),
            "instead",
        )


class LifeForMana(Continuous, frozen=True):
    """Each symbol of that colour in a cost is as if Phyrexian (CR 107.4f)."""

    who: Things
    color: str

    def __str__(self) -> str:
        return f"{self.who} may pay 2 life for each {written(self.color)} in a cost"


@carries_out(LifeForMana)
def with_life(g: "World", seat: int, cost: str) -> str:
    """The cost as that seat may pay it."""
    for part, scope, _ in g.board.parts(LifeForMana):
        if part.who.includes(g, seat, scope):
            cost = re.sub(rf"\{{([^}}P]*{part.color}[^}}P]*)\}}", r"{\1/P}", cost)
    return cost
