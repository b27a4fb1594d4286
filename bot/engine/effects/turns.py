"""Extra and skipped turns, and extra combats (rule 1.20)."""

from typing import ClassVar, Literal

from msgspec import structs

from bot.engine.events import mark
from bot.engine.state import Scope, Slot
from bot.engine.turns import daytime
from bot.engine.turns.turn import combat_slots
from bot.engine.words.effect import Effect
from bot.engine.words.node import Things, phrase
from bot.engine.world import World


class ExtraTurn(Effect, frozen=True):
    who: Things

    intent: ClassVar = "help"

    async def resolve(self, g: World, scope: Scope) -> bool:
        for seat in self.who.present(g, scope):
            g.state.extra_turns.append(seat)
            g.say(f"{mark(seat)} will take an extra turn.", seat)
        return True

    def __str__(self) -> str:
        return f"{self.who} takes an extra turn after this one"


class SkipTurn(Effect, frozen=True):
    who: Things

    intent: ClassVar = "harm"

    async def resolve(self, g: World, scope: Scope) -> bool:
        for seat in self.who.present(g, scope):
            g.player(seat).skipped_turns += 1
        return True

    def __str__(self) -> str:
        return f"{self.who} skips their next turn"


def _recount_main_phases(agenda: list[Slot], seat: int) -> None:
    """CR 505.1b: if the second is still to come, it is whichever comes next."""
    ahead = [
        at for at, slot in enumerate(agenda) if at and (slot.step, slot.seat) == ("main2", seat)
    ]
    if not all(agenda[at].after_second for at in ahead):
        for at in ahead:
            agenda[at] = structs.replace(agenda[at], after_second=at != ahead[0])


class ExtraCombat(Effect, frozen=True):
    then_main: bool = False

    async def resolve(self, g: World, scope: Scope) -> bool:
        agenda = g.state.agenda
        seat = scope.you if g.format.turns.shared else g.state.active
        slots = combat_slots([seat], g.in_succession(seat), extra=True)
        slots += [Slot("main2", seat, extra=True, after_second=True)] * self.then_main
        ends = [
            at for at, slot in enumerate(agenda) if slot.step in ("main1", "main2", "end combat")
        ]
        if ends:
            agenda[ends[0] + 1 : ends[0] + 1] = slots
            _recount_main_phases(agenda, seat)
        return True

    def __str__(self) -> str:
        return phrase(
            "after this phase you get an extra combat", self.then_main and "and main phase"
        )


class BecomeTime(Effect, frozen=True):
    time: Literal["day", "night"]

    async def resolve(self, g: World, scope: Scope) -> bool:
        await daytime.become(g, self.time)
        return True

    def __str__(self) -> str:
        return f"it becomes {self.time}"
