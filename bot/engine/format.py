"""The questions that the engine puts to a format. It never asks which format it is."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, NamedTuple, Protocol

from bot.engine.state import Obj, Outcome, Scope, Slot, Zone
from bot.engine.views import Phase

if TYPE_CHECKING:
    from bot.engine.prompts import Ask
    from bot.engine.words.node import Group
    from bot.engine.world import World


class Step:
    """A step's turn-based actions. The slot being played is `g.state.slot`."""

    title: ClassVar[str]
    phase: ClassVar[Phase]
    declares: ClassVar[bool] = False  # it has `questions`
    keeps_answers: ClassVar[bool] = False  # they stand when something else happens meanwhile

    def skipped(self, g: "World") -> bool:
        return False

    async def begin(self, g: "World") -> None:
        return

    def questions(self, g: "World") -> list["Ask"]:
        """Those still unanswered. Answers are in `state.recorded`."""
        return []

    def noted(self, g: "World", seat: int) -> None:
        """Called as a seat's answer is recorded."""

    def preview(self, g: "World", seat: int) -> bool:
        """In a rehearsal, give the seat what it has chosen. False if it has yet to choose."""
        return True

    async def finish(self, g: "World") -> bool:
        """Apply the answers, and say whether players now get priority."""
        return True


class Turns(Protocol):
    shared: bool
    steps: Mapping[str, Step]  # its own, beside the engine's

    def opening(self, g: "World") -> list[Slot]: ...

    def players(self, g: "World") -> list[int]:
        """Who plays this turn's steps, in order."""

    def agenda(self, g: "World") -> list[Slot]: ...

    def trigger_order(self, g: "World") -> list[int]:
        """The order in which seats put their triggers on the stack."""


class Searchable(NamedTuple):
    cards: list[int]  # what the searcher sees
    piles: list[int]  # stand-ins that never run out


class Library(Protocol):
    word: str

    async def draw(self, g: "World", seat: int, count: int, scope: Scope) -> list[int]: ...

    def searchable(self, g: "World", seat: int, wanted: "Group") -> Searchable: ...

    def accepts(self, obj: Obj) -> bool:
        """Whether it stays in a library that it is put into."""

    def looked(self, g: "World", seat: int) -> None:
        """The seat has seen its own library by means of a tool."""

    def stalled(self, g: "World") -> bool: ...


class Sides(Protocol):
    def starters(self, g: "World") -> list[int]:
        """The seats that may be drawn to go first."""

    def defenders(self, g: "World", territory: int, controller: int) -> list[int]:
        """The seats that a creature standing there may attack."""

    def marches(self, g: "World", territory: int, controller: int) -> list[int]:
        """The territories that it may move to instead."""

    def shows_hand(self, g: "World", seat: int, to: int) -> bool: ...

    def outcome(self, g: "World") -> Outcome | None: ...


class ExtraRule:
    """Hooks for rules that sit on top of the others. Each does nothing unless overridden."""

    def castable(self, g: "World", seat: int) -> list[int]:
        """Cards that the seat may cast from outside its hand."""
        return []

    def tax(self, g: "World", seat: int, card: int) -> int:
        return 0

    def on_cast(self, g: "World", spell: Obj, origin: Zone) -> None:
        return

    def on_combat_damage(self, g: "World", source: Obj, seat: int, amount: int) -> None:
        return

    def on_step(self, g: "World") -> None:
        return

    async def begin_step(self, g: "World") -> None:
        """Like `on_step`, for what may have to ask a question."""

    async def redirect(self, g: "World", obj: Obj, dest: Zone) -> Zone:
        return dest

    async def state_based(self, g: "World") -> bool:
        """Whether it did anything."""
        return False


@dataclass(frozen=True)
class Format:
    turns: Turns
    library: Library
    sides: Sides
    life: int = 20
    extras: tuple[ExtraRule, ...] = ()
