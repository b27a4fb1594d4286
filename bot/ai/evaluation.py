"""Who is ahead: each seat's strength is a weighted sum of what is on the table.

A seat's chance of winning is taken to be proportional to e to the power of its strength.
"""

from math import exp, log, sqrt
from operator import mul
from typing import NamedTuple

from bot.ai.ratings import body, lasting_worth, rating
from bot.ai.weights import WEIGHTS
from bot.engine.state import Traits
from bot.engine.words.abilities import Abilities
from bot.engine.words.statics import RuleName
from bot.engine.world import World
from bot.formats import commander
from bot.oracle.mechanics.companion import OFFER

WON = 50.0
_RULES: tuple[RuleName, ...] = ("can't attack", "can't block", "can't be blocked", "doesn't untap")
_EVASION = frozenset({"flying", "can't be blocked", "fear", "intimidate", "shadow", "horsemanship"})
_ENOUGH_MANA = 5
_LETHAL_POISON = 10
_PATIENCE = 14  # rounds, before hurting others starts to count for more


class Features(NamedTuple):
    log_life: float
    life: float
    creatures: float
    power: float  # of those that can attack
    evasive_power: float
    toughness: float
    keywords: float  # what the rest add to their bodies
    text: float  # what the creatures' other abilities go on doing
    others: float  # the permanents that are neither creatures nor lands
    mana: float
    hand: float


_WEIGHTS = Features(**WEIGHTS)
# What one point of `ratings` is worth, going by a plain 3/3.
POINT = (_WEIGHTS.creatures + 3 * _WEIGHTS.power + 3 * _WEIGHTS.toughness) / body(3, 3)


def underrated_by(power: int, toughness: int, abilities: Abilities) -> float:
    """How much more the fitted weights make of an ordinary creature than `ratings` does."""
    evasion = sorted(_EVASION.intersection(abilities.keywords))
    each = _WEIGHTS.power + (_WEIGHTS.evasive_power if evasion else 0)
    text = lasting_worth(abilities)
    fitted = _WEIGHTS.creatures + each * power + _WEIGHTS.toughness * toughness
    return (fitted + _WEIGHTS.text * text) / POINT - body(power, toughness, evasion) - text


def _softened(size: float, limit: int = 6) -> float:
    return max(size, 0) if size <= limit else limit - 2 + 2 * sqrt(size - limit + 1)


def _life(g: World, seat: int) -> float:
    """Or its like, where something else will put the seat out sooner."""
    player = g.player(seat)
    life: float = player.life
    if poison := player.counters.get("poison"):
        life = min(life, 2 * (_LETHAL_POISON - poison))
    if player.commander_damage:
        life = min(life, 2 * (commander.LETHAL - max(player.commander_damage.values())))
    if not g.format.turns.shared:
        life = min(life, 1 + 4 * len(player.library))
    return max(life, 0.5)


def features(g: World, seat: int) -> Features:
    board = g.board
    rules = [name for name in _RULES if name in board.rules]
    creatures = power = evasive = toughness = keywords = text = others = mana = 0.0
    for thing in board.controlled[seat]:
        traits, abilities = board.traits[thing], board.abilities[thing]
        mana += "Land" in traits.types or bool(abilities.mana)
        if "Creature" not in traits.types:
            others += _other(g, thing, traits)
            continue
        qualities = {*traits.keywords, *(name for name in rules if g.ruled(thing, name))}
        text += lasting_worth(abilities) if abilities.beyond_keywords else 0
        if {"can't attack", "can't block"} <= qualities:
            continue
        share = 0.3 if "doesn't untap" in qualities else 1
        share *= 0.85 if g.state.objects[thing].tapped else 1
        hits = _softened(traits.power) * share
        attacks = qualities.isdisjoint(("defender", "can't attack"))
        wall = 1 if attacks and hits else 0.35
        creatures += share * wall
        power += hits if attacks else 0.4 * hits
        evasive += hits if attacks and qualities & _EVASION else 0
        toughness += _softened(traits.toughness) * share * wall
        if rest := qualities - _EVASION - {"defender", "can't attack", "doesn't untap"}:
            keywords += body(int(hits), 3, sorted(rest)) - body(int(hits), 3)
    player, life = g.player(seat), _life(g, seat)
    others += 6 * sum(g.obj(t).kind == "emblem" and not OFFER.on(g, t) for t in player.command)
    mana = min(mana, _ENOUGH_MANA) + 0.3 * min(max(mana - _ENOUGH_MANA, 0), 4)
    return Features(
        log(life),
        _softened(life, 40),
        creatures,
        power,
        evasive,
        toughness,
        keywords,
        text,
        others,
        mana,
        min(len(player.hand), 7),
    )


def _other(g: World, thing: int, traits: Traits) -> float:
    """Abilities that nobody has priced are taken to be worth the mana that they cost."""
    if "Land" in traits.types:
        return 0
    obj, abilities = g.state.objects[thing], g.board.abilities[thing]
    if "Planeswalker" in traits.types:
        return 5 + 0.8 * obj.counters.get("loyalty", 0)
    if abilities.manual:
        return 0
    worth = max(lasting_worth(abilities), 1 + 0.5 * traits.mana_value)
    if "Aura" in traits.subtypes:  # what it does shows in what it is on
        return 0.3 * worth
    return 0.7 * worth if "Equipment" in traits.subtypes else worth


def _held(g: World, seat: int, known: frozenset[int], enemies: int) -> float:
    """What the seat's own cards are worth unplayed. Cards not in `known` were dealt at random.

    This is the price of spending one, so it falls as each enemy's loss comes to matter less.
    """
    player, total = g.player(seat), 0.0
    waiting = [g.obj(thing) for thing in player.exile]
    for obj in (
        *map(g.obj, player.hand[:7]),
        *(obj for obj in map(g.obj, player.command) if obj.kind == "card"),
        *(obj for obj in waiting if obj.face_down or obj.counters or obj.marks),
    ):
        card = g.card(obj.card)
        if "Land" in card.front.types:
            total += 0.6
        elif obj.card not in known:
            total += 1.5
        elif {"Instant", "Sorcery"}.isdisjoint(card.front.types):
            total += 0.3 + 0.25 * max(rating(card), 0)
        else:
            total += 0.3 + min(0.55 * max(rating(card), 2), 3.6) / enemies**0.9
    return POINT * total


def value(g: World, seat: int, known: frozenset[int] | None) -> float:
    """The logarithm of the odds that the seat's side wins.

    `known` are the cards that it really has. With None, its hand counts for next to nothing.
    """
    state = g.state
    if state.outcome:
        winners = state.outcome.winners
        return WON if seat in winners else -WON if winners else -3
    rounds = state.turn if g.format.turns.shared else state.turn / len(state.players)
    # A standoff bores everyone, so damage counts for more as the game goes on.
    boldness = min(0.1 * max(rounds - _PATIENCE, 0), 1.5)
    team, living = g.player(seat).team, g.in_succession()
    enemies = sum(g.player(other).team != team for other in living)
    sides = [0.0, 0.0]
    for other in living:
        found, is_enemy = features(g, other), g.player(other).team != team
        strength = sum(map(mul, _WEIGHTS, found))
        if other == seat and known is None:
            strength -= 0.9 * _WEIGHTS.hand * found.hand
        elif other == seat and known is not None:
            strength += _held(g, seat, known, max(enemies, 1)) - _WEIGHTS.hand * found.hand
        elif is_enemy:
            strength += boldness * _WEIGHTS.log_life * (found.log_life - log(10))
        sides[is_enemy] += exp(min(strength, 600))
    if not all(sides):
        return WON if sides[0] else -WON
    return max(min(log(sides[0]) - log(sides[1]), WON - 1), 1 - WON)
