"""What it is worth to us that one particular thing befalls one permanent or player."""

from bot.ai.combat import fighter, swing
from bot.ai.position import Position, may_attack, pain, ready
from bot.ai.ratings import abilities_of, body, guess, lasting_worth
from bot.engine.characteristics.printed import printed_number
from bot.engine.effects.cards import Destroy, Move
from bot.engine.effects.life import Damage
from bot.engine.state import is_seat
from bot.engine.views import CardView, StackView
from bot.engine.words.effect import Effect
from bot.engine.words.targets import Target

_EVASION = frozenset({"flying", "can't be blocked", "menace", "fear", "intimidate"})
_SHIELDS = frozenset({"hexproof", "shroud", "protection"})
_CERTAIN = 99  # damage that nothing outgrows


def in_combat(board: Position, card: CardView) -> bool:
    """With the blocks known, and in a fight of ours: enemies may settle their own."""
    if board.view.phase not in ("block", "damage"):
        return False
    parties = card.blocking if card.attacking is None else (card.attacking,)
    return any(max(board.side(card.id), board.side(other)) > 0 for other in parties)


def removed(board: Position, card: CardView, share: float = 1) -> float:
    """`share` is how much of it is lost for good."""
    lost = -board.side(card.id) * share * board.worth(card)
    if board.side(card.id) < 0 and card.power is not None and not (card.power and may_attack(card)):
        lost *= 0.5  # a wall is in every enemy's way, not only ours
    if card.attached_to is not None and board.side(card.attached_to) * board.side(card.id) < 0:
        lost *= 1.5  # a curse, and its victim is freed
    if in_combat(board, card):
        return lost + swing(board, card, None)
    if card.attacking is not None and board.side(card.attacking) > 0:
        return lost + 0.3 * (card.power or 0)
    return lost


def destroyed(board: Position, card: CardView) -> float:
    return 0 if "indestructible" in card.keywords else removed(board, card)


def bounced(board: Position, card: CardView) -> float:
    if card.controller == board.seat and peril(board, card) and not card.token:
        return 0.7 * board.worth(card)
    return removed(board, card, 1 if card.token else 0.4)


def damaged(board: Position, thing: int, amount: int) -> float:
    if is_seat(thing):
        # Burn is for creatures, until it would finish a player.
        hurt = pain(board.view.seats[thing].life, amount)
        return -board.side(thing) * hurt * (0.6 if board.side(thing) < 0 else 1)
    card = board.in_play(thing)
    if card is None or amount <= 0:
        return 0
    if card.toughness is None:
        loyalty = dict(card.counters).get("loyalty", 0)
        return removed(board, card) if amount >= loyalty else -0.7 * amount * board.side(thing)
    if amount >= card.toughness - card.damage:
        return destroyed(board, card)
    if in_combat(board, card):
        return changed(board, card, 0, -amount, frozenset())
    return -0.05 * board.side(thing)


def changed(
    board: Position, card: CardView, power: int, toughness: int, gains: frozenset[str]
) -> float:
    """Until end of turn."""
    if card.toughness is None:
        return 0
    side, was = board.side(card.id), fighter(board, card)
    if toughness < 0 and was.toughness + toughness <= 0:
        return removed(board, card)
    gains -= was.qualities
    if threat := peril(board, card):
        survives = was.toughness + toughness > threat or gains & (_SHIELDS | {"indestructible"})
        return side * board.worth(card) if survives else 0
    if in_combat(board, card):
        becomes = was._replace(
            power=max(was.power + power, 0),
            toughness=was.toughness + toughness,
            qualities=was.qualities | gains,
        )
        # A hair for size, so that a trigger that must land somewhere lands on the right side.
        return swing(board, card, becomes) + 0.01 * side * (power + toughness)
    hair = 0.01 * side * board.worth(card) * (-1 if power + toughness < 0 else 1)
    if "can't attack" in gains:
        return 0.5 * tapped(board, card)
    if "can't block" in gains:
        return -side * board.worth(card) * (0.15 if _in_our_way(board, card) else 0.01)
    attacks = ready(card) or ("haste" in gains and may_attack(card) and not card.tapped)
    if not (card.attacking is not None or (attacks and board.before_attacks)):
        return hair
    slips = bool(gains & _EVASION and not was.qualities & _EVASION) or (not ready(card) and attacks)
    return hair + side * (0.25 * power + 0.05 * toughness + 0.3 * was.power * slips)


def grown(
    board: Position, card: CardView, power: int, toughness: int, gains: frozenset[str]
) -> float:
    """For good."""
    if card.power is None or card.toughness is None:
        return 0
    if toughness < 0 and card.toughness + toughness <= card.damage:
        return removed(board, card)
    qualities = {*card.keywords, *card.rules}
    gain = body(card.power + power, card.toughness + toughness, sorted(qualities | gains))
    gain -= body(card.power, card.toughness, sorted(qualities))
    return board.side(card.id) * gain * (1 + 0.02 * board.worth(card))


def tapped(board: Position, card: CardView) -> float:
    if card.tapped or card.power is None or card.attacking is not None:
        return -0.01 * board.side(card.id)
    threatens = board.view.shared_turns and board.before_attacks and ready(card)
    matters = threatens or _in_our_way(board, card)
    return -board.side(card.id) * board.worth(card) * (0.25 if matters else 0.02)


def _in_our_way(board: Position, card: CardView) -> bool:
    """Whether it could block an attack that we have declared, or are about to."""
    if card.tapped:
        return False
    if not board.before_attacks:
        ours = (one.attacking for one in board.own if one.attacking is not None)
        return board.view.phase == "attack" and card.territory in map(board.controller, ours)
    near = {seat.seat for seat in board.neighbours(card.territory)}
    return any(
        ready(one) and (one.territory in near or not board.has_territories) for one in board.own
    )


def suitability(board: Position, card: CardView) -> float:
    """For Equipment. It goes by the printed card, so moving Equipment never changes the answer."""
    if any(aura.attached_to == card.id and board.side(aura.id) < 0 for aura in board.permanents):
        return 0
    if card.printed is None or card.face_down:
        return body(2, 2)
    face, abilities = card.printed.faces[card.face], abilities_of(card)
    size = body(printed_number(face.power), printed_number(face.toughness), abilities.keywords)
    return size + lasting_worth(abilities) + 3 * ("flying" in abilities.keywords)


def peril(board: Position, card: CardView) -> int:
    """The damage, or its like, with which an enemy's spell or ability is about to kill it."""
    for item in board.view.stack:
        if card.id in item.targets and board.side(item.id) < 0:
            threat = _deadliness(item)
            if threat >= (card.toughness or 1) - card.damage:
                return threat
    return 0


def _deadliness(item: StackView) -> int:
    abilities = abilities_of(item.source)
    effects = [one.effect for one in abilities.triggered if one.text == item.text]
    effects += [one.effect for one in abilities.activated if one.text == item.text]
    if item.is_spell and abilities.spell:
        effects = [abilities.spell.effect]
    for part in (part for effect in effects for part in effect.own_parts(Effect)):
        if isinstance(part, Damage) and isinstance(part.to, Target):
            return guess(part.amount)
        if isinstance(part, Destroy | Move) and isinstance(part.what, Target):
            return _CERTAIN
    return 0


def doomed(board: Position, card: CardView) -> bool:
    """Whether it is about to die anyway."""
    if peril(board, card):
        return True
    if not in_combat(board, card):
        return False
    was = fighter(board, card)
    return swing(board, card, was._replace(qualities=was.qualities | {"indestructible"})) > 0


def regenerated(board: Position, card: CardView) -> float:
    saved = "regenerates" not in card.rules and doomed(board, card)
    return board.side(card.id) * (board.worth(card) if saved else 0.01)


def shielded(board: Position, thing: int, amount: int) -> float:
    """From that much damage."""
    if card := board.in_play(thing):
        return changed(board, card, 0, amount, frozenset())
    if not is_seat(thing) or board.view.phase != "block":
        return 0
    coming = sum(c.power or 0 for c in board.creatures if c.attacking == thing and not c.blocked)
    life = board.view.seats[thing].life
    return board.side(thing) * (pain(life, coming) - pain(life, max(coming - amount, 0)))


def animated(board: Position, card: CardView, power: int | None) -> float:
    """A Vehicle or land becomes a creature, in time to attack."""
    if card.tapped or not board.before_attacks:
        return 0
    printed = printed_number(card.printed.faces[card.face].power) if card.printed else 0
    return 0.45 * board.side(card.id) * (printed if power is None else power)
