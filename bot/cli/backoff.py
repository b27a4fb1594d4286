"""Waiting longer after each crash, since Discord resets a token that logs in 1,000 times a day."""

from contextlib import suppress
from pathlib import Path

FILE_NAME = "running"
FIRST_WAIT, LONGEST_WAIT = 5.0, 300.0  # the longest allows 288 logins a day
STEADY = 15 * 60  # a run that lasted this long was no crash loop


class Backoff:
    """A file that is there from each login until a clean stop."""

    def __init__(self, home: Path, now: float) -> None:
        self._path = home / FILE_NAME
        self.crashes = 0  # in quick succession
        with suppress(OSError, ValueError):
            crashes, started = map(int, self._path.read_text().split())
            self.crashes = max(crashes, 0) + 1 if now - started < STEADY else 1

    @property
    def wait(self) -> float:
        """None after a single crash, so that players hardly notice one."""
        if self.crashes < 2:
            return 0.0
        return float(min(FIRST_WAIT * 2 ** min(self.crashes - 2, 16), LONGEST_WAIT))

    def started(self, now: float) -> None:
        with suppress(OSError):
            self._path.write_text(f"{self.crashes} {int(now)}")

    def stopped_cleanly(self) -> None:
        with suppress(OSError):
            self._path.unlink()
