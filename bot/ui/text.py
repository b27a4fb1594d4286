"""Turning plain text into Discord's markdown, so that nobody's words ping or format."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from bot.engine.events import has_marks, name_seats

_MARKDOWN = re.compile(r"[\\*_~|`\[\]<>]|^[#-]", re.MULTILINE)
_LIVE = re.compile(r"@|:(?=//)")  # mentions and links, which a backslash does not stop


@lru_cache(maxsize=4_096)
def escape(text: str) -> str:
    """A person's own words, where even {W} must stay as typed."""
    return _inert(text).replace("{", "{\u200b")


@lru_cache(maxsize=4_096)
def _inert(text: str) -> str:
    return _LIVE.sub("\\g<0>\u200b", _MARKDOWN.sub(r"\\\g<0>", text))


def rich(text: str, names: Sequence[str] = ()) -> str:
    """Text from the engine or a card, for a message."""
    text = _inert(text)
    return name_seats(text, [escape(name) for name in names]) if has_marks(text) else text


def plain(text: str, names: Sequence[str] = ()) -> str:
    """The same for a button, a menu or a file, where markdown means nothing."""
    return name_seats(text, tuple(names))


def clip(text: str, room: int) -> str:
    if len(text) <= room:
        return text
    return text[: room - 1].rstrip("\\") + "…" if room > 0 else ""


def fit(lines: Sequence[str], room: int, more: str = "… and {} more") -> str:
    """As many whole lines as fit, then a count of the rest."""
    if sum(len(line) + 1 for line in lines) <= room:
        return "\n".join(lines)
    left, kept = room - len(more) - 8, 0
    while (left := left - len(lines[kept]) - 1) >= 0:
        kept += 1
    return "\n".join([*lines[:kept], more.format(len(lines) - kept)])


def paginate(lines: Sequence[str], room: int, most: int = 1_000) -> list[range]:
    """Split lines into pages by length and by count. There is always a first page."""
    pages, first, used = [], 0, 0
    for place, line in enumerate(lines):
        if place > first and (used + len(line) + 1 > room or place - first == most):
            pages.append(range(first, place))
            first, used = place, 0
        used += len(line) + 1
    return [*pages, range(first, len(lines))]


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listing(words: Iterable[str]) -> str:
    *first, last = list(words) or [""]
    return f"{', '.join(first)} and {last}" if first else last
