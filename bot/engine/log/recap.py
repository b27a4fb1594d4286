"""A turn in brief, for everyone: what was cast, who attacked whom, life, and who went out."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import structs

from bot.engine.events import Event, mark
from bot.engine.log.departures import departures
from bot.engine.log.life_changes import life_changes
from bot.engine.log.naming import Owned, counted, owned
from bot.engine.log.narration import narrate
from bot.engine.log.news import interests_everyone, remarks

MOST_NAMES = 5
MOST_REMARKS = 4
_IN_FULL = ("cast", "end")


class Recap(NamedTuple):
    casts: list[str]
    attacks: list[str]
    losses: list[str]
    lives: list[str]
    remarks: list[str]
    outs: list[str]


def recap(events: Sequence[Event]) -> Recap:
    """`events` must have been through `events_for`, for an onlooker."""
    casts: dict[str, list[str]] = {}
    attacks: dict[str, list[str]] = {}
    events = [event if event.kind in _IN_FULL else _by_given_names(event) for event in events]
    for event in events:
        who = mark(event.seat or 0)
        if event.kind == "cast":
            casts.setdefault(f"{who} cast", []).append(event.name)
        elif event.kind == "attack":
            attacks.setdefault(f"{who} attacked {event.other_name} with", []).append(event.name)
        elif event.kind == "march":
            attacks.setdefault(f"{who} sent {mark(event.other or 0)}", []).append(event.name)
    lost: list[Owned] = [each.thing for each in departures(events) if each.is_a_loss]
    said = dict.fromkeys(narrate(e) for e in remarks(events) if interests_everyone(e))
    return Recap(
        [f"{did} {counted(names, MOST_NAMES)}" for did, names in casts.items()],
        [f"{did} {counted(names, MOST_NAMES)}" for did, names in attacks.items()],
        [f"Lost: {owned(lost, None, MOST_NAMES)}"] if lost else [],
        [f"{mark(seat)} {c.span}: {c.causes(None)}" for seat, c in life_changes(events).items()],
        list(said)[-MOST_REMARKS:],
        [narrate(event).rstrip(".") for event in events if event.kind == "out"],
    )


def _by_given_names(event: Event) -> Event:
    """A legend's title would fill a phone's line, and its comma would blur a list."""
    names = {field: getattr(event, field).partition(", ")[0] for field in ("name", "cause")}
    return structs.replace(event, **names)
