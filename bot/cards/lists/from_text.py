"""A card a line: Arena, MTGO, Moxfield, Archidekt, Cockatrice and Cube Cobra."""

import re

from bot.cards.lists.rows import ParsedList, Reading, Row, Section, board_named, read_count

_LONGEST_LINE = 500  # the rest of a longer one is not read, which bounds the patterns' work
_COMMENT = ("//", "#")
_SHORT = (Section.COMMANDER, Section.COMPANION)  # sections that may end without another heading
_HEADING = re.compile(
    r"[\W_]*(?:\d+ )?([a-z]+(?:[ -][a-z]+)?)[\W\d_]*(?:cards?\W*)?", re.IGNORECASE
)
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
_PRINTING_FIRST = re.compile(r"\[[\w:]*\] ")


def parse_text(lines: list[str]) -> ParsedList:
    rows: list[Row] = []
    gaps: dict[int, int] = {}  # blank lines directly before a row, by its place in `rows`
    board, about, blanks = Section.MAIN, False, 0
    for number, raw in enumerate(lines, 1):
        line = _unquote(" ".join(raw[:_LONGEST_LINE].split()))
        if not line.strip("-=_*~"):
            blanks += 1
            continue
        match = _HEADING.fullmatch(line)
        heading = match[1] if match else ""
        if heading.lower() == "about":
            about = True
        elif named := board_named(heading):
            board, about = named, False
        elif about and line.lower().startswith("name "):
            about = False
        elif _GROUP.fullmatch(heading) or line.startswith(_COMMENT):
            if board in _SHORT and rows and rows[-1].board is board:
                board = Section.MAIN
        else:
            after_card = bool(rows) and rows[-1].line == number - blanks - 1
            if blanks and after_card:
                if board in _SHORT:
                    board = Section.MAIN
                elif rows[-1].counted and rows[-1].board is Section.MAIN:
                    gaps[len(rows)] = blanks
            rows.append(_row(number, line, board))
        blanks = 0

    parsed = ParsedList(rows)
    if side := _unmarked_sideboard(rows, gaps):
        for row in side:
            row.board = Section.SIDE
        parsed.notes.append(f"The cards from line {side[0].line} on were read as the sideboard.")
    return parsed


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
    if printing := _PRINTING_FIRST.match(rest):
        rest = rest[printing.end() :]

    extras = _EXTRAS.search(rest, 1)
    name = rest[: extras.start()] if extras else rest
    if extras and (category := re.search(r"\[([^\],{]*)[^\]]*", extras[0])):  # Archidekt
        named = board_named(category[1])
        if named in (Section.SIDE, Section.COMPANION):
            board = named
        elif "{nodeck}" in category[0].lower() or category[1].lower() == "maybeboard":
            board = Section.OUT
    with_brackets = rest[: rest.find(")") + 1] or rest
    others = dict.fromkeys(
        [Reading(copies, with_brackets), Reading(copies, rest), Reading(1, _EXTRAS.sub("", line))]
    )
    return Row(number, copies, name, board, counted=bool(match), others=tuple(others))


def _unmarked_sideboard(rows: list[Row], gaps: dict[int, int]) -> list[Row]:
    """MTGO's sideboard follows a blank line. Other people use blank lines to group a deck."""
    if not gaps or any(row.board is Section.SIDE for row in rows):
        return []
    most = max(gaps.values())
    widest = [place for place, blanks in gaps.items() if blanks == most]
    side = [row for row in rows[widest[-1] :] if row.board is Section.MAIN]
    size = sum(row.copies for row in side)
    main = sum(r.copies for r in rows[: widest[-1]] if r.board is Section.MAIN and r.counted)
    if len(widest) > 1:
        return side if size <= 15 and main in (40, 60, 80) else []
    return side if size <= 15 or (size <= 100 and 40 <= main <= 100) else []
