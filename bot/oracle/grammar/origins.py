"""Triggers that ask how something came about: from where, in what state, or by whose doing."""

from msgspec import structs

from bot.engine.state import Scope, Zone
from bot.engine.words.conditions import Matches, Negated
from bot.engine.words.filters import Status
from bot.engine.words.node import Condition
from bot.engine.words.things import YOU, FromEvent
from bot.engine.world import World
from bot.oracle.grammar.adjectives import Faces
from bot.oracle.grammar.rules import event, player
from bot.oracle.grammar.triggers import ENTERS, does, simple, when
from bot.oracle.parser import Peek

_caused = Peek(lambda text, at: "causes you to discard" in text.between(0, at) or None)
player.add("_ that player", _caused, lambda _: FromEvent("by"))


class CameFrom(Condition, frozen=True):
    zone: Zone

    def holds(self, g: World, scope: Scope) -> bool:
        return scope.event is not None and scope.event.origin == self.zone

    def __str__(self) -> str:
        return f"it came from the {self.zone}"


does.means(
    "is|are put into a graveyard from anywhere other than the battlefield",
    when("move", dest="graveyard", provided=Negated(CameFrom("battlefield"))),
)
event.add("_ , or _ , or _", simple, simple, simple, lambda a, b, c: a + b + c)

_TAPPED = structs.replace(ENTERS, provided=Matches(FromEvent("obj"), Status("tapped")))
does.means("enters tapped", _TAPPED)
does.means("enters tapped and under your control", structs.replace(_TAPPED, who=YOU))
_TRANSFORMED = Matches(FromEvent("obj"), Faces(back_up=True))
does.means("enter(s) transformed", when("move", dest="battlefield", provided=_TRANSFORMED))
does.means(
    "enter(s) under your control transformed",
    when("move", dest="battlefield", who=YOU, provided=_TRANSFORMED),
)
