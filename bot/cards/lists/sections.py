"""Forge's and Draftmancer's files, whose parts are headed in square brackets."""

import re

from bot.cards.lists.headings import Section, board_named

_HEADING = re.compile(r"\[([^\W\d][^\[\]\"]*|[^\[\]\"]+\{.*\})\]")
_NO_CARDS = {"metadata", "general", "quest", "settings", "customcards", "layouts", "packs"}
_NOT_THE_DECK = {
    *("avatar", "planes", "schemes", "conspiracy", "dungeon", "attractions", "contraptions"),
    *("stickers", "shop"),
}


def heading_of(line: str) -> str:
    """The name in a line such as `[Main]` or `[Rare(1)]`, or ""."""
    found = _HEADING.fullmatch(line.strip())
    return re.split("[({]", found[1])[0].strip().lower() if found else ""


def board_under(heading: str) -> Section | None:
    """None for a part that holds settings. Draftmancer's owners name their own slots."""
    if heading.replace(" ", "") in _NO_CARDS:
        return None
    return Section.OUT if heading in _NOT_THE_DECK else board_named(heading) or Section.MAIN
