"""What every effect and cost can be asked. The effects themselves are in `engine.effects`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple

from bot.engine.prompts import Intent
from bot.engine.state import Scope
from bot.engine.words.node import Amount, Condition, N, Node, Things
from bot.engine.words.targets import Target

if TYPE_CHECKING:
    from bot.engine.world import World


class Aiming(NamedTuple):
    """A target, and what the effect means to do to it."""

    target: Target
    intent: Intent
    amount: Amount | None = None
    divided: bool = False
    words: str = ""  # of a manual ability: the part that it is in


class Effect(Node, frozen=True):
    # The fields that it goes through one at a time, so that the rest may speak of `Current`.
    iterates: ClassVar[tuple[str, ...]] = ()
    intent: ClassVar[Intent] = ""
    instead_of_entering: ClassVar[bool] = False  # as all that a permanent spell does
    on_permanents: ClassVar[bool] = False  # so that its "it" is no card or spell
    gains_life: ClassVar[bool] = False  # which a floor under the life total has to count

    async def resolve(self, g: "World", scope: Scope) -> bool:
        """Carry it out. The result is what "if you do" asks about."""
        raise NotImplementedError

    @property
    def is_cost(self) -> bool:
        """Whether "if you do" needs it to have worked, and not merely been agreed to."""
        return False

    def possible(self, g: "World", scope: Scope) -> bool:
        """Whether a player may choose to do it (CR 608.2d)."""
        choices = (it for it in self.children() if isinstance(it, Things) and it.is_choice)
        return all(it.enough(g, scope) for it in choices)

    def own_parts(self, kind: type[N]) -> Iterator[N]:
        """Leaving out those of abilities that it grants or sets up for later."""
        pending: list[Node] = [self]
        while pending:
            node = pending.pop(0)
            if isinstance(node, kind):
                yield node
            pending += [child for child in node.children() if not isinstance(child, Ability)]

    def direct_things(self) -> Iterator[Things]:
        """What it acts on itself, rather than through another effect."""
        for child in self.children():
            if isinstance(child, Things):
                yield child
            elif not isinstance(child, Effect | Ability | Amount | Condition):
                yield from (part for part in child.children() if isinstance(part, Things))

    def produces(self) -> str:
        """The kinds of mana that it can add."""
        return "".join(part.produces() for part in self.children() if isinstance(part, Effect))

    def aim(self, target: Target) -> Aiming:
        return Aiming(target, self.intent)

    def aimings(self, scope: Scope) -> Iterator[Aiming]:
        """The targets that it needs, given the modes and costs chosen so far."""
        for child in self.children():
            yield from self._aimings_in(child, scope)

    def _aimings_in(self, node: Node, scope: Scope) -> Iterator[Aiming]:
        if isinstance(node, Effect):
            yield from node.aimings(scope)
            return
        if isinstance(node, Target):
            yield self.aim(node)
        if not isinstance(node, Ability):
            for child in node.children():
                yield from self._aimings_in(child, scope)


class Ability(Node, frozen=True, kw_only=True):
    text: str = ""  # as printed

    @property
    def wording(self) -> str:
        return self.text or str(self)


class Cost(Node, frozen=True):
    """Choosing changes nothing, so that a half-made play can be dropped. Paying does."""

    @property
    def reluctance(self) -> int | None:
        """How late automatic payment turns to a mana ability with this cost. None is never."""
        return None

    def uses(self) -> Literal["", "tap", "spend"]:
        """What it does to the things chosen, where that can keep them from making mana."""
        return ""

    def reduction(self, g: "World", scope: Scope) -> str:
        """The mana that it takes off the total (CR 601.2f)."""
        return ""

    def payable(self, g: "World", scope: Scope) -> bool:
        return True

    async def choose(self, g: "World", scope: Scope, taken: list[int]) -> list[int]:
        """What to pay with, other than `taken`."""
        return []

    async def pay(self, g: "World", scope: Scope, chosen: list[int]) -> None:
        raise NotImplementedError
