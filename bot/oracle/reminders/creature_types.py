"""Creature types that are newer than the bot. A set's own type lines and tokens tell of them."""

import re
from collections.abc import Callable, Iterable
from itertools import dropwhile

from bot.cards.card import Face
from bot.engine.characteristics.card_types import CREATURE_TYPES, is_new_type
from bot.engine.words.filters import Is, Not
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.adjectives import quality
from bot.oracle.parser import VOCABULARY, Opening, Parser
from bot.oracle.reminders.definitions import DEFINED_WORD, Definition, GlossedText
from bot.oracle.text import Text

KIND = "creature type"
_WORD = r"[A-Z][a-z]+"
_LENT = re.compile(rf"\(({_WORD}) is a creature type\.\)")
_OF_A_TOKEN = re.compile(rf"\b({_WORD}) (?:artifact |enchantment )?creature tokens?\b")


def _on_type_line(face: Face) -> Iterable[str]:
    """Creature types come last, after any that go with its other card types (CR 205.3b)."""
    if face.types == ("Creature",):
        return face.subtypes
    if "Creature" not in face.types:
        return ()
    return *dropwhile(lambda word: word not in CREATURE_TYPES, face.subtypes), *face.subtypes[-1:]


def told_by(face: Face) -> list[str]:
    """One that is also a word of the grammar could be misread, so it stays unknown."""
    words = (*_on_type_line(face), *_OF_A_TOKEN.findall(face.text), *_LENT.findall(face.text))
    new = (word for word in words if is_new_type(word) and re.fullmatch(_WORD, word))
    return [word for word in dict.fromkeys(new) if word.lower() not in VOCABULARY]


def _is_used(word: str, face: Face) -> bool:
    text = face.text if face.name == word else face.text.replace(face.name, "")
    return bool(re.search(rf"\b({word}|{lex.plural(word)})\b", text))


def definitions(face: Face) -> list[Definition]:
    return [Definition(KIND, word, "") for word in told_by(face) if _is_used(word, face)]


def reminders(face: Face, words: Iterable[str]) -> list[str]:
    """For those of a set's new types that the face speaks of, and does not itself tell of."""
    lacking = (word for word in words if _is_used(word, face) and word not in told_by(face))
    return [f"({word} is a creature type.)" for word in lacking]


class _NewType(Parser[str]):
    def __init__(self, form: Callable[[str], str]) -> None:
        self.form = form

    def opening(self) -> Opening:
        return DEFINED_WORD

    def parse(self, text: Text, at: int) -> list[tuple[str, int]]:
        known = text.glossary if isinstance(text, GlossedText) else ()
        words = (one.term for one in known if one.kind == KIND)
        return [(word, at + 1) for word in words if text.written[at : at + 1] == [self.form(word)]]


lex.subtype.include(_NewType(str))
lex.subtypes.include(_NewType(lex.plural))
quality.add("_", _NewType("non-{}".format), lambda word: Not(Is(word)))
