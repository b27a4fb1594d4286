"""How the strong player drafts: good cards while the packs have them, and lands to suit those.

It works on plain data, so that `benchmarks.fit_draft` can play thousands of drafts.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from bot.ai import choices, drafting
from bot.ai.combat import assault, fighter
from bot.ai.evaluation import underrated_by
from bot.ai.lands import PLAYABLE, cost_of, own_sources, shortfall
from bot.ai.position import Position, ready
from bot.ai.ratings import rating
from bot.cards.card import BASIC_LANDS, COLORS, Card
from bot.engine.characteristics.printed import printed_number
from bot.engine.costs.kinds import Spend
from bot.engine.prompts import Prompt
from bot.engine.views import CardView
from bot.engine.words.statics import Rule
from bot.engine.words.things import THIS
from bot.oracle import compile_face


class Want(NamedTuple):
    worth: float
    cost: str
    blocks: bool = False


class Style(NamedTuple):
    """All in points of `ratings`."""

    pick: float  # what a look at the pack is expected to bring on the first turn
    thinning: float  # and how much less with each turn
    patience: float  # how little a spell counts towards a land, for each further land it needs
    cheap_land: float  # the price of a further land, up to `enough`
    dear_land: float  # and beyond
    enough: float
    color: float  # of each land that has to be of a certain colour
    wait: float  # of each land that must come before it can be cast
    early: float  # of each turn, from `OPEN_FROM`, that a pick saves in getting a first blocker
    urgency: float  # of such a turn that a land saves


# From `python -m benchmarks.fit_draft --drafts 240`, but with its guess at `thinning` and
# `patience`, which did as well on other drafts.
STYLE = Style(8.0, 0.65, 0.6, 0.6, 2.4, 5, 0.23, 0.32, 2.24, 4.48)
OPEN_FROM = 5  # the turn from which whoever has no blocker is everybody's victim
_USUAL_WAIT = 3  # lands, for a blocker that is still to be picked
_FOR_A_BLOCKER = 3  # lands, with which most packs hold one that can be cast
_VICTIM = 3.0  # what a creature that has to be sacrificed is worth, beyond what `rating` allows


def _wanted(board: Position, have: tuple[str, ...]) -> list[Want]:
    """The spells in hand that are worth taking lands for."""
    waiting = [(card, 0) for card in board.hand]
    waiting += [(card, board.me.commander_tax) for card in board.me.command]
    hand = [
        want(card.printed)._replace(cost=cost_of(card) + (f"{{{tax}}}" if tax else ""))
        for card, tax in waiting
        if card.printed and card.mana_cost and want(card.printed).worth >= PLAYABLE
    ]
    return [one for one in hand if "C" not in _short(one.cost, have)[1]]


def appeals(board: Position, cards: Iterable[CardView | None]) -> list[float]:
    """What each is worth in the hand, whatever is on the table."""
    have = tuple(sorted(own_sources(board)))
    hand = _wanted(board, have)
    return [_appeal(board, card, hand, have) for card in cards]


def answer(board: Position, prompt: Prompt, rng: Random) -> Sequence[int]:
    """To a "draft" or "pick" prompt."""
    if prompt.kind == "pick":
        return choices.best(prompt, appeals(board, (option.card for option in prompt.options)))
    have = tuple(sorted(own_sources(board)))
    hand = _wanted(board, have)
    places = {(option.kind, option.value): at for at, option in enumerate(prompt.options)}
    if len(have) >= _FOR_A_BLOCKER and is_overrun(board):  # only this turn's casts will count
        hand = [one for one in hand if _short(one.cost, have)[0] < 2]
    holds_land = any("Land" in card.types for card in board.hand)
    wants_land = takes_land(hand, have, board.view.turn, _is_open(board), STYLE)
    if ("look", "") in places and (holds_land or not wants_land):
        return [places["look", ""]]
    color = best_color(hand, have, STYLE, "".join(rng.sample(list(COLORS), len(COLORS))))
    name = next(name for name, makes in BASIC_LANDS.items() if makes == color)
    return [places.get(("pile and play", name), places["pile", name])]


def _is_open(board: Position) -> bool:
    return all("can't block" in card.rules for card in board.own)


def is_overrun(board: Position) -> bool:
    """Whether one enemy's creatures can kill us this turn, however well we block."""
    guards = [fighter(board, card) for card in board.creatures if card.territory == board.seat]
    armies = ([fighter(board, c) for c in enemy.battlefield if ready(c)] for enemy in board.enemies)
    return any(assault(army, guards, board.me.life).through >= board.me.life for army in armies)


def _appeal(
    board: Position, card: CardView | None, hand: Sequence[Want], have: tuple[str, ...]
) -> float:
    if card is None or card.printed is None or drafting.has_twin(board, card):
        return -9
    if "Land" in card.types:
        useful = card.produces and not card.manual
        more = tuple(sorted((*have, card.produces)))
        return 0.5 + _pull(hand, more, STYLE) - _pull(hand, have, STYLE) if useful else -9
    if not card.mana_cost:
        return -9
    wanted = desire(want(card.printed), have, planned_lands(hand, have), STYLE)
    if _is_open(board) and card.id not in board.zones["hand"]:
        wanted += STYLE.early * turns_saved(want(card.printed), hand, have, board.view.turn)
    if card.produces:  # once it is cast, it saves the turn that a land would take
        more = tuple(sorted((*have, card.produces)))
        soon = STYLE.patience ** (1 + _short(card.mana_cost, have)[0])
        wanted += soon * (_pull(hand, more, STYLE) - _pull(hand, have, STYLE))
    return wanted + 2 * drafting.could_lead(board, card) - bool(card.manual)


@lru_cache(maxsize=4096)
def want(card: Card) -> Want:
    """With several enemies, a spell that is used up hurts only one, and a creature meets all."""
    face = card.front
    if "Creature" not in face.types:
        return Want(0.7 * rating(card), face.mana_cost)
    abilities = compile_face(face, card.layout, False)
    power, toughness = printed_number(face.power), printed_number(face.toughness)
    is_usual = power > 0 and toughness > 0 and "defender" not in abilities.keywords
    more = underrated_by(power, toughness, abilities) if is_usual else 0
    costs = (cost for extra in abilities.extra_costs if not extra.name for cost in extra.costs)
    needs_victim = any(isinstance(cost, Spend) and cost.verb == "sacrifice" for cost in costs)
    more -= _VICTIM * needs_victim
    rules = (
        part for static in abilities.statics for part in static.parts if isinstance(part, Rule)
    )
    blocks = not any((rule.name, rule.what) == ("can't block", THIS) for rule in rules)
    worth = rating(card) + (0.4 * more if abilities.manual else more)
    return Want(worth, face.mana_cost, blocks and not needs_victim and worth >= PLAYABLE)


@lru_cache(maxsize=16384)
def _short(cost: str, have: tuple[str, ...]) -> tuple[int, str]:
    return shortfall(cost, have)


def _pull(hand: Sequence[Want], have: tuple[str, ...], style: Style) -> float:
    """What the hand is worth with these lands: less, the further each spell is from being cast."""
    return sum(one.worth * style.patience ** _short(one.cost, have)[0] for one in hand)


def best_color(hand: Sequence[Want], have: tuple[str, ...], style: Style, order: str) -> str:
    """Ties go to a colour that the hand will need anyway, which leaves later lands free to suit
    later picks. Then they go to the colour that it has least of, and then by `order`.
    """

    def appeal(color: str) -> tuple[float, float, int]:
        lands = tuple(sorted((*have, color)))
        lacking = sum(one.worth * len(_short(one.cost, lands)[1]) for one in hand)
        pull = _pull(hand, lands, style)
        return round(pull, 6), -round(lacking, 6), -sum(color in one for one in have)

    return max(order, key=appeal)


def _first_blocker(hand: Sequence[Want], have: tuple[str, ...]) -> int | None:
    """How many lands away it is."""
    return min((_short(one.cost, have)[0] for one in hand if one.blocks), default=None)


def turns_saved(card: Want, hand: Sequence[Want], have: tuple[str, ...], turn: int) -> int:
    """Of those that a seat with no blocker would spend as a victim. Each land takes one."""
    waits = _first_blocker(hand, have), _short(card.cost, have)[0]
    without, with_it = (max(turn + (_USUAL_WAIT if w is None else w), OPEN_FROM) for w in waits)
    return max(without - with_it, 0) if card.blocks else 0


def takes_land(
    hand: Sequence[Want], have: tuple[str, ...], turn: int, is_open: bool, style: Style
) -> bool:
    """`is_open` is whether it has no blocker."""
    stuck = [one for one in hand if _short(one.cost, have)[0]]
    if not stuck:
        return False
    more = (tuple(sorted((*have, color))) for color in COLORS)
    wait = _first_blocker(hand, have) if is_open else None
    urgent = bool(wait and wait <= _USUAL_WAIT and turn + wait > OPEN_FROM)
    pull = max(_pull(stuck, lands, style) for lands in more) + style.urgency * urgent
    return pull > style.pick - style.thinning * turn


def planned_lands(hand: Sequence[Want], have: tuple[str, ...]) -> tuple[str, ...]:
    """With those that the hand is sure to need. One whose colour is still open makes any."""
    colors = list(have)
    for one in sorted(hand, reverse=True):
        colors += _short(one.cost, tuple(sorted(colors)))[1]
    lands = tuple(sorted(colors))
    open_slots = max((_short(one.cost, lands)[0] for one in hand), default=0)
    return tuple(sorted([*lands, *["".join(COLORS)] * open_slots]))


def desire(card: Want, have: tuple[str, ...], planned: tuple[str, ...], style: Style) -> float:
    short, colors = _short(card.cost, planned)
    if "C" in colors:  # no pile makes colourless
        return -5
    cheap = min(short, max(style.enough - len(planned), 0))
    price = style.cheap_land * cheap + style.dear_land * (short - cheap) + style.color * len(colors)
    return card.worth - price - style.wait * _short(card.cost, have)[0]
