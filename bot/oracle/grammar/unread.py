"""An effect that cannot be read still comes due, if its cost or trigger can be."""

from msgspec import structs

from bot.engine.effects.control import ByHand
from bot.engine.words.abilities import Activated
from bot.engine.words.effect import Ability, Cost
from bot.engine.words.node import Condition
from bot.oracle.grammar.abilities import (
    ability_word,
    chapters,
    home,
    loyal,
    loyalty,
    saga_chapters,
    triggered,
)
from bot.oracle.grammar.rules import (
    Triggers,
    condition,
    costs,
    trigger,
)
from bot.oracle.parser import Parser, Rule
from bot.oracle.text import Text


class _Rest(Parser[str]):
    def parse(self, text: Text, at: int) -> list[tuple[str, int]]:
        return [(text.between(at, len(text.words)), len(text.words))]


def _unread(paid: tuple[Cost, ...], words: str) -> tuple[Ability, ...]:
    zone = "graveyard" if "~ from your graveyard" in words else home(Activated(paid, ByHand()))
    return (Activated(paid, ByHand(), zone, sorcery_speed="only as a sorcery" in words),)


def _unread_trigger(on: Triggers, test: Condition | None, words: str) -> tuple[Ability, ...]:
    made = triggered(on, test, ByHand())
    if "~ from your graveyard" in words:
        made = structs.replace(made, zone="graveyard")
    return (made,)


rest = _Rest()
due: Rule[tuple[Ability, ...]] = Rule()
due.add("_ , _", trigger, rest, lambda on, words: _unread_trigger(on, None, words))
due.add("_ : _", costs, rest, _unread)
due.add("_ : _", loyalty, rest, lambda cost, _: (loyal(cost, ByHand()),))
due.add("_ — _", chapters, rest, lambda numbers, _: saga_chapters(numbers, ByHand()))
due.add("_ — _", ability_word, due, lambda _, found: found)
due_if: Rule[tuple[Ability, ...]] = Rule()
due_if.add("_ , if _ , _", trigger, condition, rest, _unread_trigger)
due_if.add("_ — _", ability_word, due_if, lambda _, found: found)
