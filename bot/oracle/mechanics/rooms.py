"""Rooms, and their doors (CR 709.5)."""

from functools import lru_cache
from typing import ClassVar

from msgspec import structs

from bot.cards.card import Face
from bot.engine.asking import choose_word
from bot.engine.characteristics.designations import Designation
from bot.engine.characteristics.parts import combined
from bot.engine.characteristics.printed import Printed
from bot.engine.costs.kinds import Mana
from bot.engine.effects.designations import announce
from bot.engine.events import Event, mark
from bot.engine.state import Obj, Scope
from bot.engine.words.abilities import Abilities, Activated, Assembly, Static
from bot.engine.words.effect import Ability, Effect
from bot.engine.words.node import Amount, Condition, Things
from bot.engine.words.replacements import as_enters
from bot.engine.words.things import THIS, Chosen
from bot.engine.world import World
from bot.oracle.grammar.amounts import counted
from bot.oracle.grammar.rules import action, objects, picked
from bot.oracle.grammar.triggers import acts, by, watched
from bot.oracle.layouts import Line, face_rule
from bot.oracle.marks import Said, here, swapped

_UNLOCK = "unlock"
_FULLY = "fully unlock"


def _label(g: World, thing: int) -> str:
    unlocked = len(_doors(g, thing, unlocked=True))
    return f"{unlocked}/{len(_faces(g, g.obj(thing)))} unlocked"


UNLOCKED = (Designation("left half unlocked", _label), Designation("right half unlocked", _label))


def _card(obj: Obj) -> int:
    return obj.copy_of[0] if obj.copy_of else obj.card


def _faces(g: World, obj: Obj) -> tuple[Face, ...]:
    faces = g.card(_card(obj)).faces[: len(UNLOCKED)]
    return () if obj.face_down or "Room" not in faces[0].subtypes else faces


def _doors(g: World, room: int, unlocked: bool) -> dict[int, str]:
    """The names of its unlocked doors, or of its locked ones, by face."""
    faces = enumerate(_faces(g, g.obj(room)))
    return {at: face.name for at, face in faces if UNLOCKED[at].on(g, room) == unlocked}


def _unlock(g: World, room: int, door: int) -> None:
    seat, name = g.controller(room), _faces(g, g.obj(room))[door].name
    UNLOCKED[door].give(g, room)
    text = f"{mark(seat)} unlocks {name}."
    g.emit(Event("keyword", seat, room, word=_UNLOCK, name=name, text=text))
    if not _doors(g, room, unlocked=False):  # CR 709.5i
        announce(g, room, _FULLY, "")


class Doors(Assembly, frozen=True):
    def shape(self, g: World, obj: Obj, printed: Printed) -> Printed:
        if obj.zone != "battlefield":
            return printed
        faces = _faces(g, obj)
        halves = [g.printed(_card(obj), door) for door in range(len(faces))]
        unlocked = tuple(UNLOCKED[door].name in obj.marks for door in range(len(faces)))
        abilities = _abilities(faces, tuple(half.abilities for half in halves), unlocked)
        counting = [half for half, counts in zip(halves, unlocked, strict=True) if counts]
        return combined(printed, counting, abilities)

    def __str__(self) -> str:
        return "it has only the names, costs and text of its unlocked doors"


@lru_cache(maxsize=512)
def _abilities(
    faces: tuple[Face, ...], halves: tuple[Abilities, ...], unlocked: tuple[bool, ...]
) -> Abilities:
    """An unlocked door gives its text, and a locked one the way to unlock it."""
    everything: list[Ability] = []
    manual: list[str] = []
    texts = []
    for face, half, is_open in zip(faces, halves, unlocked, strict=True):
        ways_in = [a for a in half.all if isinstance(a, Activated) and a.name == _UNLOCK]
        if is_open:
            everything += [one for one in half.all if one not in ways_in]
            manual += half.manual
        else:
            everything += ways_in
        state = "unlocked" if is_open else f"locked, {face.mana_cost}"
        texts.append(f"{face.name} ({state}): {face.text.partition('(You may cast')[0].strip()}")
    if not any(unlocked):
        everything.append(_ON_ENTERING)
    return Abilities(tuple(everything), tuple(manual), "\n".join(texts))


class UnlockAsCast(Effect, frozen=True):
    """CR 709.5d."""

    async def resolve(self, g: World, scope: Scope) -> bool:
        room = g.obj(scope.source)
        if room.scope and not room.copy_of and room.face in _doors(g, room.id, unlocked=False):
            _unlock(g, room.id, room.face)
        return True

    def __str__(self) -> str:
        return "the door that was cast is unlocked"


class Unlock(Effect, frozen=True):
    """CR 709.5e-g."""

    room: Things
    door: str = ""  # its controller's choice, if empty
    or_lock: bool = False
    intent: ClassVar = "help"

    def possible(self, g: World, scope: Scope) -> bool:
        return self.room.enough(g, scope, self._rooms(g))

    def _rooms(self, g: World) -> list[int]:
        return [t for t in g.state.battlefield if self._choices(g, t)]

    def _choices(self, g: World, room: int) -> dict[str, str]:
        locked = _doors(g, room, unlocked=False).items()
        words = {str(at): f"Unlock {name}" for at, name in locked if self.door in ("", name)}
        if self.or_lock:
            words |= {str(at): f"Lock {name}" for at, name in _doors(g, room, True).items()}
        return words

    async def resolve(self, g: World, scope: Scope) -> bool:
        rooms = await self.room.pick(g, scope, "unlock", "help", within=self._rooms(g))
        for room in rooms:
            words = self._choices(g, room)
            door = int(await choose_word(g, scope.you, "which door?", words, "option", scope))
            if UNLOCKED[door].on(g, room):
                g.say(f"{mark(scope.you)} locks {_doors(g, room, True)[door]}.", scope.you)
                UNLOCKED[door].take(g, room)
            else:
                _unlock(g, room, door)
        return bool(rooms)

    def __str__(self) -> str:
        verb = "lock or unlock" if self.or_lock else "unlock"
        return f"{verb} {self.door or 'a door'} of {self.room}"


class DoorIs(Condition, frozen=True):
    """Of the door that was just unlocked. Each face writes its own name in."""

    door: str = ""

    def holds(self, g: World, scope: Scope) -> bool:
        return scope.event is not None and scope.event.name == self.door

    def __str__(self) -> str:
        return f"the door is {self.door}"


class UnlockedDoors(Amount, frozen=True):
    rooms: Things
    different: bool = False

    def value(self, g: World, scope: Scope) -> int:
        rooms = self.rooms.present(g, scope)
        names = [name for room in rooms for name in _doors(g, room, unlocked=True).values()]
        return len(set(names) if self.different else names)

    def __str__(self) -> str:
        what = "different names of unlocked doors" if self.different else "unlocked doors"
        return f"(the number of {what} among {self.rooms})"


_ON_ENTERING = Static((as_enters(UnlockAsCast()),))


@face_rule
def _door(face: Face, lines: list[Line]) -> list[Line]:
    if "Room" not in face.subtypes:
        return lines
    own = [
        line._replace(
            abilities=tuple(swapped(a, DoorIs(), DoorIs(face.name)) for a in line.abilities)
        )
        for line in lines
    ]
    unlock = Activated(
        (Mana(face.mana_cost),), Unlock(THIS, face.name), sorcery_speed=True, special=True
    )
    rules = Doors(), structs.replace(unlock, name=_UNLOCK)
    return [*own, Line(f"{face.mana_cost}: Unlock {face.name}.", rules)]


acts.add(
    "unlock _ this door",
    here,
    lambda at: by("keyword", what=Said(at, THIS), word=_UNLOCK, provided=DoorIs()),
)
acts.add("fully unlock(s) _", watched, lambda room: by("keyword", what=room, word=_FULLY))
action.add("unlock a locked door of _", picked, Unlock)
action.add(
    "lock or unlock a door of _",
    objects,
    lambda room: None if isinstance(room, Chosen) else Unlock(room, or_lock=True),
)
counted.add("unlocked door(s) among _", objects, UnlockedDoors)
counted.add(
    "different names among unlocked doors of _", objects, lambda it: UnlockedDoors(it, True)
)
