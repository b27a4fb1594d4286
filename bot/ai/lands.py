"""Which lands a hand is short of."""

from collections.abc import Iterable, Sequence

from bot.ai.position import Position
from bot.ai.ratings import rating
from bot.cards.card import COLORS
from bot.engine.costs.mana_costs import bills
from bot.engine.views import CardView

PLAYABLE = 2.0  # a card rated lower is not worth taking a land for
_LEAST_X = 2


def sources(cards: Iterable[CardView]) -> list[str]:
    return [card.produces for card in cards if card.produces]


def own_sources(board: Position) -> list[str]:
    """On the battlefield, and the lands in hand."""
    return sources((*board.me.battlefield, *(c for c in board.hand if "Land" in c.types)))


def shortfall(cost: str, have: Sequence[str], tax: int = 0) -> tuple[int, str]:
    """How many more lands it takes, and the colours that some of them must be."""
    bill = bills(cost, _LEAST_X, tax)[0]
    left, missing = sorted(have, key=len), ""
    for pip in bill.pips:
        source = next((one for one in left if any(color in one for color in pip)), None)
        if source is None:
            missing += pip[0]
        else:
            left.remove(source)
    return max(len(missing), len(bill.pips) + bill.generic - len(have)), missing


def card_rating(card: CardView) -> float:
    return rating(card.printed, card.face) if card.printed else 0


def cost_of(card: CardView) -> str:
    """Of one half, for a split card."""
    return card.printed.faces[card.face].mana_cost if card.printed else card.mana_cost


def wants(board: Position, have: Sequence[str]) -> list[tuple[float, int, str]]:
    """For each spell worth casting: its rating and its shortfall."""
    waiting = [(card, 0) for card in board.hand]
    waiting += [(card, board.me.commander_tax) for card in board.me.command]
    found = [
        (card_rating(card), *shortfall(cost_of(card), have, tax))
        for card, tax in waiting
        if card.mana_cost and card_rating(card) >= PLAYABLE
    ]
    return [want for want in found if "C" not in want[2]]  # no pile makes colourless


def appeal(board: Position, have: Sequence[str], produces: str) -> float:
    """Of adding a land that makes these colours."""
    spells = sum(worth / (1 + short) ** 2 for worth, short, _ in wants(board, [*have, produces]))
    # With nothing to go by, a second source of a colour opens its double costs.
    counts = [sum(color in one for one in have) for color in produces if color in COLORS]
    return spells + 0.01 * max(({0: 2, 1: 3}.get(count, 1) for count in counts), default=0)
