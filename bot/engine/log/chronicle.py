"""The log as a whole: `narration`'s sentences under their headings, with repeats gathered up."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec import structs

from bot.engine.events import Event, EventKind
from bot.engine.log.narration import narrate

_ANNOUNCED = ("main1", "begin combat", "main2", "end")  # rule 1.4; the turn's line is the first
_FRESH_START = ("turn", "step", "cast", "activate", "tool")
_LIFE = ("gain life", "lose life")


class Line(NamedTuple):
    kind: EventKind  # "turn" and "step" are headings
    text: str


def chronicle(events: Iterable[Event], last: int = 0) -> list[Line]:
    """The lines for events that have been through `events_for`, or only the `last` few.

    An empty step gets no heading.
    """
    stretches = list(_stretches(events))
    gathered: dict[int, list[Line]] = {}
    found = 0
    for place in reversed(range(len(stretches))):
        gathered[place] = _gathered(stretches[place])
        if 0 < last <= (found := found + len(gathered[place])):
            break
    lines: list[Line] = []
    heading, announced = "", ""
    for place, stretch in enumerate(stretches):
        first = stretch[0]
        if first.kind == "turn":
            heading = announced = ""
        elif first.kind == "step" and first.word in _ANNOUNCED:
            heading = first.text
        told = gathered.get(place, [])
        if told and heading != announced:
            lines.append(Line("step", announced := heading))
        lines += told
    return lines[-last:]


def _stretches(events: Iterable[Event]) -> Iterator[list[Event]]:
    """What followed from one play or one step."""
    stretch: list[Event] = []
    for event in events:
        if stretch and event.kind in _FRESH_START:
            yield stretch
            stretch = []
        stretch.append(event)
    if stretch:
        yield stretch


def _gathered(stretch: list[Event]) -> list[Line]:
    told = [(event, text) for event in stretch if (text := narrate(event))]
    alike: dict[object, list[int]] = {}
    for place, (event, text) in enumerate(told):
        key = (event.kind, event.seat, event.word) if event.kind in _LIFE else text
        alike.setdefault(key, []).append(place)
    lines: dict[int, Line] = {}
    for places in alike.values():
        last = told[places[-1]][0]
        if len(places) == 1 or (len(places) == 2 and places[1] > places[0] + 1):
            # Gathering two that are apart would save little, and muddle the order.
            lines.update((place, Line(last.kind, told[place][1])) for place in places)
        elif last.kind in _LIFE:  # told where the last of them was, so that the total is true
            amount = sum(told[place][0].amount for place in places)
            lines[places[-1]] = Line(last.kind, narrate(structs.replace(last, amount=amount)))
        else:
            lines[places[0]] = Line(last.kind, narrate(last, len(places)))
    return [lines[place] for place in sorted(lines)]
