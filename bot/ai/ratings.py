"""What a card is worth with no table in mind. A plain 2/2 is about 4, and a card drawn about 3."""

from collections.abc import Collection
from functools import lru_cache

from bot.cards.card import Card, Face
from bot.engine.characteristics.printed import printed_number
from bot.engine.costs.kinds import Counters, Mana, Spend
from bot.engine.costs.mana_costs import mana_value
from bot.engine.effects.cards import Destroy, Discard, Draw, Move, Sacrifice
from bot.engine.effects.control import ByHand, If, Modal, OneOf
from bot.engine.effects.lasting import Apply, is_penalty
from bot.engine.effects.library import Scry, Search
from bot.engine.effects.life import Damage, EndGame, Fight, GainLife, LoseLife
from bot.engine.effects.permanents import Enchanting, PutCounters, Tap
from bot.engine.effects.spells import Counter
from bot.engine.effects.tokens import CreateToken
from bot.engine.views import CardView
from bot.engine.words.abilities import (
    NO_ABILITIES,
    Abilities,
    Activated,
    Continuous,
    Static,
    Triggered,
)
from bot.engine.words.effect import Effect
from bot.engine.words.filters import ControlledBy, Is, Not
from bot.engine.words.groups import Objects, Players
from bot.engine.words.node import Amount, Node, Num, Things
from bot.engine.words.replacements import Replace, is_entering
from bot.engine.words.statics import Modify, Rule
from bot.engine.words.targets import Target
from bot.engine.words.things import THIS, YOU, Each, Host
from bot.engine.words.triggers import When
from bot.oracle import compile_face
from bot.oracle.mechanics.dungeons import Venture
from bot.oracle.mechanics.initiative import TakeInitiative
from bot.oracle.mechanics.manifest import Manifest, ManifestDread
from bot.oracle.mechanics.monarch import BecomeMonarch
from bot.oracle.mechanics.ring import Tempt

CARD = 3.0
REMOVAL = 7.0
UNKNOWN = 0.3  # an effect that nobody has priced is probably printed to help
# What these are worth to the player who does them.
BOONS: dict[type[Effect], float] = {
    Manifest: 4.2,
    ManifestDread: 4.6,
    BecomeMonarch: 5.0,
    TakeInitiative: 5.0,
    Venture: 2.0,
    Tempt: 2.0,
}
# A flat part, and a part for each point of power.
_KEYWORDS = {
    "flying": (0.4, 0.55),
    "first strike": (0.2, 0.3),
    "double strike": (0.2, 0.9),
    "deathtouch": (1.8, 0.0),
    "lifelink": (0.2, 0.4),
    "vigilance": (0.3, 0.3),  # in a shared turn it attacks and blocks at once
    "trample": (0.0, 0.15),
    "menace": (0.1, 0.25),
    "fear": (0.1, 0.4),
    "intimidate": (0.1, 0.4),
    "horsemanship": (0.2, 0.6),
    "reach": (0.4, 0.0),
    "haste": (0.3, 0.0),
    "hexproof": (0.7, 0.0),
    "indestructible": (1.5, 0.4),
    "defender": (-0.8, -0.7),
}
_RULES = {
    "can't attack": (-0.8, -0.7),
    "can't block": (-0.5, -0.3),
    "can't be blocked": (0.3, 0.6),
    "must attack": (-0.5, 0.0),
    "doesn't untap": (-0.5, -0.8),
}
_QUALITIES = _KEYWORDS | _RULES


def body(power: int, toughness: int, qualities: Collection[str] = ()) -> float:
    """`qualities` are keywords and the names of rules."""
    power = max(power, 0)
    if "can't attack" in qualities and "can't block" in qualities:
        return 0.3
    parts = (_QUALITIES[name] for name in qualities if name in _QUALITIES)
    return max(0.6 + power + 0.7 * toughness + sum(flat + by * power for flat, by in parts), 0.3)


def abilities_of(card: CardView, face_up: bool = False) -> Abilities:
    """As printed. `face_up` looks under a face-down card of our own."""
    if card.printed is None or (card.face_down and not face_up):
        return NO_ABILITIES
    return compile_face(card.printed.faces[card.face], card.printed.layout, False)


def worth(card: CardView) -> float:
    """Of a permanent as it stands."""
    text = lasting_worth(abilities_of(card))
    if card.power is not None:
        return body(card.power, card.toughness or 0, card.keywords + card.rules) + text
    if "Planeswalker" in card.types:
        return 5 + 0.8 * dict(card.counters).get("loyalty", 0)
    return 2.0 if "Land" in card.types else max(text, 1 + 0.6 * card.mana_value)


@lru_cache(maxsize=4096)
def rating(card: Card, face: int = 0) -> float:
    """Of a card still to be cast, whatever it costs. Manual text is of no use to a computer."""
    printed = card.faces[face]
    abilities = compile_face(printed, card.layout, False)
    total = lasting_worth(abilities) + sum(map(_promise, arrivals(abilities)))
    total += _promise(abilities.spell.effect) if abilities.spell else 0
    total -= sum(2 for extra in abilities.extra_costs if not extra.name)
    if "Creature" in printed.types:
        total += _printed_body(printed, abilities)
        return 0.4 * total - 1 if abilities.manual else total
    if "Planeswalker" in printed.types:
        total = 10
    return -2.0 if abilities.manual else total


def _printed_body(face: Face, abilities: Abilities) -> float:
    power, toughness = (2 if "*" in n else printed_number(n) for n in (face.power, face.toughness))
    rules = [
        part.name
        for static in abilities.statics
        for part in static.parts
        if isinstance(part, Rule) and part.what == THIS and not part.against
    ]
    return body(power, toughness, (*abilities.keywords, *rules))


def _on_arrival(ability: Triggered) -> bool:
    return ability.chapter > 0 or any(
        isinstance(when, When) and when.what == THIS and when.dest == "battlefield"
        for when in ability.triggers
    )


def arrivals(abilities: Abilities) -> list[Effect]:
    """What it does as it enters."""
    parts = [part for s in abilities.statics for part in s.parts if isinstance(part, Replace)]
    return [
        part.then for part in parts if part.then and is_entering(part) and part.about_itself
    ] + [ability.effect for ability in abilities.triggered if _on_arrival(ability)]


@lru_cache(maxsize=4096)
def lasting_worth(abilities: Abilities) -> float:
    """What its text goes on doing, once it is on the battlefield."""
    total = 0.8 * bool(abilities.mana)
    for ability in abilities.all:
        if isinstance(ability, Triggered) and not _on_arrival(ability):
            total += min(0.6 * _promise(ability.effect), 3)
        elif isinstance(ability, Activated) and not ability.mana:
            total += min(_promise(ability.effect) * _ease(ability), 4)
        elif isinstance(ability, Static):
            total += sum(map(_static, ability.parts)) * (0.4 if ability.condition else 1)
    return total


def _ease(ability: Activated) -> float:
    mana = sum(mana_value(cost.cost) for cost in ability.costs if isinstance(cost, Mana))
    dear = any(isinstance(cost, Spend | Counters) for cost in ability.costs)
    return (0.5 if dear else 1) / (1 + 0.4 * mana)


def guess(amount: Amount | None) -> int:
    if amount is None or isinstance(amount, Num):
        return amount.number if amount else 0
    return -2 if is_penalty(amount) else 2


def boost(part: Continuous) -> float:
    """What it adds to an ordinary creature."""
    if isinstance(part, Rule):
        return 0 if part.against else body(3, 3, (part.name,)) - body(3, 3)
    if not isinstance(part, Modify):
        return 0
    gained = body(3, 3, part.change.gain) - body(3, 3) + 0.7 * len(part.grants)
    return guess(part.power) + 0.7 * guess(part.toughness) + gained


def _static(part: Continuous) -> float:
    if not isinstance(part, Modify | Rule) or part.what == THIS:
        return 0.5 * boost(part) if isinstance(part, Modify) else 0
    if isinstance(part.what, Host):
        return max(boost(part), 0)
    if not _names(part.what, ControlledBy(YOU)):
        return 0
    return max(boost(part), 0) * (2 if _names(part.what, Is("Creature")) else 0.7)


def _names(things: Node, word: Node) -> bool:
    return word in things.walk()


def _reach(things: Things) -> float:
    """How much of a removal spell it is, to be rid of these."""
    if not isinstance(things, Target | Each) or _names(things, ControlledBy(YOU)):
        return 0
    group = things.group
    if isinstance(group, Players) or (isinstance(group, Objects) and group.zone != "battlefield"):
        return 0
    if not (_names(group, Is("Creature")) or _names(group, Not(Is("Land")))):
        return 0.15
    narrow = isinstance(group, Objects) and any(
        not isinstance(part, Is | Not | ControlledBy) for part in group.parts
    )
    return (0.7 if narrow else 1) * (0.7 if isinstance(things, Each) else 1)


def _burn(amount: int) -> float:
    return min(1.5 + 1.4 * amount, REMOVAL)


def token_worth(effect: CreateToken) -> float:
    face = effect.face
    if face is None or effect.size:
        return 5
    return max(rating(Card(face.name, (face,))), 1)


def _promise(effect: Effect) -> float:
    """What it can be expected to do in an ordinary game."""
    match effect:
        case Destroy(what=what):
            return REMOVAL * _reach(what)
        case Move(what=what, dest=dest):
            if _reach(what):
                return _reach(what) * (CARD if dest == "hand" else REMOVAL)
            return {"hand": 2.0, "battlefield": 2.5}.get(dest, 0)
        case Damage(amount=amount, to=to):
            if to == YOU:
                return -0.5 * guess(amount)
            return max(_burn(guess(amount)) * _reach(to), 0.5 * guess(amount))
        case Fight():
            return 4.5
        case Enchanting(host=host, curse=curse):
            return 0.85 * REMOVAL * _reach(host) if curse else 0
        case Apply():
            return _applied(effect)
        case CreateToken(count=count, who=who):
            return token_worth(effect) * guess(count) if who == YOU else 0
        case Draw(amount=amount):
            return 0.8 * CARD * guess(amount)
        case PutCounters(kind="+1/+1", amount=amount):
            return 1.6 * guess(amount)
        case GainLife(amount=amount):
            return 0.3 * guess(amount)
        case LoseLife(who=who, amount=amount):
            return guess(amount) * (-0.4 if who == YOU else 0.6)
        case Discard(who=who):
            return -1.8 if who == YOU else 1
        case Sacrifice(who=who):
            return -2.5 if who == YOU else CARD
        case Counter():
            return 2.5
        case Tap() | Scry() | Search():
            return 0.6
        case EndGame(who=who, wins=wins):
            return -20 if who == YOU and not wins else 0
        case ByHand():
            return 0
        case Modal(modes=parts) | OneOf(options=parts):
            return max(map(_promise, parts))
        case If(then=then, otherwise=otherwise):
            return (_promise(then) + (_promise(otherwise) if otherwise else 0)) / 2
    inner = [part for part in effect.children() if isinstance(part, Effect)]
    return sum(map(_promise, inner)) if inner else BOONS.get(type(effect), UNKNOWN)


def _applied(effect: Apply) -> float:
    total = 0.0
    for part in effect.parts:
        if isinstance(part, Modify) and is_penalty(part.toughness):
            total += _burn(-guess(part.toughness)) * _reach(part.what)
        elif isinstance(part, Modify) and part.controller:
            total += 2 if effect.until == "end of turn" else 1.5 * REMOVAL
        else:
            total += abs(boost(part)) * (0.4 if effect.until == "end of turn" else 1)
    return total
