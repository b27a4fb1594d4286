"""Bug reports: a file that replays a game's last turns. It holds every hidden card, and no name."""

import os
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

import msgspec
from msgspec import msgpack

from bot.engine.events import Event
from bot.engine.prompts import Input
from bot.engine.setup import Setup
from bot.errors import Refusal
from bot.tables.table import Record

FOLDER = "reports"
KEPT, KEPT_A_TABLE = 200, 10  # the oldest go first
LARGEST = 64 * 2**20


class Report(Record):
    release: str
    table: int
    seat: int
    note: str
    setup: Setup
    first: bytes  # a save
    inputs: list[Input]  # which led from that one
    last: bytes  # to this one
    failed: list[Input]  # and then raised an error
    log: list[Event]


def release() -> str:
    with suppress(PackageNotFoundError):
        return version("chieftains")
    return "unknown"


def write(home: Path, report: Report, serial: int) -> Path:
    folder = home / FOLDER
    path = folder / f"table-{report.table}-{serial}-{report.seat + 1}.report"
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
        if path.exists():  # the same seat, with the game where it was
            report.note = "\n".join(dict.fromkeys([read(path).note, report.note]))[-2_000:]
        partial = folder / f"{path.stem}.part"
        partial.write_bytes(msgpack.encode(report))
        partial.replace(path)
    except OSError as error:
        raise Refusal(f"I couldn't save the report ({error.strerror}). Try again later.") from error
    _keep_newest(folder, f"table-{report.table}-*.report", KEPT_A_TABLE)
    _keep_newest(folder, "table-*.report", KEPT)
    return path


def _keep_newest(folder: Path, pattern: str, most: int) -> None:
    with suppress(OSError):
        for old in sorted(folder.glob(pattern), key=os.path.getmtime)[:-most]:
            old.unlink()


def read(path: Path) -> Report:
    try:
        with path.open("rb") as file:
            return msgpack.decode(file.read(LARGEST), type=Report)
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}.") from None
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Refusal(
            f"{path} is not a report from /report, or is damaged, or is from a newer release."
        ) from None
