"""Dungeons, and venturing into them (CR 309, 701.49).

A dungeon's text comes with the cards that venture. In the command zone it is an emblem whose text
is that of the room which its owner is in, so a room that cannot be read comes due by hand.
"""

import re
from functools import lru_cache
from typing import ClassVar, NamedTuple

from bot.cards.card import Face
from bot.engine.actions.zones import place, vanish
from bot.engine.asking import choose_word
from bot.engine.characteristics.designations import Track
from bot.engine.effects.designations import announce
from bot.engine.events import mark
from bot.engine.stack.triggering import has_triggered
from bot.engine.state import Scope
from bot.engine.turns.any_time import AnyTime
from bot.engine.words.abilities import Static
from bot.engine.words.conditions import Compared, Negated
from bot.engine.words.effect import Effect
from bot.engine.words.node import ONE, Amount, Condition, Things, listed
from bot.engine.words.things import THIS
from bot.engine.words.triggers import When
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import counted
from bot.oracle.grammar.conditions import simple
from bot.oracle.grammar.rules import action, event
from bot.oracle.grammar.triggers import acts, by
from bot.oracle.layouts import Line, face_rule
from bot.oracle.marks import SUBJECT
from bot.oracle.rewriting import instructions_of
from bot.oracle.text import paragraphs

_ENTERS, _COMPLETES = "enter a room", "complete a dungeon"
_ROOM = re.compile(r"^(.+?) — (.+?)(?: \(Leads to: (.+)\))?$", re.M)
_CLOSED = "can't enter this dungeon unless"


class Room(NamedTuple):
    name: str
    effect: str
    exits: str


@lru_cache(maxsize=64)
def _rooms(dungeon: Face) -> list[Room]:
    return [Room(*found) for found in _ROOM.findall(dungeon.text)]


def _dungeons(g: World) -> list[Face]:
    """In an order that does not depend on the packs."""
    found = {face.name: face for card in g.cards for face in card.dungeons if _rooms(face)}
    return [found[name] for name in sorted(found)]


def _room_label(g: World, seat: int) -> str:
    dungeon = _current(g, seat)
    return "" if dungeon is None else f"{dungeon.name}: {_rooms(dungeon)[ROOM.of(g, seat)].name}"


def _completed(g: World, seat: int) -> list[str]:
    done = COMPLETED.of(g, seat)
    return [face.name for at, face in enumerate(_dungeons(g)) if done >> at & 1]


# Of a player: places among the table's dungeons, and among one dungeon's rooms.
DUNGEON = Track("dungeon")
ROOM = Track("dungeon room", _room_label)
COMPLETED = Track("dungeons completed", lambda g, seat: f"Completed {listed(_completed(g, seat))}")


def _current(g: World, seat: int) -> Face | None:
    return _dungeons(g)[DUNGEON.of(g, seat)] if DUNGEON.on(g, seat) else None


def _exits(dungeon: Face, room: int) -> list[int]:
    rooms = _rooms(dungeon)
    leads_to = f", {rooms[room].exits}, "
    return [at for at, other in enumerate(rooms) if f", {other.name}, " in leads_to]


def _emblems(g: World, seat: int) -> list[int]:
    return [thing for thing in g.player(seat).command if "Dungeon" in g.traits(thing).types]


def _complete(g: World, seat: int, dungeon: Face) -> None:
    """CR 309.7."""
    COMPLETED.set(g, seat, COMPLETED.of(g, seat) | 1 << DUNGEON.of(g, seat))
    vanish(g, _emblems(g, seat))
    DUNGEON.take(g, seat)
    ROOM.take(g, seat)
    announce(g, seat, _COMPLETES, f"{mark(seat)} completes {dungeon.name}.")


def room_face(dungeon: Face, at: int) -> Face:
    effect = _rooms(dungeon)[at].effect
    text = f"When you move your venture marker into this room, {effect[0].lower()}{effect[1:]}"
    ahead = [f"({_signpost(_rooms(dungeon)[room])})" for room in _ahead(dungeon, at)]
    if ahead:
        text += f" (Leads to: {_rooms(dungeon)[at].exits})"
    return Face(dungeon.name, types=("Dungeon",), text="\n".join([text, *ahead]))


def _ahead(dungeon: Face, at: int) -> list[int]:
    """The rooms that can still be reached. Each leads only to later ones."""
    found = set(_exits(dungeon, at))
    for room in range(at + 1, len(_rooms(dungeon))):
        if room in found:
            found.update(_exits(dungeon, room))
    return sorted(found)


def _signpost(room: Room) -> str:
    effect = paragraphs(room.effect)[0]
    return f"{room.name}: {effect}" + (f" Leads to: {room.exits}" if room.exits else "")


def _outline(dungeon: Face) -> str:
    first, last = (paragraphs(room.effect)[0] for room in (_rooms(dungeon)[0], _rooms(dungeon)[-1]))
    return f"{dungeon.name}. First room: {first} Last room: {last}"


def _effect(room: Room) -> Effect | None:
    read = instructions_of(Face("", types=("Sorcery",)), room.effect)
    return read.effect if read else None


def _enter(g: World, seat: int, dungeon: Face, at: int) -> None:
    room, card = _rooms(dungeon)[at], g.make_card(room_face(dungeon, at))
    (emblem,) = _emblems(g, seat) or [place(g, card, "command", seat, "emblem").id]
    g.obj(emblem).card = card
    DUNGEON.set(g, seat, _dungeons(g).index(dungeon))
    ROOM.set(g, seat, at)
    announce(g, emblem, _ENTERS, f"{mark(seat)} ventures into {room.name}, in {dungeon.name}.")


async def venture(g: World, seat: int, scope: Scope, into: str = "") -> None:
    dungeon = _current(g, seat)
    if dungeon and (exits := _exits(dungeon, ROOM.of(g, seat))):
        rooms = _rooms(dungeon)
        words = {str(at): _signpost(rooms[at]) for at in exits}
        effects = {str(at): _effect(rooms[at]) for at in exits}
        room = await choose_word(g, seat, "which room?", words, "room", scope, effects=effects)
        _enter(g, seat, dungeon, int(room))
        return
    if dungeon:
        _complete(g, seat, dungeon)
    open_to_it = {
        face.name: face
        for face in _dungeons(g)
        if (face.name == into if into else _CLOSED not in face.text)
    }
    if not open_to_it:
        g.say(f"✋ The card data has no such dungeon, so {mark(seat)} ventures by hand.", seat)
        return
    words = {name: _outline(face) for name, face in open_to_it.items()}
    effects = {name: _effect(_rooms(face)[0]) for name, face in open_to_it.items()}
    name = await choose_word(g, seat, "which dungeon?", words, "dungeon", scope, effects=effects)
    _enter(g, seat, open_to_it[name], 0)


class Venture(Effect, frozen=True):
    who: Things
    into: str = ""  # the name of a dungeon
    intent: ClassVar = "help"

    async def resolve(self, g: World, scope: Scope) -> bool:
        for seat in self.who.present(g, scope):
            await venture(g, seat, scope, self.into)
        return True

    def __str__(self) -> str:
        return f"{self.who} ventures into {self.into or 'the dungeon'}"


class AtTheEnd(Condition, frozen=True):
    """CR 704.5t."""

    def holds(self, g: World, scope: Scope) -> bool:
        dungeon = _current(g, scope.you)
        if not dungeon or _exits(dungeon, ROOM.of(g, scope.you)):
            return False
        return not has_triggered(g, scope.source)

    def __str__(self) -> str:
        return "you have finished its last room"


class Complete(Effect, frozen=True):
    async def resolve(self, g: World, scope: Scope) -> bool:
        if dungeon := _current(g, scope.you):
            _complete(g, scope.you, dungeon)
        return dungeon is not None

    def __str__(self) -> str:
        return "you complete the dungeon"


class Completed(Amount, frozen=True):
    name: str = ""

    def value(self, g: World, scope: Scope) -> int:
        return sum(self.name in ("", name) for name in _completed(g, scope.you))

    def __str__(self) -> str:
        return f"(how many different dungeons {self.name and f'named {self.name} '}you completed)"


@face_rule
def _dungeon(face: Face, lines: list[Line]) -> list[Line]:
    ending = Line(
        "It is completed after its last room.", (Static((AnyTime(AtTheEnd(), Complete()),)),)
    )
    return [*lines, ending] if "Dungeon" in face.types else lines


action.means("venture(s) into the dungeon", Venture(SUBJECT))
action.add("venture(s) into _", lex.name, lambda name: Venture(SUBJECT, name))
event.means(
    "you move your venture marker into this room", (When("keyword", what=THIS, word=_ENTERS),)
)
acts.means("complete(s) a dungeon", by("keyword", word=_COMPLETES))
simple.means("you 've completed a dungeon", Compared(Completed(), ">=", ONE))
simple.add(
    "you haven't completed _", lex.name, lambda name: Negated(Compared(Completed(name), ">=", ONE))
)
counted.means("differently named dungeon(s) you 've completed", Completed())
