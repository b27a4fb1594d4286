"""States that a new mechanic gives: "if it isn't renowned, … it becomes renowned"."""

import re

from bot.engine.characteristics.designations import DECLARED, Designation
from bot.engine.effects.permanents import Designate
from bot.engine.events import Event
from bot.engine.state import Scope
from bot.engine.words.effect import Effect
from bot.engine.words.filters import Status
from bot.engine.words.node import Filter, Things
from bot.engine.world import World
from bot.oracle.grammar.rules import deed, described
from bot.oracle.grammar.triggers import does, when
from bot.oracle.marks import SUBJECT
from bot.oracle.parser import VOCABULARY, Opening, Parser
from bot.oracle.reminders.definitions import DEFINED_WORD, GlossedText
from bot.oracle.text import Text


class Mark(Effect, frozen=True):
    what: Things
    word: str

    async def resolve(self, g: World, scope: Scope) -> bool:
        things = [thing for thing in self.what.present(g, scope) if g.on_battlefield(thing)]
        fresh = [thing for thing in things if not Marked(self.word).matches(g, thing, scope)]
        for thing in fresh:
            _MARKED.give(g, thing)
            g.obj(thing).marks.append(_MARK + self.word)
            text = f"{g.name(thing)} becomes {self.word}."
            g.emit(Event("keyword", g.controller(thing), thing, word=self.word, text=text))
        return bool(fresh)

    def __str__(self) -> str:
        return f"{self.what} becomes {self.word}"


class Marked(Filter, frozen=True):
    word: str

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        return _MARK + self.word in g.obj(thing).marks

    def __str__(self) -> str:
        return self.word


def _marks(g: World, thing: int) -> str:
    marks = (mark for mark in g.obj(thing).marks if mark.startswith(_MARK))
    return ", ".join(mark.removeprefix(_MARK).capitalize() for mark in marks)


_MARK = "has become "
_MARKED = Designation("has a new state", _marks)


class _State(Parser[str]):
    """A word that a reminder both tests for and confers, so that it means nothing more."""

    def opening(self) -> Opening:
        return DEFINED_WORD

    def parse(self, text: Text, at: int) -> list[tuple[str, int]]:
        known = text.glossary if isinstance(text, GlossedText) else ()
        word = "".join(text.words[at : at + 1])
        told = any(
            re.search(rf"isn't {re.escape(word)}\b.* becomes {re.escape(word)}\.", one.text)
            for one in known
        )
        return [(word, at + 1)] if told and (word in DECLARED or word not in VOCABULARY) else []


deed.add(
    "becomes _", _State(), lambda word: (Designate if word in DECLARED else Mark)(SUBJECT, word)
)
described.add("_", _State(), lambda word: Status(word) if word in DECLARED else Marked(word))
does.add("becomes _", _State(), lambda word: when("keyword", word=word))
