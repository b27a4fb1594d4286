"""The combat calculator: who dies, what gets through, and how a careful defender blocks."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from bot.ai.board import Board, comfort, pain
from bot.engine.state import is_seat
from bot.engine.views import CardView

_GANG = 5  # only the strongest few blockers are tried in pairs
_FIRST = frozenset({"first strike", "double strike"})
_SNEAKY = frozenset({"fear", "intimidate", "shadow", "horsemanship"})


class Fighter(NamedTuple):
    id: int
    power: int
    toughness: int  # what is left of it
    qualities: frozenset[str]  # keywords and the names of rules
    worth: float


class Clash(NamedTuple):
    """What one attacker and its blockers do to each other."""

    attacker_lost: float
    blockers_lost: float
    through: int
    dealt: int  # by the attacker, to anything


Blocks = dict[int, tuple[Fighter, ...]]  # by attacker


def fighter(board: Board, card: CardView) -> Fighter:
    toughness = card.toughness or 0
    power = toughness if "deals damage by toughness" in card.rules else card.power or 0
    qualities = frozenset(card.keywords + card.rules)
    return Fighter(card.id, max(power, 0), toughness - card.damage, qualities, board.worth(card))


def can_block(blocker: Fighter, attacker: Fighter) -> bool:
    """A forecast. When it is time to block, the prompt says what is legal."""
    if "can't block" in blocker.qualities or "can't be blocked" in attacker.qualities:
        return False
    if "flying" in attacker.qualities and blocker.qualities.isdisjoint(("flying", "reach")):
        return False
    return attacker.qualities & _SNEAKY <= blocker.qualities


def _strikes(one: Fighter, first: bool) -> bool:
    return "double strike" in one.qualities or first == bool(one.qualities & _FIRST)


def kills(source: Fighter, victim: Fighter) -> bool:
    deadly = source.power >= victim.toughness or (source.power and "deathtouch" in source.qualities)
    return bool(deadly) and "indestructible" not in victim.qualities


@lru_cache(maxsize=16384)
def clash(attacker: Fighter, blockers: tuple[Fighter, ...] = (), blocked: bool = False) -> Clash:
    left = {one: one.toughness for one in sorted(blockers, key=lambda one: -one.worth)}
    health, through, dealt, lost = attacker.toughness, 0, 0, 0.0
    for first in (True, False):
        hitting = [one for one in left if one.power and _strikes(one, first)]
        if _strikes(attacker, first):
            power, all_lethal = attacker.power, True
            dealt += power
            for one in list(left):
                lethal = 1 if "deathtouch" in attacker.qualities else left[one]
                if power < lethal:
                    all_lethal = False
                    continue
                power -= lethal
                if "indestructible" not in one.qualities:
                    lost += one.worth
                    del left[one]
            if left and not all_lethal:
                left[min(left, key=left.__getitem__)] -= power
            elif "trample" in attacker.qualities or not (blockers or blocked):
                through += power
        if "indestructible" not in attacker.qualities:
            health -= sum(health if "deathtouch" in one.qualities else one.power for one in hitting)
            if health <= 0:
                return Clash(attacker.worth, lost, through, dealt)
    return Clash(0, lost, through, dealt)


def _parties(attacker: Fighter, able: list[Fighter]) -> Iterable[tuple[Fighter, ...]]:
    """The legal ways to block it that are worth a thought."""
    if "needs this many blockers" in attacker.qualities:  # a view does not say how many
        return
    if "menace" not in attacker.qualities:
        yield from ((one,) for one in able)
    if "can't be blocked by more than one" not in attacker.qualities:
        yield from combinations(sorted(able, key=lambda one: -one.power)[:_GANG], 2)


def best_blocks(
    attackers: Sequence[Fighter],
    blockers: Sequence[Fighter],
    life: float,
    allowed: Callable[[Fighter, Fighter], bool] = can_block,
) -> Blocks:
    """The block that gains most, again and again, while any gains."""
    offers = []
    for attacker in attackers:
        unblocked = clash(attacker).through
        for party in _parties(attacker, [one for one in blockers if allowed(one, attacker)]):
            result = clash(attacker, party)
            # Of two blocks that do as well, the one with less at risk.
            gain = result.attacker_lost - result.blockers_lost - 0.02 * sum(o.worth for o in party)
            offers.append((attacker.id, party, gain, unblocked - result.through))
    left = life - sum(clash(attacker).through for attacker in attackers)
    blocks: Blocks = {}
    while offers:
        now = comfort(left)
        # Facing death, each blocker has to stop as much as it can by itself.
        gains = [
            (gain + comfort(left + saved) - now) / (len(party) if left < 1 else 1)
            for _, party, gain, saved in offers
        ]
        if (best := max(gains)) <= 0:
            break
        blocked, party, _, saved = offers[gains.index(best)]
        blocks[blocked] = party
        left += saved
        busy = set(party)
        offers = [o for o in offers if o[0] != blocked and busy.isdisjoint(o[1])]
    return blocks


def assault(attackers: Sequence[Fighter], blockers: Sequence[Fighter], life: float) -> Clash:
    """A whole attack on one player, who blocks well."""
    blocks = best_blocks(attackers, blockers, life) if blockers else {}
    results = [clash(attacker, blocks.get(attacker.id, ())) for attacker in attackers]
    return Clash(
        sum(result.attacker_lost for result in results),
        sum(result.blockers_lost for result in results),
        sum(result.through for result in results),
        sum(result.dealt for result in results),
    )


def forecast(board: Board, changed: Mapping[int, Fighter | None]) -> float:
    """What the declared combat is worth to us, with some fighters changed or taken out."""

    def now(card: CardView) -> Fighter | None:
        return changed[card.id] if card.id in changed else fighter(board, card)

    total = 0.0
    damage: dict[int, int] = {}
    for card in board.creatures:
        if card.attacking is None or not (attacker := now(card)):
            continue
        blocking = [other for other in board.creatures if card.id in other.blocking]
        result = clash(attacker, tuple(filter(None, map(now, blocking))), card.blocked)
        total -= board.side(card.id) * result.attacker_lost
        total -= board.side(card.attacking) * result.blockers_lost
        if "lifelink" in attacker.qualities:
            total += 0.3 * board.side(card.id) * result.dealt
        # What enemies do to one another is not worth a card of ours.
        if board.side(card.id) > 0 or board.side(card.attacking) > 0:
            damage[card.attacking] = damage.get(card.attacking, 0) + result.through
    for target, amount in damage.items():
        hurt = pain(board.view.seats[target].life, amount) if is_seat(target) else 0.7 * amount
        total -= board.side(target) * hurt
    return total
