"""An undo only adds a line to the log, so what it took back has to be left out afterwards."""

from collections.abc import Sequence

from bot.engine.events import Event


def standing(events: Sequence[Event], first_place: int = 0) -> list[Event]:
    """A stretch of the whole log, secrets included, without what has since been taken back."""
    if "undo" not in [event.word for event in events]:
        return list(events)
    kept: list[tuple[int, Event]] = []
    for place, event in enumerate(events, first_place):
        if event.kind == "say" and event.word == "undo":
            # What the table said meanwhile, earlier undos included, was still said.
            kept = [(at, e) for at, e in kept if at < event.amount or _is_the_tables(e)]
        kept.append((place, event))
    return [event for _, event in kept]


def _is_the_tables(event: Event) -> bool:
    conceded = event.kind == "out" and event.word == "conceded"
    return conceded or (event.kind == "say" and event.word in ("undo", "away", "back"))
