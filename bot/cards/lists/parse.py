"""Telling the forms of list apart."""

import re

from bot.cards.errors import BadList
from bot.cards.lists.decode import decode_lines
from bot.cards.lists.from_csv import parse_csv
from bot.cards.lists.from_text import parse_text
from bot.cards.lists.from_xml import parse_xml
from bot.cards.lists.headings import Section
from bot.cards.lists.links import how_to_export, is_link
from bot.cards.lists.rows import MAX_CARDS, ParsedList
from bot.cards.lists.sections import heading_of

_XML = re.compile(r"<(\?xml|!|deck\b|cockatrice_deck\b|html\b)", re.IGNORECASE)


def parse_list(data: bytes | str) -> ParsedList:
    """The rows that are in the deck or cube. There is at least one, and the limits hold."""
    # Text copied from Discord may still be in a code block.
    lines = ["" if re.fullmatch(r"```\w*", line) else line for line in decode_lines(data)]
    if _XML.match("".join(lines).lstrip()):
        parsed = parse_xml(lines)
    elif any(map(heading_of, lines[:3])):  # its settings could pass for a table's header
        parsed = parse_text(lines)
    else:
        parsed = parse_csv(lines) or parse_text(lines)
    if len(parsed.rows) <= 2 and not any(row.counted for row in parsed.rows):
        for link in filter(is_link, " ".join(lines)[:2_000].split()):
            raise BadList(how_to_export(link))

    if out := [row for row in parsed.rows if row.copies and row.board is Section.OUT]:
        parsed.notes.append(
            "Left out, as maybeboard, tokens or another board: "
            f"{sum(row.copies for row in out)} of the cards, the first on line {out[0].line}."
        )
    parsed.rows = [row for row in parsed.rows if row.copies and row.board is not Section.OUT]
    if not parsed.rows:
        raise BadList(" ".join(["That list has no cards in it.", *parsed.notes]))
    total = sum(row.copies for row in parsed.rows)
    if total > MAX_CARDS:
        raise BadList(f"That list has {total:,} cards: the limit is {MAX_CARDS:,}.")
    return parsed
