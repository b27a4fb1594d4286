"""What a list says, before any name has been looked up."""

import re
from collections.abc import Container
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.cards.errors import BadList
from bot.cards.lists.headings import Section
from bot.cards.names import excerpt, name_key

MAX_CARDS = 5000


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
    set_code: str = ""  # as written, in upper case

    @property
    def readings(self) -> tuple[Reading, ...]:
        return (Reading(self.copies, self.name), *self.others)


@dataclass
class ParsedList:
    rows: list[Row]
    notes: list[str] = field(default_factory=list)
    after_gap: list[Row] = field(default_factory=list)  # a sideboard only by a blank line

    def keys_beyond(self, known: Container[str]) -> set[str]:
        """The name keys to look up for the rows that `known` does not settle."""
        rows = (row for row in self.rows if name_key(row.name) not in known)
        return {name_key(reading.name) for row in rows for reading in row.readings}

    def unmatched(self, known: Container[str]) -> list[Row]:
        return [r for r in self.rows if not any(name_key(name) in known for _, name in r.readings)]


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
