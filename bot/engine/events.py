"""What has happened. Triggers listen to events, and the log is written from them."""

import re
from typing import Literal

from msgspec import Struct, structs

EventKind = Literal[
    "turn",  # seat is the active player, amount the turn
    "step",  # word is the step, seat whose part of it begins
    "move",  # obj went from origin to dest and became another object; word says how
    "draw",
    "land",
    "cast",
    "copy",  # of a spell
    "activate",
    "cycle",
    "trigger",
    "target",  # obj became the target of other; by controlled obj then, unless other is a copy
    "fizzle",
    "damage",  # from obj to other; word is "combat" or empty
    "gain life",
    "lose life",
    "tap",
    "untap",
    "counters",  # amount may be negative; word is their kind
    "attach",
    "control",
    "transform",
    "turn up",
    "attack",  # obj attacks other
    "block",  # obj blocks other
    "blocked",  # obj became blocked
    "unblocked",
    "march",  # obj moved to the territory of other
    "reveal",
    "look",
    "passed",  # the pack that seat passed on: names, one a line in text. Only a replay shows it
    "shuffle",
    "scry",
    "surveil",
    "keyword",  # obj or seat did the keyword action in word; text is its line in the log
    "roll",
    "out",  # word says why; "conceded" for a concession
    "end",
    "tool",
    "say",  # anything else that the table should read, in text
    # These are only ever proposed, for replacement effects to see.
    "enter",
    "destroy",  # word is "effect" or "damage"
    "draws",  # the instruction to draw amount cards, before each "draw"
    "mill",
    "remove counters",  # amount is how many, and word their kind
    "tokens",  # word is their types, other what they attack; text: "tapped", "attacking"
]

# Engine text never holds a player's name. These stand in, and no card or note can contain them.
_FIRST_MARK = 0xE000
_MARKS = range(_FIRST_MARK, _FIRST_MARK + 16)
_ANY_MARK = re.compile(f"[{chr(_MARKS[0])}-{chr(_MARKS[-1])}]")


def mark(seat: int) -> str:
    """Stands for a seat's name in any text from the engine, until `name_seats` fills it in."""
    return chr(_FIRST_MARK + seat)


def name_seats(text: str, names: list[str] | tuple[str, ...]) -> str:
    def name(found: re.Match[str]) -> str:
        seat = ord(found[0]) - _FIRST_MARK
        return names[seat] if seat < len(names) else found[0]

    return _ANY_MARK.sub(name, text)


def has_marks(text: str) -> bool:
    return _ANY_MARK.search(text) is not None


def without_marks(text: str) -> str:
    return text.translate(dict.fromkeys(_MARKS))


class Event(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    kind: EventKind
    seat: int | None = None
    obj: int | None = None
    other: int | None = None
    amount: int = 0
    word: str = ""
    origin: str = ""
    dest: str = ""
    became: int | None = None
    name: str = ""  # of obj, as it was then
    other_name: str = ""
    text: str = ""
    private_to: tuple[int, ...] | None = None  # who may know which card it was; None is everyone
    secret: bool = False  # the others may not even know that it happened
    cause: str = ""  # the name of what is behind damage, a change of life, or a death
    by: int | None = None  # its controller
    excess: int = 0  # of damage, beyond what was lethal (CR 120.10)

    @property
    def reveals(self) -> bool:
        """Whether something hidden or random came of it, so that undoing it needs a vote."""
        return self.kind in ("reveal", "look", "shuffle", "roll", "scry", "surveil") or (
            self.kind == "move" and self.origin == "library"
        )


def events_for(events: list[Event], seat: int | None) -> list[Event]:
    """The events as one seat, or an onlooker, may know them."""
    known = []
    for event in events:
        if event.private_to is None or seat in event.private_to:
            known.append(event)
        elif not event.secret:
            known.append(structs.replace(event, obj=None, became=None, name=""))
    return known
