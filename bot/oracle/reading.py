"""What the bot made of a card, for people to read."""

import re
from typing import NamedTuple

from bot.cards.card import Card
from bot.oracle.compiler import card_lines
from bot.oracle.layouts import Line
from bot.oracle.plain_words import without_labels, without_notation

_POLISH = (
    (r"(?<!of )(?<!by )(?<!to )\byou (search|do)es\b", r"you \1"),
    (r"(?<!of )(?<!by )(?<!to )\byou (scr|cop)ies\b", r"you \1y"),
    (r"(?<!of )(?<!by )(?<!to )\byou (?!is\b|has\b|less\b|unless\b)([a-z]+[^s ])s\b", r"you \1"),
    (r"target player or \(creature or planeswalker or battle\) permanent", "any target"),
    (r" \(#-\d+\)", ""),
    (r"\(the amount of #-4\) is at least 1", "you searched your library"),
    (r"#-2\b", "what its additional cost spent"),
    (r"\(the amount of #-\d+\)", "that much"),
    (r"#-\d+", "those"),
    (r"\bnon-tapped\b", "untapped"),
    (r"\bnot with\b", "without"),
    (r"\b(is|are) with\b", "has"),
    (r"\bunder the control of you\b", "under your control"),
    (r"\bthe ([a-z ]+) step of you\b", r"your \1 step"),
    (r"\bthe turn belongs to you\b", "it is your turn"),
    (r"\bnot controlled by you\b", "you don't control"),
    (r"(?<!is )\bcontrolled by you\b", "you control"),
    (r"\bin a hand owned by that one\b", "in their hand"),
    (r"\bchoose (\d) to \1 of\b", r"choose \1 of"),
    (r"\byou may choose that \[you ", "you may ["),
    (r"\byou may choose that \[(?=move|destroy|put|tap|untap|remove|attach)", "you may ["),
    (r"\bthe (library|life total) of you\b", r"your \1"),
    (r"\bin a (\w+) owned by you\b", r"in your \1"),
    (r"\b(you |you may \[)search their\b", r"\1search your"),
    (r"\b(do|does) (scry|surveil)\b", r"\2"),
    (r"\ba (?=[aeiouAEIOU])", "an "),
    (r"(?<![\w/+-])1 ((?:\S+ ){0,3}?(?:card|token|counter))\(s\)", r"1 \1"),
    (r"\(s\)", "s"),
)


class Reading(NamedTuple):
    text: str  # as printed
    reading: str  # empty if it is manual


def manual_abilities(card: Card) -> tuple[str, ...]:
    return tuple(line.text for line in card_lines(card) if line.manual)


def readings(card: Card) -> list[Reading]:
    """Each is made from the compiled form alone, so it shows what will really happen."""
    return [Reading(line.text, "" if line.manual else _in_words(line)) for line in card_lines(card)]


def _in_words(line: Line) -> str:
    """The nodes' own readings, with the rough edges of joining them taken off."""
    parts = (without_labels(str(ability), ability) for ability in line.abilities)
    words = "; ".join(parts) or "no effect"
    for pattern, better in _POLISH:
        words = re.sub(pattern, better, words)
    words = without_notation(words)
    source = " (New to me, so read from its reminder text.)" if line.from_reminder else ""
    return f"{words[0].upper()}{words[1:]}.{source}"
