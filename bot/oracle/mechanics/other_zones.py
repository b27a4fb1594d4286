"""What is said of cards off the battlefield: that they are there, and what they gain there."""

from typing import ClassVar

from bot.engine.actions.operations import show
from bot.engine.effects.cards import Draw
from bot.engine.effects.lasting import Apply
from bot.engine.state import Scope
from bot.engine.words.abilities import Enchant
from bot.engine.words.casting import Permit
from bot.engine.words.conditions import StillIn
from bot.engine.words.effect import Ability
from bot.engine.words.node import ONE
from bot.engine.words.ways import PLAY
from bot.engine.world import World
from bot.oracle.grammar.cards import cards
from bot.oracle.grammar.conditions import simple
from bot.oracle.grammar.rules import Parts, action, clause, keyword, objects, trait
from bot.oracle.grammar.traits import gains
from bot.oracle.marks import SUBJECT, Pronoun, after, here

simple.add("_ is|'s exiled", objects, lambda it: StillIn(it, "exile"))
simple.add("_ is|'s in exile", objects, lambda it: StillIn(it, "exile"))
simple.add("_ is in the command zone", objects, lambda it: StillIn(it, "command"))


def _for_a_card(found: tuple[Ability, ...]) -> Parts | None:
    """Any keyword, such as flashback. `Modify` refuses what would not be found where it lands."""
    return None if any(isinstance(one, Enchant) for one in found) else gains(found)


trait.add("gain(s)|has|have _", keyword, _for_a_card)


class DrawRevealed(Draw, frozen=True):
    makes: ClassVar = ("card",)

    @property
    def makes_several(self) -> bool:
        return self.amount != ONE

    async def resolve(self, g: World, scope: Scope) -> bool:
        await super().resolve(g, scope)
        for card in scope.named[self.label]:
            show(g, [card], g.obj(card).owner, to_all=True)
        return True

    def __str__(self) -> str:
        return f"{super().__str__()}, revealed"


action.add(
    "draw(s) _ and reveal(s) it|them _", cards, after, lambda n, at: DrawRevealed(SUBJECT, n, at)
)
# With no duration, and no way to play several at once, this lasts while they stay where they are.
clause.add("you may play _ them", here, lambda at: Apply((Permit(Pronoun(at, "them"), PLAY),)))
