"""How long a table waits, in seconds."""

from dataclasses import dataclass
from typing import Literal

MINUTE, HOUR, DAY = 60, 3_600, 86_400

PaceName = Literal["live", "relaxed"]


@dataclass(frozen=True)
class Pace:
    response: int  # a chance to respond passes itself
    reminder: int
    idle: int  # anyone may hand the seat to a bot
    vote: int  # silence means no
    pause: int  # with no answer from anyone


PACES: dict[PaceName, Pace] = {
    "live": Pace(20, MINUTE, 3 * MINUTE, 2 * MINUTE, 15 * MINUTE),
    "relaxed": Pace(8 * HOUR, 8 * HOUR, DAY, DAY, 3 * DAY),
}


@dataclass(frozen=True)
class Expiry:
    life: int  # untouched
    notice: int  # the last part of it, which begins with a warning


EXPIRY = {"lobby": Expiry(DAY, HOUR), "playing": Expiry(14 * DAY, DAY)}


def in_words(seconds: int) -> str:
    units = (("day", DAY, 2), ("hour", HOUR, 1), ("minute", MINUTE, 1), ("second", 1, 0))
    name, size = next((name, size) for name, size, least in units if seconds >= least * size)
    return f"{seconds // size} {name}{'s' * (seconds // size != 1)}"
