"""Naming players and their things in a summary, for one reader or for the whole table."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from bot.engine.events import mark
from bot.engine.words.node import listed


class Owned(NamedTuple):
    seat: int | None  # its controller, if that is known
    name: str


def whose(seat: int | None, reader: int | None) -> str:
    """Ready to go before a name."""
    if seat is None:
        return ""
    return "your " if seat == reader else f"{mark(seat)}'s "


def bare(name: str) -> str:
    """To follow an owner or a count. Only a face-down card's name has an article."""
    return name.removeprefix("a ")


def whom(seat: int, reader: int | None) -> str:
    return "you" if seat == reader else mark(seat)


def counted(names: Iterable[str], most: int | None = None) -> str:
    """Such as "Bear, 2× Cat and 3 more"."""
    copies = list(Counter(names).items())
    shown = [f"{n}× {bare(name)}" if n > 1 else name for name, n in copies[:most]]
    rest = sum(n for _, n in copies[len(shown) :])
    return listed([*shown, f"{rest} more"] if rest else shown)


def owned(things: Iterable[Owned], reader: int | None, most: int | None = None) -> str:
    """Such as "your Bear and 2× Cat; Ben's Ogre"."""
    by_seat: dict[int | None, list[str]] = {}
    for thing in things:
        by_seat.setdefault(thing.seat, []).append(
            thing.name if thing.seat is None else bare(thing.name)
        )
    return "; ".join(whose(seat, reader) + counted(names, most) for seat, names in by_seat.items())


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]
