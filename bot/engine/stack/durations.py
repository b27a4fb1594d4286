"""A "for as long as" duration that has ended stays ended, however brief the break (CR 611.2b)."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from bot.engine.characteristics.layers import in_force
from bot.engine.events import Event
from bot.engine.state import SOURCE_LOST, SOURCE_UNTAPPED, Scope
from bot.engine.words.abilities import Continuous
from bot.engine.words.node import Condition
from bot.engine.words.soundness import carries_out

if TYPE_CHECKING:
    from bot.engine.world import World

# The events whose work could be undone before state-based actions are next checked.
INTERRUPTIONS = frozenset({"untap", "control", "counters", "attach"})
FIRST_STAMP = -66  # a label: the timestamp from which an `EndsUnless` covers effects


class EndsUnless(Continuous, frozen=True):
    """Left behind just after the effects that it ends."""

    condition: Condition

    def __str__(self) -> str:
        return f"for as long as {self.condition}"


class Unbroken(Condition, frozen=True):
    """The source has not untapped, or been lost, since this was activated or triggered."""

    state: Literal["tapped", "yours"]

    def holds(self, g: "World", scope: Scope) -> bool:
        return (SOURCE_UNTAPPED if self.state == "tapped" else SOURCE_LOST) not in scope.numbers

    def __str__(self) -> str:
        return f"this has stayed {self.state}"


def notice_interruptions(g: "World", batch: Sequence[Event]) -> None:
    state = g.state
    if batch[0].kind in ("untap", "control"):
        stacked = [g.obj(item).scope for item in state.stack]
        for scope in filter(None, (*stacked, *(pending.scope for pending in state.triggered))):
            for event in (event for event in batch if event.obj == scope.source):
                if event.kind == "untap":
                    scope.numbers[SOURCE_UNTAPPED] = 1
                elif event.other == scope.you:
                    scope.numbers[SOURCE_LOST] = 1
    if state.lasting and not g.entering:
        end_durations(g)


def notice_change(g: "World") -> None:
    """Almost anything can change a power, and it may change back before the spell has resolved."""
    if not g.entering and g.board.parts(EndsUnless):
        end_durations(g)


@carries_out(EndsUnless)
def end_durations(g: "World") -> bool:
    """Gives whether that changed the board."""
    over = [
        range(scope.numbers[FIRST_STAMP], lasting.stamp + 1)
        for part, scope, lasting in g.board.parts(EndsUnless)
        if lasting and not part.condition.holds(g, scope)
    ]
    g.state.lasting = [lasting for lasting in g.state.lasting if in_force(g, lasting)]
    if over:
        g.state.lasting = [
            one for one in g.state.lasting if not any(one.stamp in stamps for stamps in over)
        ]
        g.touch()
    return bool(over)
