"""Words in a manual ability that could not be read, so that a player says what they come to.

The answer is filed in the scope under `key`. `words` are as printed.
"""

from typing import TYPE_CHECKING, Literal

from bot.engine.state import Scope, is_seat
from bot.engine.words.node import Amount, Condition, Filter, Group, Things

if TYPE_CHECKING:
    from bot.engine.world import World

FIRST_KEY = 1_000  # above every label


class AskedAmount(Amount, frozen=True):
    key: int
    words: str

    def value(self, g: "World", scope: Scope) -> int:
        return scope.numbers.get(self.key, 0)

    def __str__(self) -> str:
        return self.words


class AskedCondition(Condition, frozen=True):
    key: int
    words: str

    def holds(self, g: "World", scope: Scope) -> bool:
        return bool(scope.numbers.get(self.key))

    def __str__(self) -> str:
        return self.words


class AskedThings(Things, frozen=True):
    """A pronoun that may be about something in the words that were not read."""

    key: int
    words: str
    kind: Literal["player", "one", "several"]

    def find(self, g: "World", scope: Scope) -> list[int]:
        return scope.named.get(self.key, [])

    def __str__(self) -> str:
        return self.words


class AskedFilter(Filter, frozen=True):
    """Everything fits until a player has said what does."""

    key: int
    words: str

    def matches(self, g: "World", thing: int, scope: Scope) -> bool:
        return self.key not in scope.named or thing in scope.named[self.key]

    def __str__(self) -> str:
        return self.words


Blank = AskedAmount | AskedCondition | AskedThings | AskedFilter
BLANKS = (AskedAmount, AskedCondition, AskedThings, AskedFilter)


class Anything(Group, frozen=True):
    """Every player, and every object that all can see."""

    def matches(self, g: "World", thing: int, scope: Scope) -> bool:
        return thing in self.find(g, scope)

    def find(self, g: "World", scope: Scope) -> list[int]:
        exiled = [card for card in g.everything_in("exile") if not g.obj(card).face_down]
        things = [*reversed(g.state.stack), *g.state.battlefield, *g.everything_in("graveyard")]
        return in_menu_order(g, [*g.in_succession(), *things, *exiled])

    def __str__(self) -> str:
        return "anything"


def in_menu_order(g: "World", things: list[int]) -> list[int]:
    """Players and the stack, then nonlands, other zones and lands, each by player."""

    def place(thing: int) -> tuple[int, int]:
        zone = g.obj(thing).zone
        if is_seat(thing) or zone == "stack":
            return 0, 0
        if zone != "battlefield":
            return 2, g.obj(thing).owner
        traits = g.traits(thing)
        return 3 if traits.types == ("Land",) else 1, traits.controller

    return sorted(things, key=place)
