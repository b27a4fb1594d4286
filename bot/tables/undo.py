"""Taking actions back: what a seat may undo alone, and what the others must be told first."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.engine.events import Event, events_for, mark
from bot.engine.log.narration import narrate
from bot.errors import Refusal
from bot.tables.moments import Moment

GONE = "That is too far back now, or has been undone already. Undo reaches this turn and the last."
MOST_REVEALED = 12

_ACTS = ("cast", "land", "activate", "attack", "block", "march", "tool")


@dataclass(frozen=True)
class Past:
    """The moments within reach, oldest first, and the log from the first of them on."""

    moments: Sequence[Moment]
    events: Sequence[Event]

    def known_to(self, seat: int) -> list[Moment]:
        return [moment for moment in self.moments if moment.seat == seat or not moment.secret]

    def last_of(self, seat: int) -> Moment | None:
        return next((moment for moment in reversed(self.moments) if moment.seat == seat), None)

    def find(self, moment_id: int, seat: int) -> Moment:
        found = next((moment for moment in self.known_to(seat) if moment.id == moment_id), None)
        if found is None:
            raise Refusal(GONE)
        return found

    def since(self, moment: Moment) -> list[Event]:
        return list(self.events[moment.logged - self.moments[0].logged :])

    def is_free(self, moment: Moment, seat: int) -> bool:
        """The seat's last action, with nothing hidden or random in it and nobody acting since."""
        later = (other for other in self.moments if other.id > moment.id)
        if moment is not self.last_of(seat) or any(other.deed != "plan" for other in later):
            return False
        return not any(e.reveals or _by_another(e, seat) for e in self.since(moment))

    def revealed(self, moment: Moment, seat: int) -> list[str]:
        """What has come to light since, in words that anyone may read."""
        events = self.since(moment)
        looked = any(e.kind == "look" and e.secret and e.seat == seat for e in events)
        shown = (e for e in events_for(events, None) if e.reveals or e.kind == "cast")
        lines = [f"{mark(seat)} has seen their pack."] * looked + [narrate(e) for e in shown]
        lines = list(dict.fromkeys(filter(None, lines)))
        extra = len(lines) - MOST_REVEALED
        return lines[:MOST_REVEALED] + [f"… and {extra} more: see /log."] * (extra > 0)

    def first_line(self, moment: Moment, seat: int) -> str:
        """What the action did, as the seat read it in the log."""
        end = next((m.logged for m in self.moments if m.id > moment.id), None)
        events = self.since(moment)[: None if end is None else end - moment.logged]
        lines = (narrate(e) for e in events_for(events, seat) if e.seat == moment.seat)
        return next(filter(None, lines), "") if moment.deed != "pass" else ""


def _by_another(event: Event, seat: int) -> bool:
    acted = event.kind in _ACTS or (event.kind == "move" and event.word.endswith("pile"))
    return acted and event.seat != seat


def when(moment: Moment) -> str:
    return f"turn {moment.turn}, {moment.step}" if moment.turn else moment.step


def where(moment: Moment) -> str:
    return f"before {mark(moment.seat)}'s {moment.deed} ({when(moment)})"
