"""Tables with a name column: Cube Cobra's CSV, and whatever a spreadsheet makes of it."""

import csv
import re
from collections.abc import Iterator

from bot.cards.errors import BadList
from bot.cards.lists.headings import Section, board_named
from bot.cards.lists.rows import ParsedList, Row, read_count
from bot.cards.names import excerpt

_DELIMITERS = ",;\t|"
_HEADER_WITHIN = 20  # lines, since a title may come first
_FORMULA_GUARD = re.compile("^'(?=[=+@-])")  # keeps a spreadsheet from calculating a name
_NO_HEADER = re.compile(r"\s*//|name:[^,;\t|]", re.IGNORECASE)  # a comment, or XMage's title
_COLUMNS = {
    "name": ("name", "cardname", "card"),
    "count": ("count", "quantity", "qty", "amount", "copies"),
    "set": ("setcode", "editioncode", "set", "edition", "printing"),
    "board": ("board", "section"),
    "maybeboard": ("maybeboard",),
    "sideboard": ("sideboard",),
}
# Spreadsheets translate TRUE and FALSE.
_TRUE = (
    "true",
    "t",
    "yes",
    "y",
    "1",
    "x",
    "wahr",
    "vrai",
    "verdadero",
    "vero",
    "verdadeiro",
    "waar",
)
_FALSE = ("false", "f", "no", "n", "0", "", "null", "falsch", "faux", "falso", "onwaar")


def parse_csv(lines: list[str]) -> ParsedList | None:
    """None if there is no header row."""
    for start, line in enumerate(lines[:_HEADER_WITHIN]):
        for delimiter in _DELIMITERS:
            header = [_heading(cell) for cell in line.split(delimiter)]
            columns = {
                column: header.index(word)
                for column, words in _COLUMNS.items()
                for word in reversed(words)
                if word in header
            }
            if len(header) < 2 or _NO_HEADER.match(line):
                continue
            if "name" in columns:
                return ParsedList(list(_rows(lines, start, delimiter, columns)))
            if columns.keys() - {"set"} and sum(map(bool, header)) > 2:
                raise BadList(f"Line {start + 1} heads a table, but no column is called “name”.")
    return None


def _heading(cell: str) -> str:
    return re.sub(r"[\W_]", "", cell.casefold())


def _rows(lines: list[str], start: int, delimiter: str, columns: dict[str, int]) -> Iterator[Row]:
    for line, cells in _records(lines, start + 1, delimiter):
        values = {column: cells[i].strip() for column, i in columns.items() if i < len(cells)}
        name = _FORMULA_GUARD.sub("", values.get("name", ""))
        if _heading(name) in _COLUMNS["name"] or _heading(cells[0] if cells else "") == "total":
            continue  # joined files repeat the header, and spreadsheets add a sum
        if name:
            copies = read_count(values.get("count") or "1", line)
            code = values.get("set", "").upper()
            yield Row(line, copies, name, _board(values, line), set_code=code)
        elif _board(values, line) is not Section.OUT and values.get("count"):
            raise BadList(f"Line {line} has a number of cards, but no name.")


def _records(lines: list[str], start: int, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each record with the line it begins on. A quoted note can run over several."""
    ended = False

    def feed() -> Iterator[str]:
        nonlocal ended
        yield from (f"{text}\n" for text in lines[start:])
        ended = True

    reader = csv.reader(feed(), delimiter=delimiter, skipinitialspace=True)
    line = start + 1
    try:
        for cells in reader:
            if ended:  # the reader only looks past the end from inside a quote
                raise BadList(f"Line {line} opens a quotation mark that is never closed.")
            yield line, cells
            line = start + reader.line_num + 1
    except csv.Error as error:
        raise BadList(f"Line {line} cannot be read as CSV: {error}.") from error


def _board(values: dict[str, str], line: int) -> Section:
    if _flag(values, "maybeboard", line):
        return Section.OUT
    if _flag(values, "sideboard", line):
        return Section.SIDE
    return board_named(values.get("board") or "main") or Section.OUT


def _flag(values: dict[str, str], column: str, line: int) -> bool:
    value = values.get(column, "")
    if value.casefold() not in _TRUE + _FALSE:
        raise BadList(f"Line {line}: {column} is “{excerpt(value)}”, but must be true or false.")
    return value.casefold() in _TRUE
