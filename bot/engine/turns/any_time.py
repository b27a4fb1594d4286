"""State-based actions that an object brings with it."""

from bot.engine.stack.triggering import copied
from bot.engine.words.abilities import Continuous
from bot.engine.words.effect import Effect
from bot.engine.words.node import Condition
from bot.engine.words.soundness import carries_out
from bot.engine.world import World


class AnyTime(Continuous, frozen=True):
    """Done at once, without the stack. The effect has to end the condition, or else fail."""

    condition: Condition
    effect: Effect

    def __str__(self) -> str:
        return f"any time {self.condition}, {self.effect}"


@carries_out(AnyTime)
async def apply_any_time(g: World) -> bool:
    """Gives whether any did something."""
    acted = False
    tried: list[tuple[AnyTime, int]] = []
    # Looked up afresh each time, since one of them may take away another.
    while due := [
        (part, scope)
        for part, scope, _ in g.board.parts(AnyTime)
        if (part, scope.source) not in tried and part.condition.holds(g, scope)
    ]:
        part, scope = due[0]
        tried.append((part, scope.source))
        acted = await part.effect.resolve(g, copied(scope)) or acted
    return acted
