"""The log, in lines."""

from collections.abc import Iterable, Sequence

from bot.engine.events import Event
from bot.engine.log.chronicle import chronicle
from bot.ui.screen import File
from bot.ui.text import clip, plain, rich

_HEADINGS = {"turn": "**{}**", "step": "*{}*"}


def log_lines(events: Iterable[Event], names: Sequence[str], last: int = 0) -> list[str]:
    """`events` must have been through `events_for`."""
    return [
        _HEADINGS.get(kind, "{}").format(rich(clip(text, 400), names))
        for kind, text in chronicle(events, last)
    ]


def latest(lines: Sequence[str], most: int, room: int) -> str:
    kept = list(lines[-most:])
    while sum(len(line) + 1 for line in kept) > room:
        kept.pop(0)
    return "\n".join(kept)


def log_file(events: Iterable[Event], names: Sequence[str]) -> File:
    told = ((kind, plain(text, names)) for kind, text in chronicle(events))
    lines = [f"\n{text}" if kind == "turn" else text for kind, text in told if text]
    return File("log.txt", "\n".join(lines).strip().encode(), "The game's log")
