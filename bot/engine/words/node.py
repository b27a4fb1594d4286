"""The parts of speech. Every compiled ability is a tree of these.

`str(node)` is its reading: how the bot understood it, in plain words.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from hashlib import blake2b
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple, TypeVar

from msgspec import Struct, structs

from bot.cards.card import Face
from bot.engine.state import Change, Scope, Zone

if TYPE_CHECKING:
    from bot.engine.prompts import Intent
    from bot.engine.world import World


class Site(NamedTuple):
    """The ability that a word is part of, as far as its soundness can depend on that."""

    zone: Zone | None  # where the ability works
    parts: "tuple[Node, ...]"  # all of its words, the ability itself first
    uses_stack: bool
    has_x: bool  # something says what X is
    events: tuple[str, ...] = ()  # the kinds that trigger it
    looks_back: bool = False  # CR 603.10a


class Node(Struct, frozen=True, cache_hash=True, repr_omit_defaults=True):
    if TYPE_CHECKING:  # it is true anyway, and a method would be called at every `if node`

        def __bool__(self) -> Literal[True]:
            """So that the type checker knows `node and …` can only fall through on None."""
            return True

    def works_in(self, site: Site) -> bool:
        """False where it would not be carried out as it reads: see `soundness`."""
        return True

    def children(self) -> Iterator["Node"]:
        for value in structs.astuple(self):
            if isinstance(value, Node):
                yield value
            elif isinstance(value, tuple):
                yield from (item for item in value if isinstance(item, Node))

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children():
            yield from child.walk()


N = TypeVar("N", bound=Node)


def _later_fields(kind: type[Struct], last: str) -> str:
    """How its repr ends when the fields after `last` have their defaults."""
    later = structs.fields(kind)[kind.__struct_fields__.index(last) + 1 :]
    return "".join(f", {field.name}={field.default!r}" for field in later) + ")"


# A node's repr leaves out defaults, so a new field changes no key. These structs' reprs do not.
_NEW_ENDINGS = _later_fields(Change, "switch"), _later_fields(Face, "defense")


@lru_cache(maxsize=8192)
def key(node: Node) -> str:
    """What a save holds in place of a node. If a release changes it, see `relinking`."""
    text = repr(node)
    for ending in _NEW_ENDINGS:
        text = text.replace(ending, ")")
    return blake2b(text.encode(), digest_size=8).hexdigest()


@lru_cache(maxsize=8192)
def holds_a(node: Node, kind: type | tuple[type, ...]) -> bool:
    return any(isinstance(part, kind) for part in node.walk())


def rebuilt(node: N, change: Callable[[Node], Node]) -> N:
    """The node with `change` applied to each of its children."""
    fields: dict[str, Any] = {}
    for name in node.__struct_fields__:
        value = getattr(node, name)
        if isinstance(value, Node):
            fields[name] = change(value)
        elif isinstance(value, tuple) and value and isinstance(value[0], Node):
            fields[name] = tuple(change(item) for item in value)
    return structs.replace(node, **fields) if fields else node


def listed(parts: Iterable[object], word: str = "and") -> str:
    *first, last = [str(part) for part in parts] or [""]
    return f"{', '.join(first)} {word} {last}" if first else last


def phrase(*parts: object) -> str:
    """The parts that are present, with spaces between."""
    return " ".join(str(part) for part in parts if part)


class Filter(Node, frozen=True):
    """An adjective: "red", "you control", "with flying"."""

    @property
    def leads(self) -> bool:
        """Whether it is read before its noun."""
        return False

    def matches(self, g: "World", thing: int, scope: Scope) -> bool:
        raise NotImplementedError

    def among(self, g: "World", things: list[int], scope: Scope) -> list[int]:
        """Those that match. The commonest adjectives have a quicker way."""
        return [thing for thing in things if self.matches(g, thing, scope)]


class Group(Filter, frozen=True):
    """A noun with its adjectives, which knows where to look: "creature you control"."""

    def find(self, g: "World", scope: Scope) -> list[int]:
        raise NotImplementedError

    def zones(self) -> set[Zone | None]:
        """Where it looks for objects."""
        groups = (child for child in self.children() if isinstance(child, Group))
        return {zone for group in groups for zone in group.zones()}


class Amount(Node, frozen=True):
    is_history: ClassVar[bool] = False  # it counts what has happened, and not how things stand

    def value(self, g: "World", scope: Scope) -> int:
        raise NotImplementedError


class Condition(Node, frozen=True):
    def holds(self, g: "World", scope: Scope) -> bool:
        raise NotImplementedError


class Things(Node, frozen=True):
    """Particular objects or players: "target creature", "each opponent", "it"."""

    stands_for_several: ClassVar[bool] = False
    is_particular: ClassVar[bool] = False  # at most one thing, and quick to find
    is_choice: ClassVar[bool] = False  # a player picks them as the effect happens

    def find(self, g: "World", scope: Scope) -> list[int]:
        """Their ids when the words were fixed. They may have changed zones since."""
        raise NotImplementedError

    def includes(self, g: "World", thing: int, scope: Scope) -> bool:
        found = self.find(g, scope)
        if thing in found:
            return True
        return bool(scope.moved) and any(thing == follow(one, scope) for one in found)

    def zones(self) -> set[Zone | None]:
        """Those of the objects that the words pick out by description."""
        parts = (child for child in self.children() if isinstance(child, Group | Things))
        return {zone for part in parts for zone in part.zones()}

    def one_by_one(self, g: "World", scope: Scope) -> Iterator[int]:
        return each_of(self, self.present(g, scope), scope)

    def present(self, g: "World", scope: Scope) -> list[int]:
        """Those that can still be acted on."""
        followed = (follow(thing, scope) for thing in self.find(g, scope))
        return [thing for thing in followed if g.exists(thing)]

    def known(self, g: "World", scope: Scope) -> list[int]:
        """The ids to read facts from: last known information, for what left play (CR 608.2h)."""
        known = []
        for thing in self.find(g, scope):
            now = follow(thing, scope)
            left_play = g.obj(thing).zone in ("battlefield", "stack")
            known.append(thing if left_play and g.obj(now).zone != "battlefield" else now)
        return known

    async def pick(
        self,
        g: "World",
        scope: Scope,
        purpose: str = "",
        intent: "Intent" = "",
        seat: int | None = None,
        within: Sequence[int] | None = None,
    ) -> list[int]:
        """Those to act on now, asking `seat` if the words leave a choice."""
        return [t for t in self.present(g, scope) if within is None or t in within]

    def enough(self, g: "World", scope: Scope, within: Sequence[int] | None = None) -> bool:
        """Whether an instruction about them could be carried out in full."""
        return any(within is None or t in within for t in self.present(g, scope))


def follow(thing: int, scope: Scope) -> int:
    while thing in scope.moved:
        thing = scope.moved[thing]
    return thing


def each(things: Iterable[int], scope: Scope) -> Iterator[int]:
    """Go through them so that "that player" and "its" mean the one in hand."""
    outer = scope.current
    try:
        for thing in things:
            scope.current = thing
            yield thing
    finally:
        scope.current = outer


def each_of(words: Things, things: Sequence[int], scope: Scope) -> Iterator[int]:
    """Like `each`, but a lone "you" does not hide the one that an outer "for each" has in hand."""
    lone = len(things) == 1 and not words.stands_for_several and scope.current is not None
    return iter(things) if lone else each(things, scope)


class Num(Amount, frozen=True):
    number: int

    def value(self, g: "World", scope: Scope) -> int:
        return self.number

    def __str__(self) -> str:
        return str(self.number)


ZERO, ONE = Num(0), Num(1)


class AllHold(Condition, frozen=True):
    parts: tuple[Condition, ...]

    def holds(self, g: "World", scope: Scope) -> bool:
        return all(part.holds(g, scope) for part in self.parts)

    def __str__(self) -> str:
        return listed(self.parts)


class This(Things, frozen=True):
    is_particular: ClassVar = True

    def find(self, g: "World", scope: Scope) -> list[int]:
        return [scope.source]

    def __str__(self) -> str:
        return "this"
