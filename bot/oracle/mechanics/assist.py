"""Assist (CR 702.132).

The caster asks for help before casting, as a special action that shows the card. An ordinary
cast makes all its choices in secret, so nobody else can be asked in the middle of one.
"""

from bot.engine.actions.operations import show
from bot.engine.asking import choose, choose_number
from bot.engine.costs import payment, total_cost
from bot.engine.costs.kinds import Mana
from bot.engine.events import Event, mark
from bot.engine.stack.casting import cast_at_once
from bot.engine.stack.plays import Play
from bot.engine.state import Scope
from bot.engine.words.abilities import Activated, Keyword
from bot.engine.words.conditions import Compared
from bot.engine.words.effect import Cost, Effect
from bot.engine.words.node import ZERO, AllHold
from bot.engine.words.things import OPPONENTS, THIS
from bot.engine.words.triggers import Tally, When
from bot.engine.words.ways import Way
from bot.engine.world import World
from bot.oracle.grammar.rules import keyword
from bot.oracle.mechanics.suspend import CouldBeCast


class PaidBy(Cost, frozen=True):
    seat: int
    amount: int

    def reduction(self, g: World, scope: Scope) -> str:
        return f"{{{self.amount}}}"

    async def pay(self, g: World, scope: Scope, chosen: list[int]) -> None:
        await Mana(f"{{{self.amount}}}").pay(g, Scope(self.seat, scope.source), [])

    def __str__(self) -> str:
        return f"{{{self.amount}}} from {mark(self.seat)}"


def _most_help(g: World, helper: int, play: Play) -> int:
    able = payment.most_mana(g, helper, payment.usable(g, helper, None))
    with g.as_cast(play.casting):
        scope = play.scope(g)
        scope.x = able  # as far as the helper could pay for it
        return min(able, total_cost.bills_for(g, scope, play.costs(g), None)[0].generic)


class AskForHelp(Effect, frozen=True):
    async def resolve(self, g: World, scope: Scope) -> bool:
        seat, card = scope.you, scope.source
        others, text = OPPONENTS.find(g, scope), "ask whom to help pay for it?"
        (helper,) = await choose(g, seat, others, 1, 1, "ask", "help", scope, text=text)
        show(g, [card], seat, to_all=True)
        most = _most_help(g, helper, Play("cast", seat, card))
        text = f"how much of it will you pay for {mark(seat)}?"
        amount = await choose_number(g, helper, text, 0, most, "assist", scope)
        offer = f"{mark(helper)} offers to pay {{{amount}}}."
        g.emit(Event("keyword", seat, card, word="assist", text=offer))
        way = Way("assist", extra=(PaidBy(helper, amount),))
        return amount > 0 and await cast_at_once(g, seat, card, way)

    def __str__(self) -> str:
        return "another player may pay some of its generic mana, and if they do you cast it"


_NOT_YET_ASKED = Compared(Tally(When("keyword", what=THIS, word="assist")), "==", ZERO)
_ASK = Activated(
    (), AskForHelp(), "hand", provided=AllHold((CouldBeCast(), _NOT_YET_ASKED)), special=True
)

keyword.means("assist", (Keyword("assist"), _ASK))
