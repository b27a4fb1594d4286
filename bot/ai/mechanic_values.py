"""What the mechanics' own effects and actions are worth, on the scale of `ratings`."""

import re

from bot.ai.position import Position, ready
from bot.ai.ratings import CARD, abilities_of, body, lasting_worth, rating
from bot.engine.characteristics.parts import Section
from bot.engine.effects.permanents import TurnFaceUp
from bot.engine.prompts import Option
from bot.engine.turns.steps import HAND_SIZE
from bot.engine.views import CardView
from bot.engine.words.abilities import Abilities, Activated
from bot.oracle.mechanics.anchor_words import WasChosen
from bot.oracle.mechanics.rooms import Unlock

_BAND = re.compile(r"^(?:LEVEL |STATION )?(\d+)\+(?: \||$)", re.MULTILINE)  # the last has a plus


def uncovering(option: Option, card: CardView) -> float:
    """Of opening a door or turning a card up, by an ability that its visible face may lack."""
    if card.printed is None:
        return 0
    if isinstance(option.effect, Unlock) and option.effect.door:
        names = [face.name for face in card.printed.faces]
        return max(rating(card.printed, names.index(option.effect.door)), 1)
    if isinstance(option.effect, TurnFaceUp) and card.face_down:
        return max(rating(card.printed) - body(2, 2), 0.5)
    return 0


def keyword_action(board: Position, ability: Activated, card: CardView) -> float | None:
    """Of using a keyword's ability whose gain comes later. None for any other ability."""
    match ability.name:
        case "foretell" | "plot":  # with mana that nothing else wants
            return 0.4 * (card.mana_value > board.mana)
        case "companion":  # likewise, unless it would only be discarded
            return 0.4 * (len(board.hand) < HAND_SIZE)
        case "class":
            return 1.5
        case "level up":
            return 1.5 * (_still_needs(card, "level") > 0)
        case "station":
            return _station(board, card)
    return None


def as_companion(card: CardView | None) -> float:
    """Nothing, if its condition is manual: the deck may not meet it."""
    if card is None or card.printed is None or "companion" not in card.keywords:
        return 0
    return max(rating(card.printed), 1)


def _still_needs(card: CardView, counters: str) -> int:
    last = max(map(int, _BAND.findall(card.text)), default=0)
    return last - dict(card.counters).get(counters, 0)


def _station(board: Position, card: CardView) -> float:
    """With creatures that are not going to attack, or else if that is all it takes."""
    crew = [one for one in board.own if not one.tapped and one.id != card.id]
    needed = _still_needs(card, "charge")
    if needed <= 0 or not crew or not all(one.power for one in crew):
        return 0
    if sum(one.power or 0 for one in crew) >= needed:
        return CARD
    idle = not (board.before_attacks and any(map(ready, crew)))
    return 1.0 * (idle and board.view.shared_turns)  # they untap before anyone attacks again


def named_mode(source: CardView, word: str) -> float:
    sections = (one for one in abilities_of(source).all if isinstance(one, Section))
    chosen = (one.abilities for one in sections if one.condition == WasChosen(word))
    return sum(lasting_worth(Abilities(abilities)) for abilities in chosen)


def mutation_end(board: Position, source: CardView) -> str:
    """The larger body goes on top, since the abilities count either way."""
    targets = board.view.stack[0].targets if board.view.stack else ()
    host = board.in_play(targets[0]) if targets else None
    if host is None or host.printed is None or source.printed is None:
        return "top"
    grown = 1.7 * dict(host.counters).get("+1/+1", 0)  # they stay, whichever is on top
    own = body(source.power or 0, source.toughness or 0)
    return "top" if own >= body(host.power or 0, host.toughness or 0) - grown else "bottom"


def defeating(battle: CardView) -> float:
    """Its other face is then cast."""
    faces = battle.printed.faces if battle.printed else ()
    return max(rating(battle.printed, 1), CARD) if battle.printed and faces[1:] else 0
