"""The initiative (CR 726). In shared turns its holder ventures at every upkeep (rule 1.18)."""

from typing import ClassVar

from bot.cards.card import Face
from bot.engine.characteristics.designations import Designation
from bot.engine.effects.designations import announce, pass_to
from bot.engine.events import mark
from bot.engine.state import Scope
from bot.engine.words.abilities import Triggered
from bot.engine.words.conditions import Matches
from bot.engine.words.effect import Effect
from bot.engine.words.filters import Status
from bot.engine.words.groups import Players
from bot.engine.words.node import Things
from bot.engine.words.things import YOU, Any, FromEvent
from bot.engine.words.triggers import When
from bot.engine.world import World
from bot.oracle.grammar.conditions import fact
from bot.oracle.grammar.rules import ability, action
from bot.oracle.grammar.triggers import acts, by, victim
from bot.oracle.marks import SUBJECT, here

_TAKEN = (
    "Whenever one or more creatures a player controls deal combat damage to you, "
    "the controller of those creatures takes the initiative."
)
_RULES = Face(
    "The Initiative",
    text="Whenever you take the initiative and at the beginning of your upkeep, "
    f"venture into Undercity.\n{_TAKEN}",
)


def _take(g: World, seat: int) -> None:
    pass_to(g, seat, INITIATIVE, _RULES)
    announce(g, seat, INITIATIVE.name, f"{mark(seat)} takes the initiative.")


async def _succession(g: World, leaver: int) -> None:
    """CR 726.4."""
    _take(g, g.in_succession()[0])


INITIATIVE = Designation("holding the initiative", "Initiative", when_out=_succession)


class TakeInitiative(Effect, frozen=True):
    who: Things
    intent: ClassVar = "help"

    async def resolve(self, g: World, scope: Scope) -> bool:
        for seat in self.who.present(g, scope)[:1]:
            _take(g, seat)
        return True

    def __str__(self) -> str:
        return f"{self.who} takes the initiative"


# Once for each player whose creatures did, since several may attack in a shared turn.
_HIT = When("damage", whom=YOU, word="combat", once_per="seat")

ability.means(
    _TAKEN.lower().replace(",", " ,").replace(".", " ."),
    (Triggered((_HIT,), TakeInitiative(FromEvent("seat"))),),
)
action.means("take(s) the initiative", TakeInitiative(SUBJECT))
acts.means("take(s) the initiative", by("keyword", word=INITIATIVE.name))
fact.means("has|have the initiative", Matches(SUBJECT, Status(INITIATIVE.name)))
victim.add(
    "_ the player who has the initiative",
    here,
    lambda at: Any(Players((Status(INITIATIVE.name),)), at),
)
