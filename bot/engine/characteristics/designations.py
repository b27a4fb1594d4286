"""Designations and numbers that a mechanic keeps on an object or a player (CR 700.4, 701, 702).

A mechanic declares its own, at the top of its file, and they show on the board by themselves:

    LEVEL = Track("level", "Level {}")
    LEVEL.set(g, thing, LEVEL.of(g, thing) + 1)

An object loses them when it changes zones. `Status(name)` tests for one, and `Tracked` reads one.
"""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from bot.engine.events import mark
from bot.engine.state import Obj, Player, is_seat

if TYPE_CHECKING:
    from bot.engine.world import World

Ends = Literal["", "end of turn", "change of control"]

DECLARED: dict[str, "Designation"] = {}
SECRET = "secret of {}: "  # begins a mark that only that seat knows, and that is never shown


def _holder(g: "World", thing: int) -> Obj | Player:
    return g.player(thing) if is_seat(thing) and thing >= 0 else g.obj(thing)


@dataclass(frozen=True)
class Designation:
    """Something that a thing is or is not."""

    name: str  # what saves hold, so it never changes
    label: str | Callable[["World", int], str] = ""  # for everyone to see; empty shows nothing
    ends: Ends = ""
    announced: bool = False  # gaining it is an event: "when this becomes monstrous"
    when_out: Callable[["World", int], Awaitable[None]] | None = None  # its player has left
    revealed: bool = False  # a face-down card with it is shown as its owner's game ends
    of_creatures: bool = False  # it also ends when the permanent stops being one

    def __post_init__(self) -> None:
        if DECLARED.setdefault(self.name, self) is not self:
            raise ValueError(f"Two designations are named {self.name!r}")

    def on(self, g: "World", thing: int) -> bool:
        return has(g, thing, self.name)

    def give(self, g: "World", thing: int) -> None:
        if not self.on(g, thing):
            _holder(g, thing).marks.append(self.name)
            g.touch()

    def take(self, g: "World", thing: int) -> None:
        holder = _holder(g, thing)
        if self.on(g, thing):
            holder.marks = [name for name in holder.marks if name != self.name]
            holder.values.pop(self.name, None)
            g.touch()

    def shown(self, g: "World", thing: int) -> str:
        if callable(self.label):
            return self.label(g, thing)
        return self.label.format(value_of(g, thing, self.name))


@dataclass(frozen=True)
class Track(Designation):
    """A number that a thing has. It counts as 0 until it is set, and `{}` in its label shows it."""

    def of(self, g: "World", thing: int) -> int:
        return value_of(g, thing, self.name)

    def set(self, g: "World", thing: int, value: int) -> None:
        _holder(g, thing).values[self.name] = value
        g.touch()


def has(g: "World", thing: int, name: str) -> bool:
    holder = _holder(g, thing)
    return name in holder.marks or name in holder.values


def value_of(g: "World", thing: int, name: str) -> int:
    return _holder(g, thing).values.get(name, 0)


def held_by(holder: Obj | Player) -> list[Designation]:
    return [DECLARED[name] for name in (*holder.marks, *holder.values) if name in DECLARED]


def labels(g: "World", thing: int) -> tuple[str, ...]:
    shown = (one.shown(g, thing) for one in held_by(_holder(g, thing)))
    return tuple(dict.fromkeys(label for label in shown if label))


def lapse(g: "World", things: Iterable[int], moment: Ends) -> None:
    """Take from them whatever ends at that moment."""
    for thing in things:
        holder = _holder(g, thing)
        for one in held_by(holder) if holder.marks or holder.values else ():
            if one.ends == moment:
                one.take(g, thing)


def lapse_as_noncreature(g: "World", obj: Obj) -> None:
    for one in held_by(obj):
        if one.of_creatures:
            one.take(g, obj.id)


def _protector(g: "World", battle: int) -> str:
    return f"{mark(g.defender_of(battle))} protects"


# The engine's own.
PROTECTOR = Track("protector", _protector)  # of a battle (CR 310.8)
EXILED_ON_LEAVING = Designation("exiled when it leaves", "Exiled if it leaves")
