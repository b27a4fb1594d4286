"""A card a line: Arena, MTGO, Moxfield, Archidekt, Cockatrice, Cube Cobra and their kin."""

import re

from bot.cards.lists.gaps import trailing_commanders, unmarked_sideboard
from bot.cards.lists.headings import DECK_NAME, Section, board_named, is_about
from bot.cards.lists.links import is_link
from bot.cards.lists.rows import ParsedList, Reading, Row, read_count
from bot.cards.lists.sections import board_under, heading_of

_LONGEST_LINE = 500  # the rest of a longer one is not read, which bounds the patterns' work
_COMMENT = ("//", "#")
_SHORT = (Section.COMMANDER, Section.COMPANION)  # sections that may end without another heading
_HEADING = re.compile(
    r"[\W_]*(?:\d+ )?([^\W\d_]+(?:[ -][^\W\d_]+)?)[\W\d_]*(?:cards?\W*)?", re.IGNORECASE
)
_NOT_A_CARD = re.compile(r"(?:name|author|layout \w+):", re.IGNORECASE)  # XMage's
_GROUP = re.compile(
    r"(other )?(creatures?|lands?|instants?|sorcery|sorceries|artifacts?|enchantments?"
    r"|planeswalkers?|battles?|spells|tokens|other|name|card name)",
    re.IGNORECASE,
)
_SIDEBOARD_MARK = re.compile(r"SB: ?", re.IGNORECASE)
_COUNT_FIRST = re.compile(r"(?:[-*•] )?(?P<count>[x×]?\d+(?: ?[x×])?)[ ,;]+(?P<name>.+)", re.I)
_COUNT_LAST = re.compile(r"(?P<name>.+?)(?: [x×] ?|[,;] ?)(?P<count>\d+)", re.IGNORECASE)
# What exports put after a name: (SET) 123, *F*, [Category], ^Tag^, #tag, <printing> or |SET.
_EXTRAS = re.compile(r"(?: ?[(\[<|]| [*^#]).*")
_PRINTING_FIRST = re.compile(r"\[(\w*)[^\] ]*\] ")  # [SET], [SET:123] or [SET#123]
_PRINTING_AFTER = re.compile(r" ?[(\[|](\w+)")
_MARKDOWN_LINK = re.compile(r"\[+([^\]]+)\](?:\]|\(http\S*)", re.IGNORECASE)
_COUNT_GARBLED = re.compile(r"(?:[^ -~]+ ?)?(\d{1,3})(?:[^ -~]+ ?| )(.+)")  # a bullet, × or space


def parse_text(lines: list[str]) -> ParsedList:
    reader = _Reader()
    for number, raw in enumerate(lines, 1):
        reader.read(number, _unquote(" ".join(raw[:_LONGEST_LINE].split())))
    parsed = ParsedList(reader.rows)
    if commanders := trailing_commanders(parsed.rows, reader.gaps):
        for row in commanders:
            row.board = Section.COMMANDER
        parsed.notes.append(f"From line {commanders[0].line} on was read as the commander.")
    if not reader.bracketed:
        parsed.after_gap = unmarked_sideboard(parsed.rows, reader.gaps)
    for row in parsed.after_gap:
        row.board = Section.SIDE
    return parsed


class _Reader:
    def __init__(self) -> None:
        self.rows: list[Row] = []
        self.gaps: dict[int, int] = {}  # blank lines between two cards, by the second's place
        self.bracketed = False  # then every board has its heading
        self._board: Section | None = Section.MAIN  # None among settings
        self._about = self._cube = False
        self._blanks = 0

    def read(self, number: int, line: str) -> None:
        if not line.strip("-=_*~"):
            self._blanks += 1
            return
        if heading := heading_of(line):
            self._board, self.bracketed = board_under(heading), True
        elif self._board and not (
            self._is_heading(line) or _NOT_A_CARD.match(line) or is_link(line)
        ):
            self._add(number, line, self._board)
        self._blanks = 0

    def _is_heading(self, line: str) -> bool:
        match = _HEADING.fullmatch(line)
        heading = match[1] if match else ""
        # "15 Sideboard" is a heading, but "4 Reserva" may be a card.
        named = board_named(heading, english=line[0].isdigit())
        if is_about(heading) and not self.rows:
            self._about = True
        elif named:
            self._board, self._about = named, False
            self._cube = self._cube or line.lower() == "# mainboard"
        elif self._about and DECK_NAME.match(line):
            self._about = False
        elif self._cube and line.startswith("# ") and self.rows and not self.rows[-1].counted:
            self._board = Section.OUT  # one of Cube Cobra's other boards, whatever it is called
        elif _GROUP.fullmatch(heading) or line.startswith(_COMMENT):
            if self._board in _SHORT and self.rows and self.rows[-1].board is self._board:
                self._board = Section.MAIN
        else:
            return False
        return True

    def _add(self, number: int, line: str, board: Section) -> None:
        if self._blanks and self.rows and self.rows[-1].line == number - self._blanks - 1:
            if board in _SHORT and not self.bracketed:
                board = self._board = Section.MAIN
            elif self.rows[-1].counted:
                self.gaps[len(self.rows)] = self._blanks
        self.rows.append(_row(number, line, board))


def _unquote(line: str) -> str:
    """Undo what a spreadsheet does to a line of text: empty columns, and quotation marks."""
    line = line.strip(",; ")
    if len(line) > 1 and line[0] in '"“' and line[-1] in '"”':
        inner = line[1:-1]
        if '"' not in inner.replace('""', ""):
            return inner.replace('""', '"').strip()
    return re.sub(r'^"(\d+)"', r"\1", line)


def _row(number: int, line: str, board: Section) -> Row:
    if mark := _SIDEBOARD_MARK.match(line):
        line, board = line[mark.end() :], Section.SIDE
    match = _COUNT_FIRST.fullmatch(line) or _COUNT_LAST.fullmatch(line)
    if match and re.match(r"\d+,\d{3} \D", line):  # a number such as 10,000 is part of a name
        match = None
    copies = read_count(match["count"], number) if match else 1
    rest = _unquote(match["name"]) if match else line
    if linked := _MARKDOWN_LINK.match(rest):
        rest = linked[1]
    if printing := _PRINTING_FIRST.match(rest):
        rest = rest[printing.end() :]

    extras = _EXTRAS.search(rest, 1)
    name = rest[: extras.start()] if extras else rest
    printing = printing or (extras and _PRINTING_AFTER.match(extras[0]))
    if extras and re.search(r"(?i)#!commander|\*cmdr\*", extras[0]):  # Deckstats, TappedOut
        board = Section.COMMANDER
    if extras and (category := re.search(r"\[([^\],{]*)[^\]]*", extras[0])):  # Archidekt
        named = board_named(category[1])
        if named in (Section.SIDE, Section.COMPANION):
            board = named
        elif "{nodeck}" in category[0].lower() or category[1].lower() == "maybeboard":
            board = Section.OUT
    with_brackets = rest[: rest.find(")") + 1] or rest
    others = [
        Reading(copies, with_brackets),
        Reading(copies, rest),
        Reading(1, _EXTRAS.sub("", line)),
    ]
    if not match and (garbled := _COUNT_GARBLED.fullmatch(name)) and int(garbled[1]):
        others.append(Reading(int(garbled[1]), garbled[2]))
    if name.endswith("+"):  # Forge's mark for a foil
        others.append(Reading(copies, name[:-1]))
    code = printing[1].upper() if printing else ""
    return Row(number, copies, name, board, bool(match), tuple(dict.fromkeys(others)), code)
