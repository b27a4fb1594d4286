"""Effects on how often abilities trigger."""

from typing import TYPE_CHECKING

from bot.engine.events import Event
from bot.engine.state import Scope
from bot.engine.words.abilities import Continuous
from bot.engine.words.node import Things, listed, phrase
from bot.engine.words.triggers import When

if TYPE_CHECKING:
    from bot.engine.world import World


class TriggerCount(Continuous, frozen=True):
    """Their abilities trigger once more (CR 603.2d), or not at all."""

    what: Things
    causes: tuple[When, ...] = ()  # none is any
    never: bool = False

    def covers(self, g: "World", source: int, event: Event, scope: Scope) -> bool:
        caused = not self.causes or any(one.matches(g, event, scope) for one in self.causes)
        return caused and self.what.includes(g, source, scope)

    def __str__(self) -> str:
        return phrase(
            f"the abilities of {self.what}",
            "do not trigger" if self.never else "trigger once more",
            self.causes and f"when {listed(self.causes, 'or')}",
        )
