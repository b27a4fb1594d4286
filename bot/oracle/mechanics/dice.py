"""Rolling dice, and tables of results (CR 706)."""

import re
from typing import Literal

from bot.engine.actions.operations import replaced_amount
from bot.engine.asking import choose_word
from bot.engine.effects.control import If
from bot.engine.events import Event
from bot.engine.setup import MAX_AMOUNT
from bot.engine.state import Scope
from bot.engine.words.amounts import EventAmount, Plus, Times
from bot.engine.words.conditions import Compared
from bot.engine.words.effect import Effect
from bot.engine.words.node import ONE, ZERO, AllHold, Amount, Condition, Num, Site, listed, phrase
from bot.engine.words.replacements import Replace, Resize, Would
from bot.engine.words.things import YOU
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import measure
from bot.oracle.grammar.rules import action, amount, effect, state
from bot.oracle.grammar.sentences import sentences
from bot.oracle.grammar.triggers import acts, by
from bot.oracle.joining import in_turn
from bot.oracle.parser import Rule, Token, one_of, sequence

_DICE = "dice"
_RESULT, _OTHER = -20, -21  # labels
Keep = Literal["sum", "highest", "choice"]


class Roll(Effect, frozen=True):
    sides: int
    dice: int = 1
    keep: Keep = "sum"
    plus: Amount = ZERO

    async def resolve(self, g: World, scope: Scope) -> bool:
        seat = scope.you
        count = min(await replaced_amount(g, "roll", seat, self.dice, _DICE), MAX_AMOUNT)
        random = g.random("die", seat)
        rolled = [random.randint(1, self.sides) for _ in range(count)]
        kept = sorted(rolled)[-self.dice :]  # an added die comes with "ignore the lowest roll"
        natural = max(kept) if self.keep == "highest" else sum(kept)
        plus = self.plus.value(g, scope)
        text = phrase(f"rolls {listed(rolled)} on a d{self.sides}", plus and f"({plus:+})")
        g.emit(Event("roll", seat, amount=natural, word=_DICE, text=text))
        if self.keep == "choice":
            words = {str(number): str(number) for number in reversed(kept)}
            natural = int(await choose_word(g, seat, "use which result?", words, "option", scope))
            scope.numbers[_OTHER] = sum(kept) - natural
        scope.numbers[_RESULT] = natural + plus
        return True

    def __str__(self) -> str:
        keep = {"sum": "", "highest": "and keep the highest", "choice": "and choose one result"}
        return phrase(
            f"you roll {self.dice} d{self.sides}",
            keep[self.keep],
            self.plus != ZERO and f"plus {self.plus}",
        )


class Rolled(Amount, frozen=True):
    other: bool = False

    def value(self, g: World, scope: Scope) -> int:
        return scope.numbers.get(_OTHER if self.other else _RESULT, 0)

    def works_in(self, site: Site) -> bool:
        return sum(isinstance(part, Roll) for part in site.parts) == 1

    def __str__(self) -> str:
        return "the other result" if self.other else "the result"


_SIDED = {"four": 4, "six": 6, "eight": 8, "ten": 10, "twelve": 12, "twenty": 20}
die: Rule[int] = Rule()
die.include(Token(lambda word: int(word[1:]) if re.fullmatch(r"d[1-9]\d{0,2}", word) else None))
die.include(one_of({f"{word}-sided die|dice": sides for word, sides in _SIDED.items()}))

action.add("roll a _", die, Roll)
action.add("roll a _ and add _", die, amount, lambda sides, n: Roll(sides, plus=n))
action.add("roll a _ and subtract _", die, amount, lambda s, n: Roll(s, plus=Times(Num(-1), n)))
action.add("roll two _ and ignore the lower roll", die, lambda sides: Roll(sides, 2, "highest"))
action.add("roll two _ and choose one result", die, lambda sides: Roll(sides, 2, "choice"))
measure.means("the|that result", Rolled())
measure.means("the other result", Rolled(other=True))
acts.means("roll(s) one or more dice", by("roll", word=_DICE))
state.means(
    "if you would roll one or more dice , instead roll that many dice plus one "
    "and ignore the lowest roll",
    (Replace(Would("roll", who=YOU, word=_DICE), Resize(Plus(EventAmount(), ONE))),),
)


def _between(least: int, most: int) -> Condition:
    return AllHold((Compared(Rolled(), ">=", Num(least)), Compared(Rolled(), "<=", Num(most))))


results: Rule[Condition] = Rule()
results.add("_", lex.number, lambda n: Compared(Rolled(), "==", Num(n)))
results.add("_ —|– _", lex.number, lex.number, _between)
results.add("_ +", lex.number, lambda n: Compared(Rolled(), ">=", Num(n)))
results.add("_ or less", lex.number, lambda n: Compared(Rolled(), "<=", Num(n)))
results.add(
    "_",
    Token(lambda word: re.fullmatch(r"(\d{1,3})-(\d{1,3})", word)),
    lambda span: _between(int(span[1]), int(span[2])),
)
row: Rule[Effect] = Rule()
row.add("_ _ _", results, Token({"|": True}.get), sentences, lambda test, _, what: If(test, what))
effect.add("_ _", sentences, sequence(row), lambda first, rows: in_turn((first, *rows)))
