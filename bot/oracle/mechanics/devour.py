"""Devour (CR 702.82)."""

from bot.engine.characteristics.designations import Track
from bot.engine.effects.cards import Sacrifice
from bot.engine.effects.control import May, Seq
from bot.engine.effects.permanents import PutCounters
from bot.engine.state import Scope
from bot.engine.words.abilities import Keyword, Static
from bot.engine.words.amounts import Result
from bot.engine.words.conditions import Compared
from bot.engine.words.effect import Effect
from bot.engine.words.filters import Is, Not, Same
from bot.engine.words.groups import Objects
from bot.engine.words.node import ONE, Amount, Num
from bot.engine.words.replacements import as_enters
from bot.engine.words.things import THIS, YOU, Chosen
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import counted, times
from bot.oracle.grammar.rules import condition, keyword
from bot.oracle.grammar.shorthand import Abilities
from bot.oracle.parser import Maybe, Rule

_MEAL = Track("devoured")


class NoteMeal(Effect, frozen=True):
    size: Amount

    async def resolve(self, g: World, scope: Scope) -> bool:
        _MEAL.set(g, scope.source, self.size.value(g, scope))
        return True

    def __str__(self) -> str:
        return f"it has devoured {self.size}"


class Devoured(Amount, frozen=True):
    def value(self, g: World, scope: Scope) -> int:
        return _MEAL.of(g, scope.source)

    def __str__(self) -> str:
        return "(how many this devoured)"


def _devour(kind: str | None, each: Amount) -> Abilities:
    food = Objects("battlefield", (Is(kind or "Creature"), Not(Same(THIS))))
    eats = May(Sacrifice(YOU, Chosen(food, None, 0), 1), question="sacrifice some, to devour them")
    grows = PutCounters("+1/+1", times(each, Result(1)), THIS)
    return Keyword("devour"), Static((as_enters(Seq((eats, grows, NoteMeal(Result(1))))),))


_kind: Rule[str] = Rule()
_kind.include(lex.card_type, lex.subtype)
keyword.add("devour _ _", Maybe(_kind), lex.number, lambda kind, n: _devour(kind, Num(n)))
keyword.means(
    "devour x , where x is the number of creatures devoured this way", _devour(None, Result(1))
)
counted.add("creature(s) _ devoured", lex.itself, lambda _: Devoured())
condition.add("_ devoured a creature", lex.itself, lambda _: Compared(Devoured(), ">=", ONE))
