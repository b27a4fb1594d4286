"""Amplify (CR 702.38)."""

from bot.engine.effects.control import Seq
from bot.engine.effects.library import Show
from bot.engine.effects.permanents import PutCounters
from bot.engine.words.abilities import Keyword, Static
from bot.engine.words.amounts import Result
from bot.engine.words.filters import OwnedBy, Shares
from bot.engine.words.groups import Objects
from bot.engine.words.node import Num
from bot.engine.words.replacements import as_enters
from bot.engine.words.things import THIS, YOU, Chosen
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import times
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.shorthand import Abilities

_KIN = Chosen(Objects("hand", (OwnedBy(YOU), Shares("subtypes", THIS))), None, 0)


def _amplify(n: int) -> Abilities:
    grows = Seq((Show(_KIN, True, label=1), PutCounters("+1/+1", times(Num(n), Result(1)), THIS)))
    return Keyword("amplify"), Static((as_enters(grows),))


keyword.add("amplify _", lex.number, _amplify)
