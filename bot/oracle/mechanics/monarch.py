"""The monarch (CR 725). In shared turns the monarch draws at every end step (rule 1.18)."""

from typing import ClassVar

from bot.cards.card import Face
from bot.engine.characteristics.designations import Designation
from bot.engine.effects.designations import announce, pass_to
from bot.engine.events import mark
from bot.engine.state import Scope
from bot.engine.words.conditions import Matches, Negated
from bot.engine.words.effect import Effect
from bot.engine.words.filters import Status
from bot.engine.words.groups import Players
from bot.engine.words.node import Things
from bot.engine.words.things import Any
from bot.engine.world import World
from bot.oracle.grammar.conditions import fact, simple
from bot.oracle.grammar.rules import action
from bot.oracle.grammar.triggers import acts, by
from bot.oracle.marks import SUBJECT

_RULES = Face(
    "The Monarch",
    text="At the beginning of your end step, draw a card.\n"
    "Whenever a creature deals combat damage to you, "
    "that creature's controller becomes the monarch.",
)


def _crown(g: World, seat: int) -> None:
    if not MONARCH.on(g, seat):
        pass_to(g, seat, MONARCH, _RULES)
        announce(g, seat, MONARCH.name, f"{mark(seat)} becomes the monarch.")


async def _succession(g: World, leaver: int) -> None:
    """CR 725.4."""
    _crown(g, g.in_succession()[0])


MONARCH = Designation("the monarch", "Monarch", when_out=_succession)


class BecomeMonarch(Effect, frozen=True):
    who: Things
    intent: ClassVar = "help"

    async def resolve(self, g: World, scope: Scope) -> bool:
        for seat in self.who.present(g, scope)[:1]:
            _crown(g, seat)
        return True

    def __str__(self) -> str:
        return f"{self.who} becomes the monarch"


action.means("become(s) the monarch", BecomeMonarch(SUBJECT))
acts.means("become(s) the monarch", by("keyword", word=MONARCH.name))
fact.means("is|are|'re the monarch", Matches(SUBJECT, Status(MONARCH.name)))
simple.means("there is no monarch", Negated(Matches(Any(Players()), Status(MONARCH.name))))
