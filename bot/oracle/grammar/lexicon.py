"""Single words: numbers, colours, types, symbols."""

import re
from typing import NamedTuple

from bot.cards.card import COLORS
from bot.engine.characteristics.card_types import CARD_TYPES, SUBTYPES, SUPERTYPES
from bot.engine.characteristics.predefined import KEYWORDS
from bot.engine.words.amounts import Times, X
from bot.engine.words.filters import StatName
from bot.engine.words.node import Amount, Num
from bot.oracle.marks import Subject
from bot.oracle.parser import Opening, Parser, Peek, Rule, Token, one_of
from bot.oracle.text import Text

NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen "
    "fourteen fifteen sixteen seventeen eighteen nineteen twenty"
).split()
_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh"]
_MANA = re.compile(r"(\{(\d{1,2}|[WUBRGCXS]|[WUBRGC2]/[WUBRG]|[WUBRG](/[WUBRG])?/P)\})+")
_IRREGULAR = {
    "Elf": "Elves", "Wolf": "Wolves", "Werewolf": "Werewolves", "Dwarf": "Dwarves",
    "Mouse": "Mice", "Ox": "Oxen", "Fungus": "Fungi", "Homunculus": "Homunculi",
    "Cyclops": "Cyclopes", "Pegasus": "Pegasi", "Hero": "Heroes",
}  # fmt: skip
_UNCHANGED = (
    "Merfolk Kithkin Moonfolk Treefolk Samurai Eldrazi Equipment Plains Fish Jellyfish "
    "Sheep Kor Myr Kavu Djinn Efreet Naga Vedalken Viashino Aetherborn Zubera Elk Aurochs "
    "Thalakos Soltari Spacecraft Spawn"
).split()


def plural(word: str) -> str:
    if word in _UNCHANGED:
        return word
    if re.search(r"[^aeiou]y$", word):
        return word[:-1] + "ies"
    return _IRREGULAR.get(word) or word + ("es" if re.search(r"(s|x|ch|sh)$", word) else "s")


_SINGULARS = {plural(word): word for word in sorted(SUBTYPES)}
_TYPE_SINGULARS = {plural(word).lower(): word for word in sorted(CARD_TYPES)}


def _number(word: str) -> int | None:
    if word.isascii() and word.isdigit() and len(word) < 4:
        return int(word)
    return NUMBER_WORDS.index(word.lower()) if word.lower() in NUMBER_WORDS else None


class Size(NamedTuple):
    power: Amount
    toughness: Amount


def _size(word: str, signed: bool) -> Size | None:
    sign = "[+-]" if signed else ""
    found = re.fullmatch(rf"({sign})(\d{{1,4}}|X)/({sign})(\d{{1,4}}|X)", word)
    if not found:
        return None

    def side(sign: str, digits: str) -> Amount:
        if digits != "X":
            return Num(int(sign + digits))
        return Times(Num(-1), X()) if sign == "-" else X()

    return Size(side(found[1], found[2]), side(found[3], found[4]))


def _among(words: frozenset[str]) -> Token[str]:
    return Token(lambda word: word.capitalize() if word.capitalize() in words else None)


number = Token(_number)
ordinal = one_of({word: place + 1 for place, word in enumerate(_ORDINALS)})
color = one_of({name: letter for letter, name in COLORS.items()})
supertype, card_type = _among(SUPERTYPES), _among(CARD_TYPES)
card_types = Token(lambda word: _TYPE_SINGULARS.get(word.lower()))
subtype: Rule[str] = one_of({"urza 's": "Urza's"})
subtype.include(Token(lambda word: word if word in SUBTYPES else None))
subtypes: Rule[str] = Rule()
subtypes.include(Token(_SINGULARS.get))
mana = Token(lambda word: word if _MANA.fullmatch(word) else None)
energy = Token(lambda word: word.count("{E}") if word and not word.replace("{E}", "") else None)
size = Token(lambda word: _size(word, signed=False))
bonus = Token(lambda word: _size(word, signed=True))
simple_keyword = one_of({word: word for word in KEYWORDS})
stat: Rule[StatName] = one_of(
    {"power": "power", "toughness": "toughness", "mana value": "mana_value"}
)

# These have rules of their own that the engine does not carry out.
_SPECIAL_COUNTERS = {"rad", "ticket", "decayed", "exalted", "hone"}
_NOT_COUNTERS = {
    *NUMBER_WORDS,
    *"a an the that those all of more additional each no another x".split(),
}
counter_kind: Rule[str] = Rule()
counter_kind.add("_", Token(lambda w: w if re.fullmatch(r"[+-]\d/[+-]\d", w) else None), str)
counter_kind.add(
    "_",
    Token(lambda w: w if re.fullmatch("[a-z]+", w) else None),
    lambda word: None if word in _SPECIAL_COUNTERS | _NOT_COUNTERS else word,
)
counter_kind.means("first strike", "first strike")
counter_kind.means("double strike", "double strike")

_ARTICLES = {*"~ a an all each another target up the that those it enchanted equipped any".split()}
starts_phrase = Peek(lambda text, at: True if {*text.words[at : at + 1]} & _ARTICLES else None)
no_article = Peek(lambda text, at: None if at and text.words[at - 1] in ("a", "an") else True)
# Verbs after "target player" end in s, and those after "you" or "may" do not.
_INFLECTED = re.compile(r".*[^s]s")
inflected = Peek(
    lambda text, at: True if _INFLECTED.fullmatch("".join(text.words[at : at + 1])) else None
)
bare = Peek(
    lambda text, at: None if _INFLECTED.fullmatch("".join(text.words[at : at + 1])) else True
)
possessive = one_of({word: Subject(word) for word in ("your", "their")})


def _only_itself(text: Text, at: int) -> bool | None:
    before = set(text.words[:at])
    return True if "~" in before and before.isdisjoint(("spell", "whenever", "another")) else None


# For facts that the engine knows only of the card itself, such as the mana spent on it.
itself = one_of({"~": True})
itself.add("_ it", Peek(_only_itself), bool)


class _Name(Parser[str]):
    """A card's or token's name: capitalised words, with the small ones that names have between."""

    _first = Token(lambda word: word[0].isupper() or None)

    def opening(self) -> Opening:
        return self._first.opening()

    def parse(self, text: Text, at: int) -> list[tuple[str, int]]:
        end = last = at
        while end < len(text.words):
            word = text.written[end]
            if word[0].isupper() or (word == "'s" and end > at):
                last = end + 1
            elif end == at or word not in ("of", "the", "to", ",", "l", "'"):
                break
            end += 1
        return [(text.between(at, last), last)] if last > at else []


name = _Name()


_QUOTE = Token({'"': True, "'": True}.get)


_QUOTES = ('"', "'")  # the second is for a quotation within a quotation


class _Quoted(Parser[str]):
    def opening(self) -> Opening:
        return _QUOTE.opening()

    def parse(self, text: Text, at: int) -> list[tuple[str, int]]:
        mark = text.words[at] if at < len(text.words) else ""
        if mark not in _QUOTES or mark not in text.words[at + 1 :]:
            return []
        end = text.words.index(mark, at + 1)
        inner = text.between(at + 1, end)
        return [(inner if inner.endswith(".") else inner + ".", end + 1)]


quoted = _Quoted()
