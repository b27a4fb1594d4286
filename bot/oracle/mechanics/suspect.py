"""Suspect (CR 701.60)."""

from typing import ClassVar

from bot.engine.characteristics.designations import Designation
from bot.engine.effects.designations import announce
from bot.engine.effects.lasting import leave_behind
from bot.engine.state import Change, Scope
from bot.engine.words.abilities import Continuous, Static
from bot.engine.words.effect import Effect
from bot.engine.words.filters import Status
from bot.engine.words.node import Things
from bot.engine.words.soundness import carries_out
from bot.engine.words.statics import Modify, Rule
from bot.engine.words.things import THIS
from bot.engine.world import World
from bot.oracle.grammar.adjectives import quality
from bot.oracle.grammar.rules import action, deed, picked, trait
from bot.oracle.marks import SUBJECT

SUSPECTED = Designation("suspected", "Suspected")
_CANNOT_BLOCK = Static((Rule(THIS, "can't block"),), text="This creature can't block.")
_SUSPICION = Modify(THIS, Change(gain=("menace",)), grants=(_CANNOT_BLOCK,))


class AboveSuspicion(Continuous, frozen=True):
    what: Things

    def __str__(self) -> str:
        return f"{self.what} can't become suspected"


@carries_out(AboveSuspicion)
def _can_be_suspected(g: World, thing: int) -> bool:
    barred = any(p.what.includes(g, thing, scope) for p, scope, _ in g.board.parts(AboveSuspicion))
    return g.on_battlefield(thing) and not SUSPECTED.on(g, thing) and not barred


class Suspect(Effect, frozen=True):
    what: Things
    gives: Modify  # a part of the card, so that a save can find it again
    intent: ClassVar = "help"
    on_permanents: ClassVar = True

    @property
    def is_cost(self) -> bool:
        return True

    async def resolve(self, g: World, scope: Scope) -> bool:
        things = await self.what.pick(g, scope, "suspect", self.intent)
        things = [thing for thing in things if _can_be_suspected(g, thing)]
        for thing in things:
            SUSPECTED.give(g, thing)
            leave_behind(g, scope, "forever", [thing], self.gives.change, g.keep(self.gives))
            announce(g, thing, SUSPECTED.name, f"{g.name(thing)} is suspected.")
        return bool(things)

    def __str__(self) -> str:
        return f"{self.what} becomes suspected: it has menace and can't block"


class Clear(Effect, frozen=True):
    what: Things
    on_permanents: ClassVar = True

    async def resolve(self, g: World, scope: Scope) -> bool:
        things = [thing for thing in self.what.present(g, scope) if SUSPECTED.on(g, thing)]
        ended = [(g.keep(_SUSPICION), [thing]) for thing in things]
        g.state.lasting = [it for it in g.state.lasting if (it.node, it.things) not in ended]
        for thing in things:
            SUSPECTED.take(g, thing)
            g.say(f"{g.name(thing)} is no longer suspected.")
        return bool(things)

    def __str__(self) -> str:
        return f"{self.what} is no longer suspected"


action.add("suspect _", picked, lambda what: Suspect(what, _SUSPICION))
deed.means("is|are|'s|'re|become(s) no longer suspected", Clear(SUBJECT))
quality.means("suspected", Status(SUSPECTED.name))
trait.means("can't become suspected", (AboveSuspicion(SUBJECT),))
