"""Which cards a seat has leave to play, and in which ways (CR 601.3)."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct, structs

from bot.engine.characteristics.designations import Designation
from bot.engine.characteristics.elsewhere import cards_at_work
from bot.engine.characteristics.printed import TWO_WAYS
from bot.engine.state import Lasting, Scope
from bot.engine.words.casting import Permit
from bot.engine.words.node import each
from bot.engine.words.soundness import carries_out
from bot.engine.words.ways import CAST, PLAY, Form, Way
from bot.engine.world import Casting, World

ON_ADVENTURE = Designation("adventure", "On an adventure")  # CR 715.3d


class Grant(NamedTuple):
    """A `Permit` that playing the card uses up."""

    source: int
    key: str
    stamp: int | None  # of its lasting effect


class Leave(Struct, frozen=True):
    card: int
    face: int
    way: Way
    grants: tuple[Grant, ...] = ()

    def casting(self, seat: int) -> Casting:
        return Casting(self.card, seat, self.face, self.way.face_down, self.way)


_InForce = tuple[Permit, Scope, Lasting | None]


def is_land(g: World, card: int, face: int, way: Way) -> bool:
    return "Land" in g.card(g.obj(card).card).faces[face].types and not way.face_down


@carries_out(Way)
@carries_out(Form)
@carries_out(Permit)
def every_leave(g: World, seat: int, out_of_turn: bool = False) -> Iterator[Leave]:
    """`out_of_turn` may leave out what could be played only in the seat's main phase."""
    player, permits = g.player(seat), _permits(g)
    board, objects = g.board, g.state.objects
    unaltered = not (permits or board.far)
    only_quick = out_of_turn and "has flash" not in board.rules
    simple = set()  # most of a hand: one face, and no way of its own to be played
    for card in player.hand:
        index = objects[card].card
        traits, abilities = g.printed(index, 0)
        special = abilities.statics_elsewhere or abilities.ways or len(g.card(index).faces) > 1
        if special or not unaltered:
            yield from _each_face(g, seat, card, PLAY, permits)
            continue
        simple.add(card)
        if not only_quick or "Instant" in traits.types or "flash" in traits.keywords:
            yield Leave(card, 0, PLAY)
    for rule in g.format.extras:
        for card in rule.castable(g, seat):
            yield from _each_face(g, seat, card, CAST, permits)
    for card in player.exile:
        if ON_ADVENTURE.on(g, card):
            yield from _with_alternatives(g, seat, Leave(card, 0, PLAY), permits)
    if len(simple) == len(player.hand) and not (
        board.distant or board.far or permits or player.exile
    ):
        return
    hidden = [card for card in player.exile if g.obj(card).face_down]
    for card in dict.fromkeys(cards_at_work(g, seat) + hidden):
        if card in simple:
            continue
        obj = g.obj(card)
        for face in range(len(g.card(obj.card).faces)):
            for way in _own_ways(g, card, face):
                if way.zone == obj.zone:
                    leave = Leave(card, way.face or face, way)
                    yield from _with_alternatives(g, seat, leave, permits)
    for permit in permits:
        part, scope, _ = permit
        for card in part.what.present(g, scope) if part.way.zone else ():
            if g.obj(card).zone not in ("battlefield", "stack"):
                for leave in _each_face(g, seat, card, part.way, permits):
                    if _allows(g, seat, permit, leave):
                        yield structs.replace(leave, grants=leave.grants + _grant(g, permit))


def leave_to_play(g: World, seat: int, card: int, way: Way) -> Iterator[Leave]:
    """What comes of a resolving effect's leave to play that card."""
    return _each_face(g, seat, card, way, _permits(g))


def use_up(g: World, grants: tuple[Grant, ...]) -> None:
    for source, key, stamp in grants:
        if stamp is None:
            g.obj(source).used[key] = 1
        else:
            g.state.lasting = [lasting for lasting in g.state.lasting if lasting.stamp != stamp]
        g.touch()


def _permits(g: World) -> list[_InForce]:
    """Those that can be used up come last, so that one is spent only where no other will do."""
    if not (permits := g.board.parts(Permit)):
        return []
    unspent = [
        (part, scope, lasting)
        for part, scope, lasting in permits
        if lasting or not (part.once and g.keep(part) in g.obj(scope.source).used)
    ]
    return sorted(unspent, key=lambda permit: permit[0].once)


def _grant(g: World, permit: _InForce) -> tuple[Grant, ...]:
    part, scope, lasting = permit
    if not part.once:
        return ()
    return (Grant(scope.source, g.keep(part), lasting.stamp if lasting else None),)


def _allows(g: World, seat: int, permit: _InForce, leave: Leave) -> bool:
    part, scope, _ = permit
    if [part.who.includes(g, seat, scope) for _ in each([leave.card], scope)] != [True]:
        return False
    with g.as_cast(leave.casting(seat)):
        if not (part.way.zone or part.what.includes(g, leave.card, scope)):
            return False
        return not part.only or part.only.includes(g, leave.card, scope)


def _own_ways(g: World, card: int, face: int) -> list[Way]:
    obj = g.obj(card)
    as_printed = face or obj.face_down
    return (g.printed(obj.card, face).abilities if as_printed else g.abilities(card)).ways


def _each_face(
    g: World, seat: int, card: int, way: Way, permits: list[_InForce]
) -> Iterator[Leave]:
    whole = g.card(g.obj(card).card)
    faces = range(len(whole.faces)) if whole.layout in TWO_WAYS else range(way.face, way.face + 1)
    for face in faces:
        if face < len(whole.faces):
            yield from _with_alternatives(g, seat, Leave(card, face, way), permits)


def _with_alternatives(
    g: World, seat: int, leave: Leave, permits: list[_InForce]
) -> Iterator[Leave]:
    card, face, way = leave.card, leave.face, leave.way
    land = is_land(g, card, face, way)
    if way.lands or not land:
        yield leave
    others = _own_ways(g, card, face)
    if g.board.far and not land:  # an effect may give the spell a way to be cast (CR 601.3)
        with g.as_cast(leave.casting(seat)):
            others = [*others, *(one for one in g.abilities(card).ways if one not in others)]
    for other in others:
        for both in _combined(g, leave, other):
            yield Leave(card, other.face or face, both)
    for permit in () if land else permits:
        for both in _combined(g, leave, permit[0].way):
            changed = Leave(card, face, both, _grant(g, permit))
            if _allows(g, seat, permit, changed):
                yield changed


def _combined(g: World, leave: Leave, other: Way) -> Iterator[Way]:
    for variant in () if other.zone else other.variants(g, leave.card, leave.face):
        if both := variant if leave.way is PLAY else leave.way.combined(variant):
            yield both
