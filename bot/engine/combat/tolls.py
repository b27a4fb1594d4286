"""What must be paid for a creature to attack or block (CR 508.1g-j, 509.1d-f)."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bot.engine.combat import company
from bot.engine.combat.company import Pairs, Verb
from bot.engine.costs.kinds import Mana, repeated
from bot.engine.effects.paying import Pay
from bot.engine.state import Scope
from bot.engine.words.abilities import Continuous
from bot.engine.words.effect import Cost
from bot.engine.words.node import Things, each, listed, phrase
from bot.engine.words.soundness import carries_out
from bot.engine.world import World

DECLARED = -61  # the label of all the creatures in the declaration that is being paid for
_GENERIC = re.compile(r"\{(\d+)\}")


class Toll(Continuous, frozen=True):
    what: Things
    cost: Cost
    against: Things | None = None  # what it is the price of attacking or blocking; None is anything
    verb: Verb = "attack"
    words: str = ""  # as printed, for a cost other than mana

    @property
    def hinders(self) -> bool:
        """Whether it is about the one that has to pay, as a harmful Aura's is."""
        return not self.what.stands_for_several

    def __str__(self) -> str:
        return f"{self.what} {self.verb}s {self.against or 'anything'} only for [{self.cost}]"


class Price(NamedTuple):
    costs: tuple[Cost, ...] = ()
    words: str = ""  # empty if it is free

    def affordable(self, g: World, seat: int, creature: int) -> bool:
        return Pay(self.costs).possible(g, Scope(seat, creature, named={DECLARED: [creature]}))


_FREE = Price()


@carries_out(Toll)
def price(g: World, verb: Verb, creature: int, others: Sequence[int]) -> Price:
    """Of attacking or blocking those. Each toll is due once, however many of them it covers."""
    if not (tolls := g.board.parts(Toll)):
        return _FREE
    mana, words, costs = "", [], Counter[Cost]()
    for toll, scope, _ in tolls:
        if toll.verb != verb or not toll.what.includes(g, creature, scope):
            continue
        if toll.against and not any(toll.against.includes(g, one, scope) for one in others):
            continue
        if isinstance(toll.cost, Mana):
            for _ in each([creature], scope):
                mana += toll.cost.written(g, scope)
        else:
            costs[toll.cost] += 1
            words.append(toll.words)
    generic = sum(map(int, _GENERIC.findall(mana)))
    mana = f"{{{generic}}}" * bool(generic) + _GENERIC.sub("", mana)
    rest = [one for cost, times in costs.items() for one in repeated([cost], times)]
    besides = words and f"{'and ' * bool(mana)}a price ({listed(words)})"
    return Price((*[Mana(mana)] * bool(mana), *rest), phrase(mana, besides))


async def paid_for(
    g: World, seat: int, verb: Verb, pairs: Pairs, tapping: Sequence[int] = ()
) -> list[int]:
    """The creatures that go. Tolls are paid in the order declared, while they can be."""
    aims: dict[int, list[int]] = {}
    for creature, other in pairs:
        aims.setdefault(creature, []).append(other)
    prices = {creature: price(g, verb, creature, others) for creature, others in aims.items()}
    if not any(due.costs for due in prices.values()):
        return list(aims)
    # Attackers tap before anything is paid (CR 508.1f), so that they make no mana.
    _hold(g, tapping, True)
    going = []
    for creature, due in prices.items():
        scope = Scope(seat, creature, named={DECLARED: list(aims)})
        if not g.on_battlefield(creature):
            continue
        if not due.costs or await Pay(due.costs).resolve(g, scope):
            going.append(creature)
        else:
            stays = "stays home" if verb == "attack" else "does not block"
            g.say(f"{g.name(creature)} {stays}: {due.words} could not be paid.", seat)
    _hold(g, tapping, False)
    left = [pair for pair in pairs if pair[0] in going and g.on_battlefield(pair[0])]
    return company.accompanied(g, verb, left)


def _hold(g: World, creatures: Sequence[int], tapped: bool) -> None:
    for creature in filter(g.on_battlefield, creatures):
        g.obj(creature).tapped = tapped
    g.touch()
