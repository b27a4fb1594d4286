"""The permanents that left the battlefield in a stretch of the log, and what removed each."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.engine.events import Event
from bot.engine.log.naming import Owned, capitalized, owned

PLAYS = ("cast", "activate", "trigger", "copy")


class Departure(NamedTuple):
    event: Event
    causes: tuple[Owned, ...]

    @property
    def thing(self) -> Owned:
        return Owned(self.event.seat, self.event.name)

    @property
    def is_a_loss(self) -> bool:
        """Worth telling of someone else's, as a used-up Treasure or a bounced land is not."""
        event = self.event
        gone = event.dest in ("graveyard", "exile")
        return gone and (event.text == "creature" or event.word != "sacrifice")


def departures(events: Iterable[Event]) -> list[Departure]:
    found: list[Departure] = []
    damaged: dict[int | None, list[Owned]] = {}  # this turn
    aimed: dict[int | None, Owned] = {}  # this step
    play = Owned(None, "")
    for event in events:
        if event.kind == "turn":
            damaged = {}
        elif event.kind == "step":
            aimed = {}
        elif event.kind in PLAYS:
            play = Owned(event.seat, event.name)
        elif event.kind == "target" and play.name:
            aimed[event.obj] = play
        elif event.kind == "damage":
            damaged.setdefault(event.other, []).append(Owned(event.seat, event.name))
        elif event.kind == "move" and event.origin == "battlefield" and event.word != "out":
            by_damage = damaged.get(event.obj, []) if event.dest == "graveyard" else []
            if by_damage and not event.word:
                causes = tuple(dict.fromkeys(by_damage))
            elif event.cause:
                causes = (Owned(event.by, event.cause),)
            else:
                causes = (aimed[event.obj],) if event.obj in aimed else ()
            found.append(Departure(event, causes))
    return found


def told(gone: Iterable[Departure], reader: int | None) -> list[str]:
    """A line for each cause: "Ben's Stab killed your Ghoul"."""
    alike: dict[tuple[tuple[Owned, ...], str, str], list[Owned]] = {}
    for each in gone:
        alike.setdefault((each.causes, *_verbs(each.event)), []).append(each.thing)
    lines = []
    for (causes, did, befell), things in alike.items():
        what = owned(things, reader)
        if causes and did:
            lines.append(f"{owned(causes, reader)} {did.format(what)}")
        else:
            cause = f" for {owned(causes, reader)}" if causes else ""
            lines.append(f"{what} {befell.format('were' if things[1:] else 'was')}{cause}")
    return [capitalized(line) for line in lines]


def _verbs(event: Event) -> tuple[str, str]:
    """With a cause, and without one."""
    if event.word == "sacrifice":
        return "", "{} sacrificed"
    if event.dest == "graveyard" and event.text == "creature":
        return "killed {}", "died"
    if event.dest == "graveyard":
        return "destroyed {}", "went to the graveyard"
    if event.dest == "exile":
        return "exiled {}", "{} exiled"
    place = {"hand": "hand", "command": "the command zone"}.get(event.dest, f"the {event.dest}")
    return f"returned {{}} to {place}", f"returned to {place}"
