"""Colours, types and abilities that a player chooses as an effect happens."""

import re

from bot.cards.card import BASIC_LANDS, COLORS
from bot.engine.asking import choose_word
from bot.engine.characteristics.card_types import CARD_TYPES, LAND_TYPES
from bot.engine.characteristics.designations import Track
from bot.engine.characteristics.predefined import KEYWORDS
from bot.engine.effects.choices import ChooseWord
from bot.engine.effects.control import May, OneOf, Seq
from bot.engine.effects.lasting import Apply
from bot.engine.events import mark
from bot.engine.state import Change, Scope, Until
from bot.engine.words.abilities import Keyword
from bot.engine.words.effect import Ability, Effect
from bot.engine.words.filters import Colored, Is, Not, OfChosen
from bot.engine.words.groups import Objects
from bot.engine.words.node import Filter, holds_a, listed
from bot.engine.words.targets import Target
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.clauses import shape
from bot.oracle.grammar.keywords import protection
from bot.oracle.grammar.rules import (
    Parts,
    action,
    deed,
    duration,
    granted,
    keyword,
    objects,
    sentence,
    trait,
)
from bot.oracle.grammar.sentences import body, plain
from bot.oracle.grammar.suffixes import suffix
from bot.oracle.grammar.traits import IS, colors, extra, gains, modify, one_granted
from bot.oracle.joining import in_turn
from bot.oracle.marks import about, swapped
from bot.oracle.parser import Maybe, Peek, Rule, Span, one_of, series
from bot.oracle.text import Text


def _said_before(pattern: str) -> Peek[bool]:
    return Peek(lambda text, at: True if re.search(pattern, text.between(0, at)) else None)


class ByChoice(Effect, frozen=True):
    """The option that goes with the word that was chosen."""

    words: tuple[str, ...]
    options: tuple[Effect, ...]

    async def resolve(self, g: World, scope: Scope) -> bool:
        chosen = scope.chosen or g.obj(scope.source).chosen
        return chosen in self.words and await self.options[self.words.index(chosen)].resolve(
            g, scope
        )

    def __str__(self) -> str:
        first = COLORS.get(self.words[0], self.words[0])
        return f"if {first} was chosen, [{self.options[0]}], and likewise for the others"


def _by_choice(abilities: dict[str, tuple[Ability, ...]], until: Until) -> Effect:
    return ByChoice(tuple(abilities), tuple(Apply(gains(one), until) for one in abilities.values()))


def _protected(until: Until) -> Effect:
    return _by_choice({c: protection(((Colored(c), name),)) for c, name in COLORS.items()}, until)


def walks(snow: bool | None, until: Until) -> Effect:
    """With landwalk of the chosen type."""
    words = {kind: f"{'snow ' * bool(snow)}{kind.lower()}walk" for kind in sorted(LAND_TYPES)}
    read = {kind: keyword.whole(Text(text)) for kind, text in words.items()}
    return _by_choice({kind: found[0] for kind, found in read.items() if found}, until)


deed.add("[also] gain(s) protection from the chosen color _", duration, _protected)
deed.add("gain(s) _ landwalk of the chosen type _", Maybe(one_of({"snow": True})), duration, walks)


def _protected_from_a_type(until: Until) -> Effect:
    kinds = sorted(CARD_TYPES - {"Tribal"})
    abilities = (
        protection(((Objects(None, (Is(kind),)), f"{kind.lower()}s".replace("ys", "ies")),))
        for kind in kinds
    )
    return OneOf(tuple(Apply(gains(one), until) for one in abilities), labels=tuple(kinds))


deed.add("gain(s) protection from the card type of your choice _", duration, _protected_from_a_type)


# One of several abilities or shapes


def _one_ability(found: tuple[tuple[tuple[Ability, ...], str], ...], until: Until | None) -> Effect:
    options = tuple(Apply(gains(abilities), until or "forever") for abilities, _ in found)
    return OneOf(options, labels=tuple(words for _, words in found))


_abilities = series(Span(one_granted), "or")
deed.add("gain(s) _ _", _abilities, Maybe(duration), _one_ability)
deed.add(
    "gain(s) your choice of _ _",
    _abilities,
    Maybe(duration),
    lambda found, until: (
        None if all(words in KEYWORDS for _, words in found) else _one_ability(found, until)
    ),
)
sentence.add(
    "choose _ . _ gain(s) that ability _",
    _abilities,
    objects,
    duration,
    lambda found, it, until: about(_one_ability(found, until), it),
)
deed.add(
    "lose(s) [your choice of] _ _",
    series(lex.simple_keyword, "or"),
    duration,
    lambda words, until: OneOf(
        tuple(Apply(modify(Change(lose=(word,))), until) for word in words), labels=words
    ),
)
_a_shape: Rule[tuple[Parts, str]] = Rule()
_a_shape.add("_", Span(shape), lambda it: it if it[1].startswith(("a ", "an ")) else None)
deed.add(
    "become(s) _ _",
    series(_a_shape, "or"),
    duration,
    lambda shapes, until: OneOf(
        tuple(Apply(parts, until) for parts, _ in shapes),
        labels=tuple(words for _, words in shapes),
    ),
)


# Colours and types


class ChooseColors(Effect, frozen=True):
    async def resolve(self, g: World, scope: Scope) -> bool:
        picked: list[str] = []
        while len(picked) < len(COLORS) and "" not in picked:
            words = {"": "No more"} if picked else {}
            words |= {c: name.capitalize() for c, name in COLORS.items() if c not in picked}
            text = "choose another color?" if picked else "choose a color."
            purpose = "option" if picked else "color"
            picked.append(await choose_word(g, scope.you, text, words, purpose, scope, insist=True))
        scope.chosen = "".join(color for color in COLORS if color in picked)
        g.say(f"{mark(scope.you)} chooses {listed(COLORS[c] for c in scope.chosen)}.", scope.you)
        return True

    def __str__(self) -> str:
        return "you choose one or more colors"


class ChooseBut(ChooseWord, frozen=True):
    but: str = ""

    def _words(self, g: World, seat: int) -> dict[str, str]:
        return {word: name for word, name in super()._words(g, seat).items() if word != self.but}

    def __str__(self) -> str:
        return f"{super().__str__()} other than {self.but}"


def _after(choosing: Effect, parts: Parts, until: Until | None) -> Effect:
    return Seq((choosing, Apply(parts, until or "forever")))


deed.add(
    "become(s) the color or colors of your choice _",
    Maybe(duration),
    lambda until: _after(ChooseColors(), modify(chosen="color"), until),
)
deed.add(
    "become(s) the creature type of your choice in addition to its other types _",
    Maybe(duration),
    lambda until: _after(ChooseWord("creature type"), modify(chosen="add type"), until),
)
action.add(
    "choose a creature type other than _", lex.subtype, lambda but: ChooseBut("creature type", but)
)
trait.add(
    "become(s) that type _",
    _said_before(r"[Cc]hoose a (creature|basic land) type"),
    lambda _: modify(chosen="set type"),
)
suffix.means("that aren't|isn't of the chosen type", Not(OfChosen(type_only=True)))


class _OfYourChoice(Filter, frozen=True):
    """It has no meaning until its sentence has been given the choice to make first."""

    choosing: ChooseWord


def _choosing_first(what: Effect) -> Effect | None:
    found = {part for part in what.walk() if isinstance(part, _OfYourChoice)}
    if len(found) != 1 or holds_a(what, (Target, May)):
        return None
    marker = found.pop()
    return in_turn((marker.choosing, swapped(what, marker, OfChosen())))


suffix.means("of the color of your choice", _OfYourChoice(ChooseWord("color")))
suffix.means("of the creature type of your choice", _OfYourChoice(ChooseWord("creature type")))
body.add("_", plain, _choosing_first)


# Two types, one after the other

_LAND_TYPES = sorted(LAND_TYPES)
_FIRST_TYPE = Track("first chosen type")
_FIRST = -61  # its label


class NoteFirstType(Effect, frozen=True):
    async def resolve(self, g: World, scope: Scope) -> bool:
        scope.numbers[_FIRST] = _LAND_TYPES.index(scope.chosen)
        if scope.source in g.entering:
            _FIRST_TYPE.set(g, scope.source, scope.numbers[_FIRST])
        return True

    def __str__(self) -> str:
        return "that is the first chosen type"


class OfFirstType(Filter, frozen=True):
    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        noted = _FIRST_TYPE.of(g, scope.source) if _FIRST_TYPE.on(g, scope.source) else None
        place = scope.numbers.get(_FIRST, noted)
        return place is not None and _LAND_TYPES[place] in g.traits(thing).subtypes

    def __str__(self) -> str:
        return "of the first chosen type"


class ChooseLandType(ChooseWord, frozen=True):
    def _words(self, g: World, seat: int) -> dict[str, str]:
        return {kind: kind for kind in (*BASIC_LANDS, *_LAND_TYPES)}


_BASIC = ChooseWord("basic land type")
action.means(
    "choose a land type and a basic land type",
    Seq((ChooseLandType("type"), NoteFirstType(), _BASIC)),
)
action.means("choose two basic land types", Seq((_BASIC, NoteFirstType(), _BASIC)))
suffix.means("of the first chosen type", OfFirstType())
trait.means(f"{IS} the second chosen type", modify(chosen="set type"))
trait.means(f"{IS} snow", modify(Change(add_supertypes=("Snow",))))
trait.means("gain(s) all basic land types", modify(Change(add_subtypes=tuple(BASIC_LANDS))))
trait.add(
    f"{IS} _ in addition to its|their other colors",
    colors,
    lambda c: modify(Change(add_colors=c)) if c else None,
)
extra.means("with all creature types", modify(Change(gain=("changeling",))))
extra.add("with _ and all creature types", granted, lambda it: gains((*it, Keyword("changeling"))))
