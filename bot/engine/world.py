"""A game's state, with the questions that rules ask of it."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from functools import cache
from random import Random
from typing import ClassVar

from msgspec import Struct

from bot.cards.card import BASIC_LANDS, Card, Face, basic_land
from bot.engine.characteristics.board import Board
from bot.engine.characteristics.designations import PROTECTOR
from bot.engine.characteristics.printed import Printed, as_printed
from bot.engine.events import Event, mark
from bot.engine.format import Format
from bot.engine.meter import Meter
from bot.engine.setup import Setup
from bot.engine.state import (
    FIRST_PILE,
    Attack,
    Choice,
    Obj,
    Player,
    Scope,
    State,
    Traits,
    Zone,
    is_seat,
)
from bot.engine.words.abilities import Abilities, Compiler
from bot.engine.words.node import Node, each, key
from bot.engine.words.statics import Rule, RuleName
from bot.engine.words.ways import Way

PILES = tuple(basic_land(name) for name in BASIC_LANDS)
_UNREMEMBERED = frozenset({"step", "turn", "say", "tool", "look", "shuffle", "trigger", "reveal"})
# Events that change no object but those that they name: see `touch_status` and `touch_only`.
_OF_STATUS = frozenset({
    "land", "target", "damage", "gain life", "lose life", "tap", "untap", "attack", "block",
    "blocked", "unblocked",
})  # fmt: skip
_CONTAINED = _OF_STATUS | {"move", "draw", "cast", "activate", "fizzle", "counters", "march"}
_WATCHED_TYPES = frozenset({"Enchantment", "Battle", "Planeswalker"})


class Casting(Struct, frozen=True):
    """A card that is being cast, and so counts as that spell while it is still where it was."""

    card: int
    seat: int
    face: int
    face_down: bool = False
    way: Way | None = None


@dataclass
class Drawing:
    """One effect's draws, or one draft's, while they are being taken."""

    picks: list[Callable[[], Awaitable[list[int]]]] = field(default_factory=list)  # drafted
    first: bool = False  # the draw step's own draw is still to come
    source: str = ""  # where the player chose to take them from, if the format asks


@cache
def _leftwards(first: int, seats: int) -> tuple[int, ...]:
    return (*range(first, seats), *range(first))


class _AsCast:
    """A class, as `contextmanager` takes several times as long and this wraps every play."""

    __slots__ = ("casting", "outer", "world")

    def __init__(self, world: "World", casting: Casting | None) -> None:
        self.world, self.casting, self.outer = world, casting, world.casting

    def __enter__(self) -> None:
        self.world.casting = self.casting

    def __exit__(self, *_: object) -> None:
        self.world.casting = self.outer


class World(ABC):
    built_in: ClassVar[Mapping[str, Node]] = {}  # by key: nodes that come from no card
    # A game has over 30 attributes, and Python is slower to find any in a dict that large.
    __slots__ = (
        "__dict__",
        "_board",
        "_changed",
        "_in_status_only",
        "_last_board",
        "_last_spell",
        "_nodes",
        "_printed",
        "_zones",
        "cards",
        "casting",
        "entering",
        "events",
        "format",
        "meter",
        "setup",
        "state",
    )  # fmt: skip

    def __init__(self, setup: Setup, format: Format, compiler: Compiler, state: State) -> None:
        self.setup = setup
        self.format = format
        self.compiler = compiler
        self.cards = [*PILES, *(card for library in setup.libraries for card in library)]
        self.events: list[Event] = []
        self.meter: Meter | None = None  # its copies share it
        self._nodes: dict[str, Node] = dict(self.built_in)
        self.adopt(state)

    def adopt(self, state: State) -> None:
        self.state = state
        self.casting: Casting | None = None
        self.half_made = False  # a play or tool that has changed nothing yet
        self.attempt: Choice | None = None  # the play that it is
        self.resolving = ""  # the key of the ability being carried out
        self.resolving_from = 0  # where that began, in the turn's history
        self.replacing: tuple[object, ...] = ()  # replacement effects being carried out (CR 614.5)
        self.drawing: dict[int, Drawing] = {}  # by seat
        self.entering: list[int] = []
        self._leaving: list[int] = []  # what those were, and still count as (CR 614.12)
        self._board: Board | None = None
        self._last_board: Board | None = None  # still true of all but `_changed`
        self._changed: list[int] = []
        self._in_status_only = False  # whether `touch_status` reported all of those
        self._last_spell: tuple[Casting, Board, Printed] | None = None
        self._printed: dict[tuple[int, int | None], Printed] = {}
        self._zones: dict[int, frozenset[str]] = {}

    # What `live_world` does for it, so that the layers and triggers can import this module

    @abstractmethod
    def copy(self, *, shallow: bool = False) -> "World":
        """One to try things out on. A shallow one shares its objects: play nothing there."""

    @abstractmethod
    def _work_out(self, last: Board | None, changed: list[int], in_status_only: bool) -> None: ...

    @abstractmethod
    def _as_spell(self, casting: Casting) -> Printed: ...

    @abstractmethod
    def _traits_elsewhere(self, thing: int) -> Traits: ...

    @abstractmethod
    def _abilities_of(self, thing: int) -> Abilities: ...

    @abstractmethod
    def _own_rules(self, thing: int) -> list[tuple[Rule, Scope]]: ...

    @abstractmethod
    def _notice(self, events: Sequence[Event], before: Board | None) -> None: ...

    # Objects

    def obj(self, thing: int) -> Obj:
        """Its last known state, if it is gone. Seats and piles get a blank stand-in."""
        if obj := self.state.objects.get(thing):
            return obj
        if past := self.state.past.get(thing):
            return past.obj
        if FIRST_PILE <= thing < FIRST_PILE + len(PILES):
            return Obj(thing, thing - FIRST_PILE, "library", -1, -1, "pile land")
        seat = thing if is_seat(thing) else -1
        return Obj(thing, -1, "gone", seat, seat, "emblem")

    def exists(self, thing: int) -> bool:
        if is_seat(thing):
            return thing >= 0 and self.state.players[thing].alive
        obj = self.state.objects.get(thing)
        return obj is not None and obj.zone not in ("gone", "phased")

    def on_battlefield(self, thing: int) -> bool:
        obj = self.state.objects.get(thing)
        return obj is not None and obj.zone == "battlefield"

    def card(self, index: int) -> Card:
        """The five piles come first, then every card opened, then tokens and emblems."""
        opened = len(self.cards)
        return self.cards[index] if index < opened else self.state.made[index - opened]

    def make_card(self, face: Face, back: Face | None = None) -> int:
        card = (
            Card(face.name, (face, back), "transform")
            if back
            else Card(face.name, (face,), "token")
        )
        if card not in self.state.made:
            self.state.made.append(card)
        return len(self.cards) + self.state.made.index(card)

    def printed(self, card: int, face: int | None) -> Printed:
        """With no face: the card as it is in a hand, library or graveyard."""
        if found := self._printed.get((card, face)):
            return found
        whole = self.card(card)
        forced = any(name in self.setup.forced_manual for name in (whole.name, whole.front.name))
        found = self._printed[card, face] = as_printed(whole, face, forced, self.compiler)
        return found

    def zones_named_by(self, card: int) -> frozenset[str]:
        """Where any face of the card has an ability that works, beside the battlefield."""
        if (zones := self._zones.get(card)) is None:
            faces = [self.printed(card, face) for face in range(len(self.card(card).faces))]
            zones = self._zones[card] = frozenset().union(*(f.abilities.zones for f in faces))
        return zones

    def name(self, thing: int) -> str:
        """For messages: a face-up object with no name goes by its card's."""
        if is_seat(thing):
            return mark(thing)
        if name := self.traits(thing).name:
            return name
        obj = self.obj(thing)
        card = (obj.copy_of or (obj.card,))[0]
        return (card >= 0 and not obj.face_down and self.card(card).name) or "a face-down card"

    # Characteristics

    @property
    def board(self) -> Board:
        if self._board is None:
            last, changed, in_status_only = self._last_board, self._changed, self._in_status_only
            self._last_board, self._changed, self._in_status_only = None, [], True
            self._work_out(last, changed, in_status_only)
        assert self._board is not None
        return self._board

    def use_board(self, board: Board) -> None:
        self._board = board

    def touch(self) -> None:
        """Something changed that characteristics can depend on."""
        self._board = self._last_board = None

    def touch_only(self, things: Iterable[int]) -> None:
        """Quicker, where nothing has changed but these objects, life, history and the step."""
        self._board, self._last_board = None, self._board or self._last_board
        self._changed += things
        self._in_status_only = False

    def touch_status(self, things: Iterable[int]) -> None:
        """Quicker still, where they have only been tapped, untapped, damaged or sent to fight."""
        self._board, self._last_board = None, self._board or self._last_board
        self._changed += things

    def traits(self, thing: int) -> Traits:
        if self.casting and thing == self.casting.card:
            return self._spell(self.casting).traits
        board = self._board or self.board
        traits = board.traits.get(thing) or board.elsewhere.get(thing)
        if traits is None:
            traits = board.elsewhere[thing] = self._traits_elsewhere(thing)
        return traits

    def traits_of(self, things: list[int]) -> list[Traits]:
        if self.casting and self.casting.card in things:
            return list(map(self.traits, things))
        permanents = self.board.traits
        return [permanents.get(thing) or self.traits(thing) for thing in things]

    def _spell(self, casting: Casting) -> Printed:
        """The last one is remembered, as one play looks it up a dozen times."""
        last = self._last_spell
        if last and last[0] is casting and last[1] is self._board:
            return last[2]
        spell = self._as_spell(casting)
        self._last_spell = casting, self.board, spell
        return spell

    def abilities(self, thing: int) -> Abilities:
        if self.casting and thing == self.casting.card:
            return self._spell(self.casting).abilities
        return (self._board or self.board).abilities.get(thing) or self._abilities_of(thing)

    def as_cast(self, casting: Casting | None) -> AbstractContextManager[None]:
        return _AsCast(self, casting)

    def controller(self, thing: int) -> int:
        return self.traits(thing).controller

    def is_creature(self, thing: int) -> bool:
        return self.on_battlefield(thing) and "Creature" in self.traits(thing).types

    def can_be_damaged(self, thing: int) -> bool:
        if is_seat(thing):
            return self.exists(thing)
        kinds = {"Creature", "Planeswalker", "Battle"}
        return self.on_battlefield(thing) and not kinds.isdisjoint(self.traits(thing).types)

    def is_sick(self, thing: int) -> bool:
        """CR 302.6, rule 1.19."""
        traits = self.traits(thing)
        return (
            self.obj(thing).sick and "Creature" in traits.types and "haste" not in traits.keywords
        )

    def counters(self, thing: int) -> dict[str, int]:
        return self.player(thing).counters if is_seat(thing) else self.obj(thing).counters

    def rules(self, thing: int, name: RuleName) -> list[tuple[Rule, Scope]]:
        """The rules of that name that apply to it."""
        board = self._board or self.board
        found = board.rules_about(thing, name) if name in board.rules else []
        if thing not in board.abilities and not is_seat(thing) and not self.on_battlefield(thing):
            own = self._own_rules(thing)
            found = found + [(rule, scope) for rule, scope in own if rule.name == name]
        if not found:
            return []
        return [pair for pair in found if pair[0].what.includes(self, thing, pair[1])]

    def ruled(self, thing: int, name: RuleName, other: int | None = None) -> bool:
        """Whether such a rule applies to it: whatever the other party, or against this one."""
        board = self._board or self.board
        if name not in board.rules and (
            thing in board.abilities
            or is_seat(thing)
            or not self.abilities(thing).statics_elsewhere
        ):
            return False
        for rule, scope in self.rules(thing, name):
            if other is None:
                if not rule.against and not rule.unless:
                    return True
                continue
            for _ in each([other], scope):
                applies = not rule.against or rule.against.includes(self, other, scope)
                applies = applies and not (rule.unless and rule.unless.holds(self, scope))
            if applies:
                return True
        return False

    # Players and zones

    def player(self, seat: int) -> Player:
        return self.state.players[seat]

    def in_succession(self, first: int | None = None) -> list[int]:
        """The living, leftwards from the active player."""
        players = self.state.players
        first = self.state.active if first is None else first
        return [seat for seat in _leftwards(first, len(players)) if players[seat].alive]

    def left_of(self, seat: int) -> int:
        return self.in_succession(seat + 1)[0]

    def step_players(self) -> list[int]:
        seat = self.state.slot.seat
        seats = self.format.turns.players(self) if seat is None else [seat]
        return [one for one in seats if one not in self.state.skipping]

    def zone(self, zone: Zone, seat: int) -> list[int]:
        things: list[int] = getattr(
            self.state if zone in ("battlefield", "stack") else self.player(seat), zone
        )
        return things

    def everything_in(self, zone: Zone) -> list[int]:
        if self.meter:
            self.meter("sifting", len(self.state.battlefield) if zone == "battlefield" else 10)
        if zone == "battlefield" and self.entering:  # they are not there yet (CR 614.12)
            return [thing for thing in self.state.battlefield if thing not in self.entering]
        if zone in ("battlefield", "stack"):
            return self.zone(zone, 0)
        casting = self.casting and self.casting.card
        there = [t for seat in self.in_succession() for t in self.zone(zone, seat) if t != casting]
        return there + [thing for thing in self._leaving if self.obj(thing).zone == zone]

    def controlled_by(self, seat: int) -> list[int]:
        board = self.board
        if board.controlled and seat >= 0:  # empty only while the layers are being computed
            return list(board.controlled[seat])
        return [t for t in self.state.battlefield if board.traits[t].controller == seat]

    def unchecked(self) -> list[int]:
        """The permanents that a state-based action could apply to: the rest were fine last time.

        One that has not changed is checked if others bear on it: its host, a twin, or the stack.
        """
        board, objects = self.board, self.state.objects
        tied = [
            thing
            for thing in board.notable
            if (traits := board.traits[thing]).supertypes
            or objects[thing].attached_to is not None
            or not _WATCHED_TYPES.isdisjoint(traits.types)
        ]
        return [thing for thing in sorted(board.unchecked.union(tied)) if thing in board.traits]

    def creatures_of(self, seat: int) -> list[int]:
        return [t for t in self.controlled_by(seat) if "Creature" in self.traits(t).types]

    def attachments(self, host: int) -> list[int]:
        past = self.state.past.get(host)
        return past.attachments if past else self.board.attachments.get(host, [])

    def defender_of(self, attacked: int) -> int:
        """Who may block. A battle whose protector was never chosen has its controller's left."""
        if is_seat(attacked):
            return attacked
        if PROTECTOR.on(self, attacked):
            return PROTECTOR.of(self, attacked)
        seat = self.controller(attacked)
        return self.left_of(seat) if "Battle" in self.traits(attacked).types else seat

    def attack_by(self, creature: int) -> Attack | None:
        return self.board.attacks.get(creature)

    def last_attack(self, creature: int) -> Attack | None:
        """As last known, if it has left the battlefield."""
        past = self.state.past.get(creature)
        return past.attack if past else self.attack_by(creature)

    def roles(self, thing: int) -> str:
        """Its part in combat: "attacking", "blocking", both or neither."""
        if past := self.state.past.get(thing):
            return past.combat
        blocking = self.state.combat is not None and thing in self.state.combat.blocking
        return "attacking " * bool(self.attack_by(thing)) + "blocking" * blocking

    # Chance, events and saved abilities

    def random(self, purpose: str, seat: int) -> Random:
        """Each use has its own stream, so an undo cannot reroll it."""
        stream = f"{purpose}/{seat}"
        count = self.state.rolls[stream] = self.state.rolls.get(stream, 0) + 1
        return Random(f"{self.setup.seed}/{stream}/{count}")

    def fresh_id(self) -> int:
        """Ids only grow, so they serve as timestamps too."""
        self.state.next_id += 1
        return self.state.next_id - 1

    def emit(self, *events: Event, before: Board | None = None) -> None:
        """Report things that happened together. `before` is the board that they ended."""
        if not events:
            return
        if self.meter:
            self.meter("event", len(events))
        self.state.operations += 1
        changes = [event for event in events if event.kind not in _UNREMEMBERED]
        if changes or self.entering:
            self._touch_named(changes)
        if self.entering:
            events = tuple(event for event in events if event.kind not in ("tap", "counters"))
            changes = [event for event in events if event.kind not in _UNREMEMBERED]
        self.events += events
        self.state.history += changes
        self._notice(events, before)

    def _touch_named(self, changes: list[Event]) -> None:
        named: list[int | None] = []
        in_status_only = not self.entering
        for event in changes:
            if event.kind not in _CONTAINED:
                self.touch()
                return
            named += event.obj, event.other, event.became
            in_status_only = in_status_only and event.kind in _OF_STATUS
        touch = self.touch_status if in_status_only else self.touch_only
        touch([thing for thing in named if thing is not None] + self.entering)

    @contextmanager
    def while_entering(self, things: list[int], were: list[int]) -> Iterator[None]:
        """While something enters: being tapped and given counters then is no event."""
        outer = self.entering, self._leaving
        self.entering, self._leaving = things, were
        try:
            yield
        finally:
            self.entering, self._leaving = outer

    def say(self, text: str, seat: int | None = None) -> None:
        self.emit(Event("say", seat, text=text))

    def commit(self) -> None:
        """The game moves on: a half-made play can no longer be dropped, and early answers lapse."""
        state = self.state
        self.half_made = False
        state.moment += 1
        state.dead_ends = []
        if state.stage != "declare":
            state.recorded = {}

    def keep(self, node: Node) -> str:
        self._nodes[key(node)] = node
        return key(node)

    def node(self, wanted: str) -> Node | None:
        """None if no card here compiles to it any more."""
        if wanted not in self._nodes:
            for index in range(len(self.cards) + len(self.state.made)):
                for face in range(len(self.card(index).faces)):
                    if found := self.printed(index, face).abilities.nodes.get(wanted):
                        return self._nodes.setdefault(wanted, found)
        return self._nodes.get(wanted)
