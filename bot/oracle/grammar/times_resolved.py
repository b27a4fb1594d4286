"""How many times an ability has resolved this turn."""

from bot.engine.effects.control import If
from bot.engine.words.amounts import TimesResolved
from bot.engine.words.conditions import Compared
from bot.engine.words.node import Num
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import measure
from bot.oracle.grammar.conditions import simple
from bot.oracle.grammar.rules import sentence
from bot.oracle.grammar.sentences import full, later
from bot.oracle.parser import Peek, Span

simple.add(
    "this is the _ time this ability has resolved this turn",
    lex.ordinal,
    lambda n: Compared(TimesResolved(), "==", Num(n)),
)

_resolutions = Peek(lambda text, at: "ability has resolved" in text.between(0, at) or None)
simple.add(
    "it 's the _ _ time",
    _resolutions,
    lex.ordinal,
    lambda _, n: Compared(TimesResolved(), "==", Num(n)),
)

measure.means("the number of times this ability has resolved this turn", TimesResolved())

sentence.add(
    "when this ability resolves for the _ time this turn , _",
    lex.ordinal,
    Span(full),
    lambda n, found: If(Compared(TimesResolved(), "==", Num(n)), later((), found)),
)
