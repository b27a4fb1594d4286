"""The Ring tempts you (CR 701.54)."""

from typing import ClassVar

from bot.cards.card import Face
from bot.engine.asking import choose
from bot.engine.characteristics.designations import Designation, Track
from bot.engine.effects.designations import announce, set_rules
from bot.engine.events import Event, mark
from bot.engine.state import Scope
from bot.engine.words.amounts import Stat
from bot.engine.words.conditions import Matches
from bot.engine.words.effect import Effect
from bot.engine.words.filters import Compare, Not, Same, Status
from bot.engine.words.groups import Objects
from bot.engine.words.node import Things
from bot.engine.words.statics import Rule
from bot.engine.words.things import THIS, YOU, Any, Each, FromEvent
from bot.engine.words.triggers import When
from bot.engine.world import World
from bot.oracle.grammar.conditions import quality as predicate
from bot.oracle.grammar.conditions import simple
from bot.oracle.grammar.groups import CREATURE
from bot.oracle.grammar.nouns import permanent_noun
from bot.oracle.grammar.references import possessor
from bot.oracle.grammar.rules import clause, event, objects, state
from bot.oracle.marks import Said, here

TEMPTATIONS = Track("the Ring", "Ring {}")
BEARER = Designation("Ring-bearer", "Ring-bearer", ends="change of control")

_TEMPTS, _CHOSEN = "tempted by the Ring", "chosen as Ring-bearer"
_POWERS = (
    "Your Ring-bearer is legendary. "
    "Your Ring-bearer can't be blocked by creatures with greater power.",
    "Whenever your Ring-bearer attacks, draw a card, then discard a card.",
    "Whenever your Ring-bearer becomes blocked by a creature, "
    "that creature's controller sacrifices that creature at end of combat.",
    "Whenever your Ring-bearer deals combat damage to a player, each opponent loses 3 life.",
)


class RingBearer(Things, frozen=True):
    def find(self, g: World, scope: Scope) -> list[int]:
        bearers = (thing for thing in g.state.battlefield if BEARER.name in g.obj(thing).marks)
        return [thing for thing in bearers if g.controller(thing) == scope.you]

    def __str__(self) -> str:
        return "your Ring-bearer"


class Tempt(Effect, frozen=True):
    intent: ClassVar = "help"

    async def resolve(self, g: World, scope: Scope) -> bool:
        seat = scope.you
        times = min(TEMPTATIONS.of(g, seat) + 1, len(_POWERS))
        TEMPTATIONS.set(g, seat, times)
        set_rules(g, seat, Face("The Ring", text="\n".join(_POWERS[:times])))
        text = "the Ring tempts you. Choose your Ring-bearer."
        chosen = await choose(g, seat, g.creatures_of(seat), 1, 1, "bear", "help", scope, text=text)
        for bearer in chosen:
            for former in RingBearer().find(g, scope):
                BEARER.take(g, former)
            BEARER.give(g, bearer)
        text = f"The Ring tempts {mark(seat)}."
        g.emit(Event("keyword", seat, next(iter(chosen), None), word=_TEMPTS, text=text))
        for bearer in chosen:
            announce(g, bearer, _CHOSEN, f"{g.name(bearer)} is {mark(seat)}'s Ring-bearer.")
        return True

    def __str__(self) -> str:
        return "the Ring tempts you"


def _slips_past(it: Things) -> tuple[Rule] | None:
    stronger = Objects("battlefield", (CREATURE, Compare("power", ">", Stat(it, "power"))))
    return None if isinstance(it, Each) else (Rule(it, "can't be blocked", Any(stronger)),)


clause.means("the ring tempts you", Tempt())
event.means("the ring tempts you", (When("keyword", who=YOU, word=_TEMPTS),))
event.means("you choose a creature as your ring-bearer", (When("keyword", who=YOU, word=_CHOSEN),))
simple.means(
    "you chose a creature other than ~ as your ring-bearer",
    Matches(FromEvent("obj"), Not(Same(THIS))),
)
possessor.add("_ your ring-bearer", here, lambda at: Said(at, RingBearer(), "creature"))
predicate.means("is|'s your ring-bearer", Same(RingBearer()))
permanent_noun("ring-bearer", Status(BEARER.name))
state.add("_ can't be blocked by creatures with greater power", objects, _slips_past)
