"""An effect that cannot be read still comes due, if its cost or trigger can be."""

import re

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
from bot.oracle.grammar.gaps import opens_a_clause
from bot.oracle.grammar.rules import (
    Triggers,
    condition,
    costs,
    trigger,
)
from bot.oracle.parser import Parser, Rule
from bot.oracle.text import Text

# After "whenever you cast a spell with mana value 4", the comma may not end the trigger.
_MORE_OF_A_LIST = re.compile(r"(?:[^ ]+(?: [^ ]+){0,2}, )*(?:or|and|and/or) ").match


class Unread(ByHand, frozen=True):
    """An effect whose words begin at `start`. `oracle.manual` cuts them into steps."""

    start: int
    words: str


class _Rest(Parser[Unread]):
    def parse(self, text: Text, at: int) -> list[tuple[Unread, int]]:
        words = text.between(at, len(text.words))
        listed = _MORE_OF_A_LIST(words) and not opens_a_clause(text.words[at])
        return [] if listed else [(Unread(at, words), len(text.words))]


def _unread(paid: tuple[Cost, ...], what: Unread) -> tuple[Ability, ...]:
    zone = "graveyard" if "~ from your graveyard" in what.words else home(Activated(paid, what))
    return (Activated(paid, what, zone, sorcery_speed="only as a sorcery" in what.words),)


def _unread_trigger(on: Triggers, test: Condition | None, what: Unread) -> tuple[Ability, ...]:
    made = triggered(on, test, what)
    if "~ from your graveyard" in what.words:
        made = structs.replace(made, zone="graveyard")
    return (made,)


rest = _Rest()
due: Rule[tuple[Ability, ...]] = Rule()
due.add("_ , _", trigger, rest, lambda on, what: _unread_trigger(on, None, what))
due.add("_ : _", costs, rest, _unread)
due.add("_ : _", loyalty, rest, lambda cost, what: (loyal(cost, what),))
due.add("_ — _", chapters, rest, saga_chapters)
due.add("_ — _", ability_word, due, lambda _, found: found)
due_if: Rule[tuple[Ability, ...]] = Rule()
due_if.add("_ , if _ , _", trigger, condition, rest, _unread_trigger)
due_if.add("_ — _", ability_word, due_if, lambda _, found: found)
