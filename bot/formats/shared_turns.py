"""Chieftains' turn: everyone plays every step (rules 1.3, 1.4)."""

from collections.abc import Mapping

from bot.engine.format import Step
from bot.engine.state import Slot
from bot.engine.turns import turn
from bot.engine.world import World
from bot.formats.draft import Draft, OpeningLand


class SharedTurns:
    shared = True
    steps: Mapping[str, Step] = {"opening": OpeningLand(), "draft": Draft()}

    def opening(self, g: World) -> list[Slot]:
        return [Slot("opening")]

    def players(self, g: World) -> list[int]:
        return g.in_succession()

    def agenda(self, g: World) -> list[Slot]:
        return turn.agenda(g, self.players(g), "draft")

    def trigger_order(self, g: World) -> list[int]:
        # Last on is first off, so these resolve in succession.
        in_turn = g.state.slot.step in ("upkeep", "end")
        return g.in_succession()[:: -1 if in_turn else 1]
