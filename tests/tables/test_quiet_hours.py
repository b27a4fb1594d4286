from datetime import datetime

import pytest

from bot.errors import Refusal
from bot.tables.pace import HOUR
from bot.tables.quiet_hours import parse


def at(text):
    return datetime.fromisoformat(text).timestamp()


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("23-7 Europe/Berlin", "23:00 to 07:00 Europe/Berlin"),
        (" 22:30 to 6:15, new york", "22:30 to 06:15 America/New_York"),
        ("24 - 8 utc + 5:30", "00:00 to 08:00 UTC+5:30"),
        ("9-17 UTC", "09:00 to 17:00 UTC"),
    ],
)
def test_they_are_read_as_people_write_them(typed, read):
    assert str(parse(typed)) == read
    assert parse(read) == parse(typed)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("23-7", "time zone"),
        ("25-7 UTC", "24-hour"),
        ("7-23 UTC", "12 hours"),
        ("7-7 UTC", "12 hours"),
        ("23-7 Atlantis", "don't know"),
        ("23-7 UTC+15", "don't know"),
        ("23-7 ../UTC", "don't know"),
    ],
)
def test_the_rest_is_refused(typed, why):
    with pytest.raises(Refusal, match=why):
        parse(typed)


@pytest.mark.parametrize(
    ("began", "hours", "due"),
    [
        ("01-05T08:00", 8, "01-05T16:00"),
        ("01-05T20:00", 8, "01-06T12:00"),
        ("01-05T15:00", 8, "01-06T07:00"),  # never as they begin
        ("01-05T02:00", 8, "01-05T15:00"),
        ("01-05T08:00", 24, "01-06T16:00"),
        ("01-05T07:00", 72, "01-09T15:00"),
    ],
)
def test_a_clock_stands_still_in_them(began, hours, due):
    quiet = parse("23-7 UTC-5")
    assert quiet.after(at(f"2026-{began}-05:00"), hours * HOUR) == at(f"2026-{due}-05:00")


def test_they_follow_the_wall_clock_when_summer_time_begins():
    quiet = parse("23-7 Europe/Berlin")
    assert quiet.left(at("2026-03-28T23:00+01:00")) == 7 * HOUR
    assert quiet.left(at("2026-03-29T07:00+02:00")) == 0
