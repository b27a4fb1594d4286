"""The hours of each day in which a person's clocks stand still, at the relaxed pace."""

import re
from collections.abc import Iterator
from datetime import datetime, time, timedelta, timezone, tzinfo
from functools import cache
from itertools import count
from zoneinfo import ZoneInfo, available_timezones

from msgspec import Struct

from bot.errors import Refusal

LONGEST = 12  # hours
EXAMPLE = "23-7 Europe/Berlin"
_HOUR = r"(\d{1,2})(?::([0-5]\d))?"
_TYPED = re.compile(rf"{_HOUR}\s*(?:-|\u2013|to)\s*{_HOUR},?\s+(\S.*)", re.ASCII)
_OFFSET = re.compile(r"(?:UTC|GMT)([+-])(0?\d|1[0-4])(?::([0-5]\d))?", re.ASCII)
_DAY = 24 * 60


class QuietHours(Struct, frozen=True, forbid_unknown_fields=True):
    start: int  # minutes after midnight
    end: int
    zone: str  # "Europe/Berlin" or "UTC+5:30"

    def __str__(self) -> str:
        start, end = (f"{minutes // 60:02}:{minutes % 60:02}" for minutes in (self.start, self.end))
        return f"{start} to {end} {self.zone}"

    def left(self, now: float) -> float:
        """Seconds until they end, or 0 outside them."""
        return self.after(now, 0) - now

    def after(self, began: float, seconds: float) -> float:
        """When a clock that stands still in these hours has run so long. It is never in them."""
        for start, end in self._stretches(began):
            if began + seconds < start:
                break
            seconds -= max(start - began, 0)
            began = max(began, end)
        return began + seconds

    def _stretches(self, since: float) -> Iterator[tuple[float, float]]:
        zone = _zone(self.zone)
        midnight = datetime.combine(datetime.fromtimestamp(since, zone), time(), zone)
        length = timedelta(minutes=(self.end - self.start) % _DAY)
        for day in count(-1):
            start = midnight + timedelta(days=day, minutes=self.start)  # by the wall clock
            yield start.timestamp(), (start + length).timestamp()


def parse(typed: str) -> QuietHours:
    found = _TYPED.fullmatch(typed.strip())
    if not found or max(int(found[1]), int(found[3])) > 24:
        raise Refusal(f"Give two hours on the 24-hour clock and a time zone, such as {EXAMPLE}.")
    start, end = ((int(found[at]) * 60 + int(found[at + 1] or 0)) % _DAY for at in (1, 3))
    if not 0 < (end - start) % _DAY <= LONGEST * 60:
        raise Refusal(f"Quiet hours last from a minute to {LONGEST} hours.")
    offset = found[5].replace(" ", "").upper()
    zone = offset if _OFFSET.fullmatch(offset) else _zones().get(found[5].replace(" ", "_").lower())
    if zone is None:
        raise Refusal("I don't know that time zone. Try one like America/New_York, or UTC-5.")
    return QuietHours(start, end, zone)


@cache
def _zones() -> dict[str, str]:
    """By name and by city, in lower case."""
    names = sorted(available_timezones())
    cities = {name.rpartition("/")[2].lower(): name for name in names if "GMT" not in name}
    return cities | {name.lower(): name for name in names}


def _zone(name: str) -> tzinfo:
    if found := _OFFSET.fullmatch(name):
        offset = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
        return timezone(offset if found[1] == "+" else -offset)
    return ZoneInfo(name)
