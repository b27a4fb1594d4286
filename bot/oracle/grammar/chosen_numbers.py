"""Numbers that a player chooses."""

from bot.engine.asking import choose_number, choose_word
from bot.engine.characteristics.designations import Track
from bot.engine.events import mark
from bot.engine.state import Scope
from bot.engine.words.amounts import Plus, Times
from bot.engine.words.effect import Effect
from bot.engine.words.node import Amount, Filter, Num, Site
from bot.engine.words.statics import Modify
from bot.engine.words.things import THIS
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import measure
from bot.oracle.grammar.rules import action, state
from bot.oracle.grammar.suffixes import suffix

_CHOSEN_NUMBER = Track("chosen number", "Chose {}")
_NUMBER = -62  # its label
_ANY_NUMBER = 99


class ChooseNumber(Effect, frozen=True):
    least: int = 0
    most: int = _ANY_NUMBER
    usual: int | None = None  # for a player who does not answer, if not the least

    async def resolve(self, g: World, scope: Scope) -> bool:
        number = await choose_number(
            g, scope.you, "choose a number.", self.least, self.most, "number", scope, self.usual
        )
        _note(g, scope, number, str(number))
        return True

    def __str__(self) -> str:
        return f"you choose a number from {self.least} to {self.most}"


class ChooseParity(Effect, frozen=True):
    async def resolve(self, g: World, scope: Scope) -> bool:
        words = {"odd": "Odd", "even": "Even"}
        word = await choose_word(g, scope.you, "choose odd or even.", words, "option", scope)
        _note(g, scope, int(word == "odd"), word)
        return True

    def __str__(self) -> str:
        return "you choose odd (1) or even (0)"


def _note(g: World, scope: Scope, number: int, words: str) -> None:
    scope.numbers[_NUMBER] = number
    if g.on_battlefield(scope.source):
        _CHOSEN_NUMBER.set(g, scope.source, number)
    g.say(f"{mark(scope.you)} chooses {words}.", scope.you)


class ChosenNumber(Amount, frozen=True):
    def value(self, g: World, scope: Scope) -> int:
        return scope.numbers.get(_NUMBER, _CHOSEN_NUMBER.of(g, scope.source))

    def __str__(self) -> str:
        return "the chosen number"


class OfChosenParity(Filter, frozen=True):
    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        return g.traits(thing).mana_value % 2 == ChosenNumber().value(g, scope)

    def __str__(self) -> str:
        return "with a mana value that is odd or even, as chosen"


class OfParity(Filter, frozen=True):
    odd: bool

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        return g.traits(thing).mana_value % 2 == self.odd

    def works_in(self, site: Site) -> bool:
        """What can't be cast is judged before X is chosen, and X can change this."""
        return not any(getattr(part, "name", "") == "can't cast" for part in site.parts)

    def __str__(self) -> str:
        return f"with an {'odd' if self.odd else 'even'} mana value"


for _word in ("odd", "even"):
    suffix.means(f"with [an] {_word} mana value(s)", OfParity(_word == "odd"))
action.means("choose a number", ChooseNumber())
action.add("choose a number between _ and _", lex.number, lex.number, ChooseNumber)
action.means("choose odd or even", ChooseParity())
measure.means("the [last] chosen number", ChosenNumber())
suffix.means("with mana value of the chosen quality", OfChosenParity())
state.add(
    "~ 's power is equal to _ and its toughness is equal to _ minus that number",
    measure,
    lex.number,
    lambda n, total: (
        Modify(
            THIS, base_power=n, base_toughness=Plus(Num(total), Times(Num(-1), n)), defining=True
        ),
    ),
)
