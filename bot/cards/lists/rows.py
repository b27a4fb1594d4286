"""What a list says, before any name has been looked up."""

import re
from collections.abc import Container
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from bot.cards.errors import BadList
from bot.cards.names import excerpt, name_key

MAX_CARDS = 5000


class Section(Enum):
    MAIN = auto()
    SIDE = auto()
    COMMANDER = auto()  # counts as main
    COMPANION = auto()  # counts as side, where Arena lists it a second time
    OUT = auto()  # a maybeboard, tokens, or a board of the owner's own


_BOARDS = {
    Section.MAIN: ("main", "mainboard", "maindeck", "deck", "decklist", "cube"),
    Section.SIDE: ("side", "sideboard", "sb"),
    Section.COMMANDER: ("commander", "commanders"),
    Section.COMPANION: ("companion", "companions"),
    Section.OUT: ("maybe", "maybeboard", "considering"),
}


class Reading(NamedTuple):
    copies: int
    name: str


@dataclass
class Row:
    line: int
    copies: int
    name: str
    board: Section = Section.MAIN
    counted: bool = True  # whether the line gave a number
    # A name can begin with a number or end in brackets. These are tried as well.
    others: tuple[Reading, ...] = ()

    @property
    def readings(self) -> tuple[Reading, ...]:
        return (Reading(self.copies, self.name), *self.others)


@dataclass
class ParsedList:
    rows: list[Row]
    notes: list[str] = field(default_factory=list)

    def keys_beyond(self, known: Container[str]) -> set[str]:
        """The name keys to look up for the rows that `known` does not settle."""
        rows = (row for row in self.rows if name_key(row.name) not in known)
        return {name_key(reading.name) for row in rows for reading in row.readings}


def board_named(text: str) -> Section | None:
    word = re.sub(r"[\W_]", "", name_key(text))
    return next((board for board, words in _BOARDS.items() if word in words), None)


def read_count(text: str, line: int) -> int:
    """A number of copies, as people and spreadsheets write it: 4, 4x, x4 or 4.0."""
    match = re.fullmatch(r"[x×]?(\d+)(?:[.,]0{1,2})? ?[x×]?", text.strip().lower())
    if not match:
        raise BadList(f"Line {line}: “{excerpt(text)}” is not a number of cards.")
    if len(match[1]) > 9 or int(match[1]) > MAX_CARDS:
        raise BadList(
            f"Line {line} asks for {excerpt(match[1], 20)} copies: "
            f"the limit is {MAX_CARDS:,} cards a list."
        )
    return int(match[1])
