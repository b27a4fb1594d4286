"""Everything that is fixed when a game starts. It is stored once, beside the saves."""

from functools import lru_cache
from typing import Literal

from msgspec import Struct, msgpack, structs

from bot.cards.card import Card

MAX_TURNS = 200
MAX_PERMANENTS = 1_000
MAX_OPERATIONS = 10_000  # with no choice between them: an endless loop (CR 104.4b)
MAX_AMOUNT = 1_000
MAX_TEXT = 200
MAX_NUMBER = 10**9  # life, counters and size stop here, however often they are doubled


class Options(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The table options that change the rules."""

    damage: Literal["together", "in-order"] = "together"  # rule 1.10
    two_picks: bool = False  # rule 1.6
    empty_packs: Literal["treaty", "sudden-death"] = "treaty"  # rule 1.22
    talk: Literal["none", "limited", "full"] = "limited"  # rule 3.10


class Setup(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Seats are numbered from 0, clockwise."""

    format: str
    seed: int
    libraries: tuple[tuple[Card, ...], ...]  # each seat's pack or deck
    teams: tuple[int, ...] = ()  # each seat's team, in the team formats
    options: Options = Options()
    forced_manual: tuple[str, ...] = ()  # names of cards whose rules text is left to the players
    sideboards: tuple[tuple[Card, ...], ...] = ()  # by seat, or none: what is "outside the game"


def read_setup(data: bytes) -> Setup:
    """Tables on one set share its cards, as they did before they were stored."""
    setup = msgpack.decode(data, type=Setup)
    libraries = tuple(tuple(map(_shared, library)) for library in setup.libraries)
    return structs.replace(setup, libraries=libraries)


@lru_cache(maxsize=8192)
def _shared(card: Card) -> Card:
    return card
