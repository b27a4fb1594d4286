"""An effect that lasts until its card, exiled as a cost, is cast from exile."""

from bot.engine.effects.lasting import Apply
from bot.engine.state import Scope
from bot.engine.words.effect import Effect
from bot.engine.words.node import Condition
from bot.engine.world import World
from bot.oracle.grammar.sentences import qualified, single
from bot.oracle.mechanics.lasting_while import lasting_while
from bot.oracle.parser import Peek


class NotYetCast(Condition, frozen=True):
    """If the card leaves exile in another way, this holds for good."""

    def holds(self, g: World, scope: Scope) -> bool:
        exiled = scope.moved.get(scope.source)
        casts = (e for e in g.state.history if (e.kind, e.word) == ("move", "cast"))
        return not any(event.obj == exiled for event in casts)

    def __str__(self) -> str:
        return "this has not been cast from exile"


def _until_cast(what: Effect, _: bool) -> Effect | None:
    return lasting_while(what, NotYetCast()) if isinstance(what, Apply) else None


_exiled_itself = Peek(lambda text, at: "xile ~ from your hand:" in text.between(0, at) or None)
qualified.add("_ until ~ is cast from exile _", single, _exiled_itself, _until_cast)
