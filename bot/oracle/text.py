"""From printed rules text to words."""

import re
from typing import Any

from bot.cards.card import Face
from bot.engine.characteristics.card_types import SUBTYPES
from bot.oracle.flavor_words import without_flavor

SELF = "~"
_TOKEN = re.compile(
    r"(?:\{[^{}]*\})+"  # a run of mana symbols
    r"|[+-]?(?:\d+|X|\*)/[+-]?(?:\d+|X|\*)"
    r"|and/or|\w+n't|'s\b|'re\b|'ve\b|\w+(?:-\w+)*|\S"
)
_REMINDER = re.compile(r" ?\([^()]*\)")
_TABLE_ROW = re.compile(r"\d+(?:[—–-]\d+|\+| or less)? \| ")
_ROLLS = re.compile(r"\brolls? ", re.I)
_QUOTED = re.compile(r'("[^"]*")')
_THIS = re.compile(
    r"\b[Tt]his (?:creature|artifact|enchantment|land|planeswalker|permanent|spell|card|token|"
    r"battle|emblem|Aura|Equipment|Vehicle|Saga|Class|Case|Siege|Spacecraft|Mount|Room|Planet|case)\b"
)
_TO_ITSELF = re.compile(
    r"(~|[Tt]his creature) (gets \S+ and )?(has|gains?) $|^As long as ~ is \w+, it gets [^.]* has $"
    r"|^(As long as ~ [^,]*, it has|If ~ was kicked[^,]*, it enters [^,]*with) $"
    r"|If ~ is an? \w+, it becomes [^.]* (with|and gains) $"
    r"|^Whenever ~ attacks, it gains $|^If ~ was kicked, it enters [^.]* and with $"
)
_LEGENDARY_TOKEN = re.compile(r"[Cc]reates? ([A-Z][\w' -]+), a legendary ")
_NAMED_TOKEN = re.compile(r"token named ([A-Z][\w' -]+)(?: with \"|\. It has )")
_ON_HIM = re.compile(r'(\b(?:enters with|has|had|control with) [^.,"]*counters? on) (?:him|her)\b')
_PUNCTUATION = str.maketrans({"’": "'", "“": '"', "”": '"', "−": "-"})


class Text:
    """One paragraph's words, and what the parser has found in them so far."""

    allows: frozenset[object] = frozenset()  # openings that count at any word of this kind of text

    def __init__(self, text: str) -> None:
        self.source = text
        matches = list(_TOKEN.finditer(text))
        self.spans = [match.span() for match in matches]
        self.written = [match[0] for match in matches]
        self.words = [word.lower() for word in self.written]
        self.vocabulary = frozenset(self.words)
        self.memo: dict[object, Any] = {}

    def between(self, start: int, end: int) -> str:
        return self.source[self.spans[start][0] : self.spans[end - 1][1]] if end > start else ""


def _continues(line: str, paragraph: str) -> bool:
    """A mode, a row of a table of die rolls, or the size beside a level symbol."""
    if _TABLE_ROW.match(line):
        return bool(_ROLLS.search(paragraph))
    return line.startswith("•") or (paragraph.startswith("LEVEL ") and "\n" not in paragraph)


def paragraphs(text: str) -> list[str]:
    """One for each ability, without reminder text. Modes stay with their heading."""
    found: list[str] = []
    for line in _REMINDER.sub("", text).split("\n"):
        if found and _continues(line, found[-1]):
            found[-1] += "\n" + line.strip()
        elif line.strip():
            found.append(line.strip())
    return found


def _names(face: Face) -> list[str]:
    """A legend's text may use its short name (CR 201.5c)."""
    names = [face.name]
    if "Legendary" in face.supertypes:
        names.append(re.split(r",| the | of ", face.name)[0])
        if len(words := face.name.split()) == 2:
            names.append(words[0])
    return [name for name in dict.fromkeys(names) if len(name) > 1 and name != "The"]


def _pattern(name: str, face: Face) -> re.Pattern[str]:
    """A name can also be a type, a verb, or part of a longer name: "a Basri planeswalker"."""
    not_a_type = (
        r"(?<!\ba )(?<!\ban )(?<!target )(?<!other )(?<!other attacking )"
        if name in SUBTYPES or name in face.subtypes
        else ""
    )
    follows = r"[\w-]| planeswalker| target| creature| token|'s [A-Z]"
    return re.compile(rf"(?<![\w-]){not_a_type}{re.escape(name)}(?!{follows})")


def normalized(paragraph: str, face: Face) -> str:
    """With `~` for the object itself, no flavor word, and old wording brought up to date."""
    text = paragraph.translate(_PUNCTUATION)
    # A token's name may hold the card's own, and is not the card.
    legends = _LEGENDARY_TOKEN.findall(text)
    text = _LEGENDARY_TOKEN.sub(lambda found: found[0].replace(found[1], "\0"), text)
    parts = _QUOTED.split(text)
    for name in _names(face):
        if name.translate(_PUNCTUATION) not in text:
            continue
        named = _pattern(name.translate(_PUNCTUATION), face)
        for place, part in enumerate(parts):
            # In an ability that it grants to others, a card's name is not the one that has it.
            grants = part.startswith('"') and not _TO_ITSELF.search(parts[place - 1])
            parts[place] = named.sub("¬" if grants else SELF, part)
            parts[place] = parts[place].replace("named ¬", f"named {face.name}")
    for name in (
        *legends,
        *_NAMED_TOKEN.findall(text),
    ):  # in a token's own text, its name is itself
        parts[1::2] = [quoted.replace(name, SELF) for quoted in parts[1::2]]
    text = _THIS.sub(SELF, "".join(parts))
    for name in legends:
        text = text.replace("\0", name, 1)
    text = without_flavor(_ON_HIM.sub(r"\1 it", text), face)
    text = re.sub(r"\bto (?:his|her) other types\b", "to its other types", text)
    text = re.sub(r"\buntil s?he leaves\b", f"until {SELF} leaves", text)
    text = re.sub(r"(~ deals [^.]* to) (?:him|her)self\b", r"\1 itself", text)
    text = re.sub(r"\b(enters?|entered) the battlefield\b", r"\1", text)
    text = re.sub(r"(\w)s' ", r"\1s 's ", text)
    # A closing quotation mark swallows the sentence's own stop or comma.
    text = text.replace(".'\"", ".'.\"")
    text = re.sub(r'\."(?=$|\n| [A-Z~])', '.".', text)
    return text.replace(',"', '.",').replace("converted mana cost", "mana value")
