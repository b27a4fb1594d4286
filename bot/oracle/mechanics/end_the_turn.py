""" "End the turn" (CR 723.1). In a shared turn, it ends for everyone."""

from bot.engine.actions.zones import move, vanish
from bot.engine.state import Scope, Slot
from bot.engine.turns.state_based import check_state
from bot.engine.turns.turn import next_slot
from bot.engine.words.effect import Effect
from bot.engine.world import World
from bot.oracle.grammar.rules import action


class EndTurn(Effect, frozen=True):
    async def resolve(self, g: World, scope: Scope) -> bool:
        state = g.state
        g.say("The turn ends.")
        state.triggered = []
        vanish(g, [item for item in state.stack if g.obj(item).kind == "ability"])
        await move(g, list(state.stack), "exile")
        await check_state(g)
        state.combat = None
        state.agenda = [state.slot, Slot("cleanup")]
        next_slot(g)
        g.touch()
        return True

    def __str__(self) -> str:
        return "end the turn"


action.means("end the turn", EndTurn())
