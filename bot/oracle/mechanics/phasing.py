"""Phasing (CR 702.26). The engine sets phased-out permanents aside: see `actions.phasing`."""

from typing import ClassVar

from bot.engine.actions.phasing import phase_out
from bot.engine.state import Scope
from bot.engine.words.abilities import Keyword, Static
from bot.engine.words.effect import Aiming, Effect
from bot.engine.words.filters import ControlledBy
from bot.engine.words.node import Things
from bot.engine.words.statics import Rule
from bot.engine.words.targets import Target
from bot.engine.words.things import THIS, YOU
from bot.engine.world import World
from bot.oracle.grammar.rules import deed, keyword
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
