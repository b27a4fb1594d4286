"""Who went out in a stretch of the log, when, and how."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.engine.events import Event, mark
from bot.engine.log.life_changes import life_changes
from bot.engine.log.naming import Owned, owned


class Knockout(NamedTuple):
    seat: int
    turn: int
    why: str  # as the "out" event gives it
    last_step: tuple[Event, ...]

    def cause(self, reader: int | None) -> str:
        """Such as "no life left, from Dee's Boar (4)"."""
        change = life_changes(self.last_step).get(self.seat)
        if self.why == "no life left" and change and change.lost:
            return f"{self.why}, from {change.losses(reader)}"
        hits = (e for e in self.last_step if e.kind == "damage" and e.other == self.seat)
        sources = owned(dict.fromkeys(Owned(hit.seat, hit.name) for hit in hits), reader)
        by_damage = sources and self.why in ("poison", "commander damage")
        return f"{self.why}, after damage from {sources}" if by_damage else self.why

    def line(self, reader: int | None) -> str:
        if self.why == "conceded":
            return f"{mark(self.seat)} concedes"
        return f"{mark(self.seat)} is out: {self.cause(reader)}"


def knockouts(events: Sequence[Event], turn_now: int) -> list[Knockout]:
    """`turn_now` is the turn in which the events end."""
    turn = next((e.amount - 1 for e in events if e.kind == "turn"), turn_now)
    found: dict[int, Knockout] = {}
    began = 0
    for place, event in enumerate(events):
        if event.kind == "turn":
            turn = event.amount
        elif event.kind == "step":
            began = place
        elif event.kind == "out" and event.seat is not None:
            knockout = Knockout(event.seat, turn, event.word, tuple(events[began:place]))
            found.setdefault(event.seat, knockout)  # an undo makes a concession again
    return list(found.values())
