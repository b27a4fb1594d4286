"""How teams sit round the table (rule 3.2)."""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from typing import Literal

Seating = Literal["alternating", "line"]


def default_seating(teams: Sequence[int]) -> Seating:
    return "alternating" if sorted(Counter(teams).values()) == [2, 2] else "line"


def seat_teams(teams: Sequence[int], seating: Seating) -> list[int]:
    """Given each player's team, the players in clockwise order."""
    sides = [[p for p, team in enumerate(teams) if team == side] for side in sorted(set(teams))]
    if seating == "line":
        return [player for side in sides for player in side]
    return [player for row in zip_longest(*sides) for player in row if player is not None]
