"""Mana that must be paid for a creature to attack (CR 508.1g-j)."""

from bot.engine.costs.kinds import Mana
from bot.engine.effects.paying import Pay
from bot.engine.state import Attack, Scope
from bot.engine.words.abilities import Continuous
from bot.engine.words.node import Things
from bot.engine.words.soundness import carries_out
from bot.engine.world import World


class Toll(Continuous, frozen=True):
    what: Things
    mana: str
    against: Things | None = None  # what it is the price of attacking; None is anything

    def __str__(self) -> str:
        return f"{self.what} attacks {self.against or 'anything'} only for {self.mana}"


@carries_out(Toll)
def toll(g: World, creature: int, target: int) -> str:
    return "".join(
        part.mana
        for part, scope, _ in g.board.parts(Toll)
        if part.what.includes(g, creature, scope)
        and (not part.against or part.against.includes(g, target, scope))
    )


def affordable(g: World, seat: int, creature: int, price: str) -> bool:
    return Mana(price).payable(g, Scope(seat, creature))


async def paid_for(g: World, seat: int, attacks: list[Attack]) -> list[Attack]:
    """Tolls are paid in the order declared, and whatever cannot be paid for stays home."""
    prices = [toll(g, attack.attacker, attack.target) for attack in attacks]
    if not any(prices):
        return attacks
    # They tap before anything is paid (CR 508.1f), so that they make no mana.
    tiring = [a.attacker for a in attacks if "vigilance" not in g.traits(a.attacker).keywords]
    _hold(g, tiring, True)
    going = []
    for attack, price in zip(attacks, prices, strict=True):
        if not price or await Pay((Mana(price),)).resolve(g, Scope(seat, attack.attacker)):
            going.append(attack)
        else:
            g.say(f"{g.name(attack.attacker)} stays home: {price} could not be paid.", seat)
    _hold(g, tiring, False)
    going = [attack for attack in going if g.on_battlefield(attack.attacker)]
    return [] if len(going) == 1 and g.ruled(going[0].attacker, "can't attack alone") else going


def _hold(g: World, creatures: list[int], tapped: bool) -> None:
    for creature in filter(g.on_battlefield, creatures):
        g.obj(creature).tapped = tapped
    g.touch()
