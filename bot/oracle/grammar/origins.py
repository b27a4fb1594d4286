"""Triggers that ask how something came about: from where, in what state, or by whose doing."""

from msgspec import structs

from bot.engine.events import Event
from bot.engine.state import Scope, Zone
from bot.engine.words.conditions import Matches, Negated
from bot.engine.words.filters import ControlledBy, Status, WasCast
from bot.engine.words.groups import Objects
from bot.engine.words.node import Condition
from bot.engine.words.things import THIS, YOU, Any, FromEvent
from bot.engine.words.triggers import When
from bot.engine.world import World
from bot.oracle.grammar.adjectives import Faces
from bot.oracle.grammar.rules import event, player
from bot.oracle.grammar.triggers import DIES, ENTERS, does, simple, when
from bot.oracle.marks import Said, here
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

does.means("die(s) under your control", structs.replace(DIES, who=YOU))


class Countered(When, frozen=True):
    """Of a spell as it was on the stack, and not of the card that it leaves."""

    def _subject(self, event: Event) -> int | None:
        return event.obj


_YOU_CAST = Any(Objects("stack", (ControlledBy(YOU), WasCast())))
event.means(
    "a spell you 've cast is countered",
    (Countered("move", what=_YOU_CAST, origin="stack", word="counter"),),
)


# While a cost is paid


class IsPayingFor(Condition, frozen=True):
    """Costs are paid with the spell or ability on top of the stack, and nothing resolving."""

    keyword: str
    ability: bool

    def holds(self, g: World, scope: Scope) -> bool:
        if g.resolving or g.state.manual or not g.state.stack:
            return False
        top = g.obj(g.state.stack[-1])
        if top.controller != scope.you or (top.kind == "ability") != self.ability:
            return False
        if self.ability:
            return getattr(g.node(top.ability), "name", "") == self.keyword
        return self.keyword in g.traits(top.id).keywords

    def __str__(self) -> str:
        return (
            f"you are paying for {'an ability' if self.ability else 'a spell'} with {self.keyword}"
        )


event.add(
    "_ ~ is exiled from the battlefield while you 're activating a craft ability",
    here,
    lambda at: (
        When(
            "move", IsPayingFor("craft", True), Said(at, THIS), origin="battlefield", dest="exile"
        ),
    ),
)
event.add(
    "you sacrifice _ ~ while casting a spell with emerge",
    here,
    lambda at: (
        When(
            "move",
            IsPayingFor("emerge", False),
            Said(at, THIS),
            YOU,
            origin="battlefield",
            word="sacrifice",
        ),
    ),
)
