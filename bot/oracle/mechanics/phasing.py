"""Phasing (CR 702.26). The engine sets phased-out permanents aside: see `actions.phasing`."""

from typing import ClassVar

from bot.engine.actions.operations import set_tapped
from bot.engine.actions.phasing import HELD_OUT, StaysPhasedIn, phase_in, phase_out, phased_out
from bot.engine.effects.control import Later
from bot.engine.state import Scope
from bot.engine.words.abilities import Keyword, Static, Triggered
from bot.engine.words.effect import Aiming, Effect
from bot.engine.words.filters import ControlledBy
from bot.engine.words.node import Things, phrase
from bot.engine.words.statics import Rule
from bot.engine.words.targets import Target
from bot.engine.words.things import THIS, YOU
from bot.engine.words.triggers import When
from bot.engine.world import World
from bot.oracle.grammar.rules import deed, keyword, objects, sentence, trait
from bot.oracle.grammar.suffixes import keyword_name
from bot.oracle.grammar.triggers import does, when
from bot.oracle.marks import SUBJECT


class PhaseOut(Effect, frozen=True):
    what: Things
    on_permanents: ClassVar = True

    def aim(self, target: Target) -> Aiming:
        return Aiming(target, "help" if ControlledBy(YOU) in target.group.children() else "harm")

    async def resolve(self, g: World, scope: Scope) -> bool:
        things = [thing for thing in self.what.present(g, scope) if g.on_battlefield(thing)]
        phase_out(g, things)
        return bool(things)

    def __str__(self) -> str:
        return f"{self.what} phases out"


keyword.means("phasing", (Keyword("phasing"), Static((Rule(THIS, "phases"),))))
deed.means("phase(s) out", PhaseOut(SUBJECT))
does.means("phase(s) out", when("keyword", word="phase out"))
does.means("phase(s) in", when("keyword", word="phase in"))
trait.means("can't phase out", (StaysPhasedIn(SUBJECT),))


class PhaseBackIn(Effect, frozen=True):
    tapped: bool = False

    async def resolve(self, g: World, scope: Scope) -> bool:
        held = [obj.id for obj in phased_out(g) if HELD_OUT.of(g, obj.id) == scope.source]
        phase_in(g, held)
        await set_tapped(g, held if self.tapped else [], True)
        return bool(held)

    def __str__(self) -> str:
        return phrase("it phases in", self.tapped and "and is tapped")


class PhaseOutWhileHere(PhaseOut, frozen=True, kw_only=True):
    """CR 610.4. The return is no trigger: nobody can respond to it."""

    returning: Later

    async def resolve(self, g: World, scope: Scope) -> bool:
        if not g.on_battlefield(scope.source):
            return False
        things = list(filter(g.on_battlefield, self.what.present(g, scope)))
        phase_out(g, things)
        for thing in things:
            if g.obj(thing).zone == "phased":
                HELD_OUT.set(g, thing, scope.source)
        return await self.returning.resolve(g, scope)

    def __str__(self) -> str:
        return f"{self.what} phases out until this leaves, when {self.returning.ability.effect}"


def _while_here(what: Things, tapped: bool) -> Effect:
    leaves = When("move", what=THIS, origin="battlefield")
    back = Triggered((leaves,), PhaseBackIn(tapped), at_once=True)
    return PhaseOutWhileHere(what, returning=Later(back))


deed.means("phase(s) out until ~ leaves the battlefield", _while_here(SUBJECT, False))
deed.means(
    "phases out until ~ leaves the battlefield . tap that creature as it phases in this way",
    _while_here(SUBJECT, True),
)


class SwapPhases(Effect, frozen=True):
    out: Things

    async def resolve(self, g: World, scope: Scope) -> bool:
        away = [obj.id for obj in phased_out(g) if "Creature" in g.traits(obj.id).types]
        phase_in(g, away, self.out.present(g, scope))
        return True

    def __str__(self) -> str:
        return f"every phased-out creature phases in as {self.out} phases out"


sentence.add(
    "simultaneously , all phased-out creatures phase in and _ phase out", objects, SwapPhases
)
keyword_name.means("phasing", "phasing")
