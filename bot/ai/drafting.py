"""Which cards a hand wants: land or pack, the card to take (rule 1.5), and mulligans."""

from random import Random

from bot.ai.lands import appeal, card_rating, cost_of, own_sources, shortfall, wants
from bot.ai.position import Position
from bot.cards.card import BASIC_LANDS
from bot.engine.prompts import Prompt
from bot.engine.views import CardView

ENOUGH_LANDS = 5  # up to here, a land taken for one card serves later picks too
_FEWEST_LANDS = 3
_TOO_FAR = 3  # lands, to go out of one's way for


def needs_land(board: Position) -> bool:
    have = own_sources(board)
    spells = wants(board, have)
    stuck = [short for _, short, _ in spells if short]
    if any("Land" in card.types for card in board.hand):
        return len(stuck) > 1  # this turn's land is in hand already
    if len(have) < _FEWEST_LANDS:
        return True
    return any(short <= _TOO_FAR or len(have) < ENOUGH_LANDS for short in stuck)


def best_land(board: Position, rng: Random) -> str:
    have = own_sources(board)
    names = rng.sample(list(BASIC_LANDS), len(BASIC_LANDS))
    return max(names, key=lambda name: appeal(board, have, BASIC_LANDS[name]))


def land_or_pack(board: Position, prompt: Prompt, rng: Random) -> int:
    places = {(option.kind, option.value): at for at, option in enumerate(prompt.options)}
    if ("look", "") in places and not needs_land(board):
        return places["look", ""]
    name = best_land(board, rng)
    return places.get(("pile and play", name), places["pile", name])


def desire(board: Position, card: CardView) -> float:
    """For a card that could join the hand: its rating, less the turns spent getting its lands."""
    have = own_sources(board)
    if "Land" in card.types:
        if card.manual or not card.produces:
            return -1
        needed = appeal(board, have, card.produces) - appeal(board, have, "")
        stuck = any(short for _, short, _ in wants(board, have))
        use = 4 if stuck else 2.5 if len(have) < ENOUGH_LANDS else 0.5
        return use + min(needed, 2) + 0.2 * min(len(card.produces), 2)
    if not card.mana_cost or has_twin(board, card):
        return -1
    short, colors = shortfall(cost_of(card), have)
    useful = min(short, max(ENOUGH_LANDS - len(have), 0))
    delay = 0.8 * useful + 2.4 * (short - useful) + 0.4 * len(colors) + 9 * ("C" in colors)
    leads = could_lead(board, card)
    # Creatures win these games: there are too few cards to go round for much else.
    return card_rating(card) - delay + (card.power is not None) + 2 * leads - 3 * bool(card.manual)


def could_lead(board: Position, card: CardView) -> bool:
    """Whether it would become the commander (rule 2.2)."""
    first_legend = board.view.format == "commander" and not board.me.commander
    return first_legend and card.printed is not None and card.printed.is_legendary_creature


def has_twin(board: Position, card: CardView) -> bool:
    own = (*board.hand, *board.me.battlefield, *board.me.command)
    return "Legendary" in card.supertypes and any(
        other.name == card.name and other.id != card.id for other in own
    )


def keeps(board: Position, size: int) -> bool:
    """Whether an opening hand, of which `size` cards will be kept, is better than a mulligan."""
    lands = sum("Land" in card.types for card in board.hand)
    return size <= 4 or 2 <= lands <= 5 or (size == 5 and 1 <= lands <= 6)
