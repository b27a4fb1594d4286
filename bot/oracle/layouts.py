"""What a mechanic can say about a whole text box: its headings, and rules that have no text."""

import re
from collections.abc import Callable
from typing import NamedTuple

from bot.cards.card import Face
from bot.engine.effects.control import ByHand
from bot.engine.words.abilities import Reminder, Spell
from bot.engine.words.effect import Ability
from bot.engine.words.node import Condition


class Line(NamedTuple):
    """One printed ability."""

    text: str
    abilities: tuple[Ability, ...]
    manual: bool = False
    from_reminder: bool = False  # a word of it is known only from reminder text

    def by_hand(self) -> "Line":
        if self.manual:
            return self
        is_spell = any(isinstance(one, Spell) for one in self.abilities)
        return Line(self.text, (Spell(ByHand()) if is_spell else Reminder(),), manual=True)


class Heading(NamedTuple):
    """Words at the start of a paragraph, under which the abilities count only at times."""

    condition: Condition  # as for a `Section`
    runs_on: bool = True  # it covers the paragraphs after its own, as far as the next heading
    inside: tuple[Ability, ...] = ()  # what the heading itself gives while it counts
    always: tuple[Ability, ...] = ()


ReadHeading = Callable[[re.Match[str], Face], Heading | None]
FaceRule = Callable[[Face, list[Line]], list[Line]]

_HEADINGS: list[tuple[re.Pattern[str], ReadHeading]] = []
FACE_RULES: list[FaceRule] = []


def heading(pattern: str) -> Callable[[ReadHeading], ReadHeading]:
    def add(read: ReadHeading) -> ReadHeading:
        _HEADINGS.append((re.compile(pattern), read))
        return read

    return add


def face_rule(rule: FaceRule) -> FaceRule:
    """It is given each face with its lines, and gives them back, with its own where it has any."""
    FACE_RULES.append(rule)
    return rule


def split_heading(paragraph: str, face: Face) -> tuple[Heading | None, str]:
    """Its heading, and the rest of it."""
    for pattern, read in _HEADINGS:
        if (match := pattern.match(paragraph)) and (found := read(match, face)):
            return found, paragraph[match.end() :]
    return None, paragraph
