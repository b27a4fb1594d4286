"""The combat calculator: who dies, what gets through, and how a careful defender blocks."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from math import comb
from typing import NamedTuple

from bot.ai.position import Position, comfort, pain
from bot.engine.state import is_seat
from bot.engine.views import CardView

_GANG = 5  # only the strongest few blockers are tried in pairs
_SQUAD, _HORDE, _HORDE_SQUAD = 7, 60, 2
_FIRST = frozenset({"first strike", "double strike"})
_SNEAKY = frozenset({"fear", "intimidate", "shadow", "horsemanship"})


class Fighter(NamedTuple):
    id: int
    power: int
    toughness: int  # what is left of it
    qualities: frozenset[str]  # keywords and the names of rules
    worth: float

    def kind(self, number: int = 0) -> "Fighter":
        """The same for all that fight alike, so that a horde's clashes are worked out once."""
        return Fighter(number, *self[1:])


class Clash(NamedTuple):
    """What one attacker and its blockers do to each other."""

    attacker_lost: float
    blockers_lost: float
    through: int
    dealt: int  # by the attacker, to anything


class _Offer(NamedTuple):
    """A possible block."""

    attacker: int
    party: tuple[Fighter, ...]
    gain: float  # in creatures
    saved: int  # in life


Blocks = dict[int, tuple[Fighter, ...]]  # by attacker


def fighter(board: Position, card: CardView) -> Fighter:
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


def _parties(attacker: Fighter, able: Sequence[Fighter]) -> Iterable[tuple[Fighter, ...]]:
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
    """Two hordes are dealt into squads that meet one by one, or this would take cubic time."""
    squads = _squads(len(attackers), len(blockers))
    attackers, blockers = (sorted(side, key=lambda o: -o.worth) for side in (attackers, blockers))
    left = life - sum(clash(attacker).through for attacker in attackers)
    blocks: Blocks = {}
    for squad in range(squads):
        offers = _offers(attackers[squad::squads], blockers[squad::squads], allowed)
        for offer in _greedily(offers, left):
            blocks[offer.attacker] = offer.party
            left += offer.saved
    return blocks


def pairings(attackers: int, blockers: int) -> int:
    """About how many blocks `best_blocks` weighs."""
    each = blockers // _squads(attackers, blockers)
    return attackers * (1 + each + comb(min(each, _GANG), 2))


def _squads(attackers: int, blockers: int) -> int:
    pairs = min(attackers, blockers)
    return max(pairs // (_SQUAD if pairs < _HORDE else _HORDE_SQUAD), 1)


def _offers(
    attackers: Sequence[Fighter],
    blockers: Sequence[Fighter],
    allowed: Callable[[Fighter, Fighter], bool],
) -> list[_Offer]:
    return [
        offer
        for attacker in attackers
        for offer in _offers_to(
            attacker, tuple([one for one in blockers if allowed(one, attacker)])
        )
    ]


@lru_cache(maxsize=1024)
def _offers_to(attacker: Fighter, able: tuple[Fighter, ...]) -> tuple[_Offer, ...]:
    """Each plan of attack that is weighed asks about the same few."""
    offers, kind = [], attacker.kind()
    first, second = ({one.id: one.kind(number) for one in able} for number in (1, 2))
    unblocked = clash(kind).through
    for party in _parties(attacker, able):
        lead = first[party[0].id]
        result = clash(kind, (lead, second[party[1].id]) if party[1:] else (lead,))
        # Of two blocks that do as well, the one with less at risk.
        gain = result.attacker_lost - result.blockers_lost - 0.02 * sum(o.worth for o in party)
        offers.append(_Offer(attacker.id, party, gain, unblocked - result.through))
    return tuple(offers)


def _greedily(offers: list[_Offer], life: float) -> Iterator[_Offer]:
    """The block that gains most, again and again, while any gains. `life` is what would be left."""
    while offers:
        now = comfort(life)
        # Facing death, each blocker has to stop as much as it can by itself.
        gains = [
            (gain + comfort(life + saved) - now) / (len(party) if life < 1 else 1)
            for _, party, gain, saved in offers
        ]
        if (most := max(gains)) <= 0:
            return
        yield (best := offers[gains.index(most)])
        life += best.saved
        busy = set(best.party)
        offers = [o for o in offers if o.attacker != best.attacker and busy.isdisjoint(o.party)]


def assault(attackers: Sequence[Fighter], blockers: Sequence[Fighter], life: float) -> Clash:
    """A whole attack on one player, who blocks well."""
    return _assault(tuple(attackers), tuple(blockers), life)


@lru_cache(maxsize=2048)
def _assault(attackers: tuple[Fighter, ...], blockers: tuple[Fighter, ...], life: float) -> Clash:
    blocks = best_blocks(attackers, blockers, life) if blockers else {}
    results = [clash(attacker, blocks.get(attacker.id, ())) for attacker in attackers]
    return Clash(
        sum(result.attacker_lost for result in results),
        sum(result.blockers_lost for result in results),
        sum(result.through for result in results),
        sum(result.dealt for result in results),
    )


def outlook(board: Position) -> float:
    """What the declared combat is worth to us."""
    return sum(_skirmish(board, card, {}) for card in board.attackers) + sum(
        _hurt(board, target, damage) for target, damage in _damage(board).items()
    )


def swing(board: Position, card: CardView, becomes: Fighter | None) -> float:
    """How much better the declared combat goes with one fighter changed, or taken out."""
    change = {card.id: becomes}
    total = 0.0
    for attacker in filter(None, map(board.in_play, (card.id, *card.blocking))):
        if (target := attacker.attacking) is None:
            continue
        total += _skirmish(board, attacker, change) - _skirmish(board, attacker, {})
        if more := _through(board, attacker, change) - _through(board, attacker, {}):
            damage = _damage(board)[target]
            total += _hurt(board, target, damage + more) - _hurt(board, target, damage)
    return total


def _declared(board: Position, card: CardView, change: Mapping[int, Fighter | None]) -> Clash:
    def now(one: CardView) -> Fighter | None:
        return change[one.id] if one.id in change else fighter(board, one)

    board.charge("fighter", 1 + len(board.blockers.get(card.id, ())))
    attacker, blockers = now(card), filter(None, map(now, board.blockers.get(card.id, ())))
    return clash(attacker, tuple(blockers), card.blocked) if attacker else Clash(0, 0, 0, 0)


def _skirmish(board: Position, card: CardView, change: Mapping[int, Fighter | None]) -> float:
    result = _declared(board, card, change)
    healed = 0.3 * result.dealt * ("lifelink" in card.keywords)
    ours = board.side(card.id) * (healed - result.attacker_lost)
    return ours - board.side(card.attacking or 0) * result.blockers_lost


def _through(board: Position, card: CardView, change: Mapping[int, Fighter | None]) -> int:
    return _declared(board, card, change).through


@lru_cache(maxsize=1)
def _damage(board: Position) -> Counter[int]:
    """By player or planeswalker."""
    damage: Counter[int] = Counter()
    for card in board.attackers:
        damage[card.attacking or 0] += _through(board, card, {})
    return damage


def _hurt(board: Position, target: int, damage: int) -> float:
    hurt = pain(board.view.seats[target].life, damage) if is_seat(target) else 0.7 * damage
    return -board.side(target) * hurt
