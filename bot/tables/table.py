"""A table as it is stored: who sits there, under which rules. The game itself is saved apart."""

import unicodedata
from typing import Literal

import msgspec
from msgspec import Struct

from bot.engine.setup import Options
from bot.formats import FORMATS, FormatInfo
from bot.formats.seating import Seating
from bot.tables.pace import PACES, Pace, PaceName
from bot.tables.quiet_hours import QuietHours

Stage = Literal["lobby", "playing", "over"]
Difficulty = Literal["easy", "strong"]

LONGEST_NAME = 24


class Record(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """Saved data. Give a new field a default, and older rows still open."""


class Rules(Record):
    format: str = "chieftains"
    options: Options = Options()
    seating: Seating | None = None  # None is the default for these teams (rule 3.2)
    guarantee_legend: bool = False
    pace: PaceName = "live"
    difficulty: Difficulty = "easy"  # of the computer players


class Packs(Record):
    """Where the cards come from, with what the lobby says about it."""

    set_code: str  # under a cube, the set that sealed decks still come from
    title: str
    size: int
    automatic: float  # the share of opened cards that play themselves
    legends: float  # legendary creatures in an average pack
    kind: str = ""
    kinds: tuple[str, ...] = ()
    cube: str = ""
    cube_owner: int = 0
    cube_cards: int = 0  # when it was chosen
    note: str = ""  # how the packs differ from real ones


class Seat(Record):
    name: str
    user: int | None = None  # None for a computer player
    team: int = 0
    accepted: bool = False  # the table's rules (rule 3.1)
    deck: str = ""  # one of the user's saved decks, or none for a sealed one
    idle: bool = False  # waited for so long that anyone may hand the seat over
    gone: bool = False  # from the server
    away: bool = False  # a bot stands in, until the user takes the seat back
    forgotten: bool = False  # a person sat here, and has asked to be erased
    kept: int | None = None  # the deck is built from kept cards: that season's, or all for 0
    quiet: QuietHours | None = None  # as in their preferences

    @property
    def is_bot(self) -> bool:
        return self.user is None or self.away

    @property
    def is_expected(self) -> bool:
        """A person plays this seat, or may come back to it."""
        return self.user is not None and not (self.away and self.gone)

    @property
    def was_bot(self) -> bool:
        """As the game is remembered: someone who has been erased was still a person."""
        return self.is_bot and not self.forgotten


class Treaty(Record):
    """A draw under negotiation (rule 1.22)."""

    draft: int  # changes with the terms, so that nobody accepts words they have not seen
    proposer: int
    terms: dict[int, str] = {}
    accepted: list[int] = []


class Vote(Record):
    """On an undo or, with a `seat`, on giving that seat to a newcomer."""

    id: int
    asker: int
    yes: list[int] = []  # users
    no: list[int] = []
    moment: int = 0
    where: str = ""  # that moment, in words
    revealed: list[str] = []
    seat: int | None = None
    newcomer: int = 0
    name: str = ""


class Remark(Record):
    """A line of team talk."""

    seat: int
    text: str


class Speech(Record):
    """A line of table talk, or a whisper."""

    seat: int
    text: str
    at: float
    to: int | None = None
    moves: list[int] = []  # the seats that have moved since, once for each move


class Table(Record):
    id: int
    guild: int
    channel: int
    host: int
    rules: Rules
    packs: Packs
    seats: list[Seat] = []  # clockwise, once the game has started
    stage: Stage = "lobby"
    treaty: Treaty | None = None
    talk: list[Remark] = []
    version: int = 0  # rises with every commit
    touched: float = 0  # when a person last did anything, in seconds since 1970
    waiting_since: float = 0
    warned: float = 0  # when the table was told that it will expire
    paused: Literal["", "asked", "silence", "error", "away"] = ""
    vote: Vote | None = None
    former: list[int] = []  # users whose seat has gone to someone else
    lives: list[list[int]] = []  # each seat's, at the end of each turn
    said: list[Speech] = []
    night: int = 0  # the game night that opened it
    parent: int = 0  # the channel, if the bot opened a public thread of it for this table
    unfinished: bool = False  # the game was saved on the way, with more to run

    @property
    def pace(self) -> Pace:
        return PACES[self.rules.pace]

    @property
    def format(self) -> FormatInfo:
        return FORMATS[self.rules.format]

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def people(self) -> list[int]:
        return [seat.user for seat in self.seats if seat.user is not None]

    def seat_of(self, user: int) -> int | None:
        return next((i for i, seat in enumerate(self.seats) if seat.user == user), None)

    def quiet_hours(self, seat: int) -> QuietHours | None:
        return self.seats[seat].quiet if self.rules.pace == "relaxed" else None

    def copy(self) -> "Table":
        return msgspec.msgpack.decode(msgspec.msgpack.encode(self), type=Table)


def read_table(record: bytes) -> Table | None:
    """None for a record that is damaged, or that a newer release wrote."""
    try:
        table = msgspec.msgpack.decode(record, type=Table)
    except (msgspec.DecodeError, UnicodeError):
        return None
    return table if table.rules.format in FORMATS else None


def one_line(text: str) -> str:
    """Drop what could disturb the text around it: line breaks, direction marks, seat marks."""
    kept = (c for c in text if c.isspace() or unicodedata.category(c) not in _UNPRINTED)
    return " ".join("".join(kept).split())


_UNPRINTED = ("Cc", "Cf", "Co", "Cs")
