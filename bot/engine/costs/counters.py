"""Removing counters as a cost, where the payer chooses how many, which, or from what."""

from bot.engine.actions.operations import remove_counters
from bot.engine.asking import choose, choose_number, choose_word
from bot.engine.state import Scope
from bot.engine.words.effect import Cost
from bot.engine.words.node import Amount, Things, phrase
from bot.engine.words.targets import tag
from bot.engine.world import World

_PICKS = -9  # a label: for each counter, its thing and then the place of its kind there


class TakeCounters(Cost, frozen=True):
    kind: str  # any, if empty
    count: Amount | None  # None is as many as you like, from `least` up
    among: Things
    least: int | None = None  # with no count, None is all of them
    label: int = 0

    def _counters(self, g: World, scope: Scope) -> list[tuple[int, str]]:
        return [
            (thing, kind)
            for thing in self.among.present(g, scope)
            for kind, count in g.counters(thing).items()
            if self.kind in ("", kind)
            for _ in range(count)
        ]

    def payable(self, g: World, scope: Scope) -> bool:
        needed = self.count.value(g, scope) if self.count else self.least or 0
        return len(self._counters(g, scope)) >= needed

    async def choose(self, g: World, scope: Scope, taken: list[int]) -> list[int]:
        left, seat = self._counters(g, scope), scope.you
        count = self.count.value(g, scope) if self.count else len(left)
        if self.least is not None:
            text = "remove how many counters?"
            count = await choose_number(g, seat, text, self.least, count, "counters", scope, count)
        picks: list[int] = []
        for due in range(count, 0, -1):
            thing, kind = left[0] if due == len(left) else await self._next(g, scope, left)
            left.remove((thing, kind))
            picks += [thing, list(g.counters(thing)).index(kind)]
        scope.named[_PICKS] = picks
        return []

    async def _next(self, g: World, scope: Scope, left: list[tuple[int, str]]) -> tuple[int, str]:
        things = list(dict.fromkeys(thing for thing, _ in left))
        (thing,) = await choose(g, scope.you, things, 1, 1, "lose a counter", "harm", scope)
        kinds = {kind: kind for holder, kind in left if holder == thing}
        text = "remove which kind of counter?"
        return thing, await choose_word(g, scope.you, text, kinds, "counter kind", scope)

    async def pay(self, g: World, scope: Scope, chosen: list[int]) -> None:
        picks = scope.named.pop(_PICKS)
        pairs = zip(picks[::2], picks[1::2], strict=True)
        due = [(thing, kind) for thing, at in pairs for kind in [*g.counters(thing)][at : at + 1]]
        for thing, kind in dict.fromkeys(due):
            await remove_counters(g, thing, kind, due.count((thing, kind)))
        scope.numbers[self.label] = len(due)

    def __str__(self) -> str:
        how_many = self.count or ("all" if self.least is None else f"{self.least} or more")
        return phrase("remove", how_many, self.kind, "counters from", self.among, tag(self.label))
