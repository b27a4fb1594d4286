"""What is known of a manual ability: its modes, its targets and the parts that can be read."""

from collections.abc import Iterator

from bot.engine.effects.control import ByHand, Modal
from bot.engine.state import Scope, Zone
from bot.engine.words.abilities import Activated, Reminder
from bot.engine.words.effect import Ability, Aiming, Effect
from bot.engine.words.targets import Target

USE_NOW = "use now"  # the name of a `Usable`'s ability


class Step(Ability, frozen=True):
    """A sentence or clause. With an effect it is ready-made, and without one it needs the tools."""

    effect: Effect | None = None
    targets: tuple[Target, ...] = ()  # of one that has no effect
    left: tuple[str, ...] = ()  # the words in it that the player has to judge

    def aimings(self, scope: Scope) -> Iterator[Aiming]:
        found = self.effect.aimings(scope) if self.effect else (Aiming(t, "") for t in self.targets)
        return (aiming._replace(words=self.text) for aiming in found)


class InSteps(ByHand, frozen=True):
    steps: tuple[Step, ...] = ()
    modal: Modal | None = None  # whose modes are `InSteps` too

    def chosen(self, scope: Scope) -> list[Step]:
        """Its own steps, then those of the modes that were chosen."""
        modes = [self.modal.modes[place] for place in scope.modes] if self.modal else []
        return [*self.steps, *(s for m in modes if isinstance(m, InSteps) for s in m.steps)]

    def aimings(self, scope: Scope) -> Iterator[Aiming]:
        return (aiming for step in self.chosen(scope) for aiming in step.aimings(scope))


class Usable(Reminder, frozen=True):
    """An ability whose cost or trigger is unread, so that its player has to say when it is due."""

    use: Activated  # its costs are those that could be read, and are paid as a step
    zones: tuple[Zone, ...] = ("battlefield",)  # where it can be used; none, if it is static
