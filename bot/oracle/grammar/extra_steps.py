"""Additional steps (CR 500.9). In a shared turn they are that player's alone (rule 1.20)."""

from typing import Literal

from bot.engine.effects.control import Repeat
from bot.engine.state import Scope, Slot
from bot.engine.words.effect import Effect
from bot.engine.words.node import Condition
from bot.engine.world import World
from bot.oracle.grammar.conditions import simple
from bot.oracle.grammar.rules import clause, count

_LAST_OF_A_PHASE = ("draw", "draft", "main1", "end combat", "main2", "cleanup")


class ExtraStep(Effect, frozen=True):
    step: Literal["upkeep", "end"]
    after: Literal["step", "phase"]

    async def resolve(self, g: World, scope: Scope) -> bool:
        agenda = g.state.agenda
        seat = scope.you if g.format.turns.shared else g.state.active
        ends = (at for at, slot in enumerate(agenda) if slot.step in _LAST_OF_A_PHASE)
        at = 0 if self.after == "step" else next(ends, 0)
        # CR 500.10a: "you get" one only in your own turn.
        if seat == scope.you or self.after == "step":
            agenda.insert(at + 1, Slot(self.step, seat, extra=True))
        return True

    def __str__(self) -> str:
        return f"after this {self.after} there is an extra {self.step} step"


class FirstEndStep(Condition, frozen=True):
    def holds(self, g: World, scope: Scope) -> bool:
        return g.state.slot.step == "end" and not g.state.slot.extra

    def __str__(self) -> str:
        return "this is the first end step of the turn"


clause.add(
    "you get _ additional upkeep step(s) after this phase",
    count,
    lambda n: Repeat(n, ExtraStep("upkeep", "phase")),
)
clause.means("there is an additional end step after this step", ExtraStep("end", "step"))
simple.means("it 's the first end step of the turn", FirstEndStep())
