"""What a blank line means. MTGO's starts a sideboard, Moxfield's a commander, and most none."""

from collections.abc import Mapping, Sequence

from bot.cards.lists.headings import Section
from bot.cards.lists.rows import Row

MIN_DECK = 40
COMMANDER_DECK = 100
_USUAL_SIDEBOARD = 15


def _size(rows: Sequence[Row]) -> int:
    return sum(row.copies for row in rows if row.counted)


def trailing_commanders(rows: list[Row], gaps: Mapping[int, int]) -> list[Row]:
    """The one or two cards after the last gap, if the deck lacks just those of a hundred."""
    last = max(gaps, default=len(rows))
    tail = rows[last:]
    if not 0 < _size(tail) == len(tail) <= 2 or tail[0].board is not rows[last - 1].board:
        return []
    before = (_size([r for r in rows[:place] if r.board is Section.MAIN]) for place in gaps)
    return tail if COMMANDER_DECK - len(tail) in before else []


def unmarked_sideboard(rows: list[Row], gaps: Mapping[int, int]) -> list[Row]:
    """By the counts alone. `gaps` are the blank lines directly before a row, by its place."""
    gaps = {
        place: blanks
        for place, blanks in gaps.items()
        if rows[place - 1].board is rows[place].board is Section.MAIN
    }
    if not gaps or any(row.board is Section.SIDE for row in rows):
        return []
    most = max(gaps.values())
    widest = [place for place, blanks in gaps.items() if blanks == most]
    side = [row for row in rows[widest[-1] :] if row.board is Section.MAIN]
    size = sum(row.copies for row in side)
    main = _size([r for r in rows if r.board is Section.COMMANDER])
    main += _size([r for r in rows[: widest[-1]] if r.board is Section.MAIN])
    if len(widest) > 1:
        return side if size <= _USUAL_SIDEBOARD and main in (40, 60, 80, 100) else []
    # A card or two over 40 or 60 is still a whole deck.
    completes = main + size in (60, COMMANDER_DECK) and main not in (40, 41, 42, 60, 61, 62, 80)
    if completes or main < MIN_DECK <= main + size:
        return []
    return side if size <= _USUAL_SIDEBOARD or (size <= 100 and MIN_DECK <= main <= 100) else []


def are_its_lands(deck: Sequence[bool], rest: Sequence[bool]) -> bool:
    """Whether what follows a gap is the deck's lands. Each item says if one card is a land."""
    if len(deck) < _USUAL_SIDEBOARD:  # too few to tell that it lacks lands
        return False
    return 2 * sum(rest) > len(rest) and 4 * sum(deck) < len(deck)
