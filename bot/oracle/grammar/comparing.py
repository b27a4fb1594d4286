"""The greater of two amounts, and how far one exceeds another."""

from bot.engine.state import Scope
from bot.engine.words.amounts import NotBelowZero, Plus, Times, X
from bot.engine.words.node import Amount, Num
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import measure
from bot.oracle.grammar.conditions import simple, within
from bot.oracle.grammar.rules import amount, bound, count
from bot.oracle.parser import Rule


class Greater(Amount, frozen=True):
    first: Amount
    second: Amount

    def value(self, g: World, scope: Scope) -> int:
        return max(self.first.value(g, scope), self.second.value(g, scope))

    def __str__(self) -> str:
        return f"(the greater of {self.first} and {self.second})"


_term: Rule[Amount] = Rule()
_term.include(measure, count)
amount.add("_ or _ , whichever is greater", _term, _term, Greater)
amount.add(
    "_ in excess of _", measure, measure, lambda a, b: NotBelowZero(Plus(a, Times(Num(-1), b)))
)
amount.add("_ minus x", lex.number, lambda n: NotBelowZero(Plus(Num(n), Times(Num(-1), X()))))

simple.add("_ plus _ is _", measure, measure, bound, lambda a, b, limit: within(Plus(a, b), limit))
