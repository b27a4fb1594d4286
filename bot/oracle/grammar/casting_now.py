"""Casting a card while a spell or ability resolves (CR 608.2g)."""

from msgspec import structs

from bot.engine.effects.control import ForEach, If
from bot.engine.effects.playing import CastCopies, ExileUntil
from bot.engine.effects.spells import Cast
from bot.engine.words.conditions import StillIn
from bot.engine.words.effect import Effect
from bot.engine.words.filters import AllOf, Compare, OwnedBy
from bot.engine.words.groups import Among, Objects
from bot.engine.words.node import ONE, Filter, Group, Things
from bot.engine.words.targets import Target
from bot.engine.words.things import (
    CURRENT,
    OPPONENTS,
    THIS,
    Chosen,
    Each,
)
from bot.engine.words.ways import CAST, PLAY, Way
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.groups import CARD, zones_of
from bot.oracle.grammar.nouns import place
from bot.oracle.grammar.permissions import YOURS_EXILED
from bot.oracle.grammar.play_terms import on_terms, terms
from bot.oracle.grammar.references import Quantity, possessor, quantity
from bot.oracle.grammar.riders import does_not
from bot.oracle.grammar.rules import (
    Noun,
    action,
    bound,
    noun,
    objects,
    picked,
    singular,
)
from bot.oracle.grammar.statics import uncast
from bot.oracle.grammar.suffixes import last_suffix, suffix
from bot.oracle.marks import Pronoun, after, here, swapped
from bot.oracle.parser import Maybe, Peek, Rule
from bot.oracle.text import Text


def _is_now(text: Text, at: int) -> bool | None:
    """Whether nothing earlier in the sentence gives it a duration."""
    start = max((end for end in range(at) if text.words[end] == "."), default=0)
    return {"until", "long", "during"}.isdisjoint(text.words[start:at]) or None


now = Peek(_is_now)
after_place: Rule[Filter] = Rule()
after_place.include(suffix, last_suffix)


def _some_spells(
    at: int, how_many: Quantity, kind: Noun, where: Group, more: Filter | None
) -> Cast | None:
    spell = uncast(kind.group)
    if not isinstance(spell, Objects) or how_many.plural != kind.plural:
        return None
    parts = (*spell.parts, more) if more else spell.parts
    for word in AllOf(parts).walk():  # in "that shares a type with it", "it" is not this card
        if isinstance(word, Pronoun) and word.form == "it":
            parts = swapped(AllOf(parts), word, structs.replace(word, at=min(word.at, at))).parts
    what = Chosen(where, how_many.most, how_many.least, label=at)
    return Cast(what, only=AllOf(parts) if parts else None)


pile: Rule[Group] = Rule()
pile.add(
    "_",
    place,
    lambda it: (
        None
        if any(type(part) is Each for one in it.parts for part in one.children())
        or it.zone in ("battlefield", "library")
        else Among(it.among)
        if it.among
        else Objects(it.zone, it.parts)
    ),
)
pile.add("from among _ cards exiled this way", here, lambda at: Among(Pronoun(at, "made", "exile")))
pile.means("from among cards you own exiled with ~", YOURS_EXILED.group)
does_not.means("you don't cast that|it [card] [this way]", "you")
casting: Rule[Cast] = Rule()
casting.add("cast _", picked, lambda what: None if isinstance(what, Each) else Cast(what))
casting.add("play _", picked, lambda what: None if isinstance(what, Each) else Cast(what, PLAY))
casting.add("cast _ _ _ _ _", here, quantity, noun, pile, Maybe(after_place), _some_spells)
small_enough: Rule[Filter] = Rule()
small_enough.add("if that|the spell 's mana value is _", bound, lambda b: Compare("mana_value", *b))
small_enough.add("if it 's a|an _", singular, uncast)


def _now(_: bool, cast: Cast, more: tuple[Way, ...] | None, only: Filter | None) -> Effect | None:
    way = on_terms(cast.way, more)
    if not way or (only and cast.only) or _is_a_spell_already(cast.what):
        return None
    if way == PLAY and getattr(cast.what, "form", "") in ("them", "those"):
        return None  # with no time given, that is leave for as long as they stay where they are
    return structs.replace(cast, way=way, only=only or cast.only)


def _is_a_spell_already(what: Things) -> bool:
    return isinstance(what, Chosen | Target) and not zones_of(what.group).isdisjoint(
        ("stack", "battlefield")
    )


action.add(
    "_ cast ~ from your graveyard", now, lambda _: If(StillIn(THIS, "graveyard"), Cast(THIS))
)
action.add("_ _ _ _", now, casting, Maybe(terms), Maybe(small_enough), _now)
for template in (
    "copy _ . you may cast the copy|copies _",
    "copy _ . you may cast any number of the copies _",
    "copy _ . if you do , you may cast the copy _",
    "copy _ [,] and|then you may cast the copy _",
):
    action.add(
        template,
        objects,
        Maybe(terms),
        lambda what, more: (way := on_terms(CAST, more)) and CastCopies(what, way),
    )


def _exile_until(at: int, library: Things, wanted: Group, end: int) -> Effect | None:
    if not isinstance(wanted, Objects) or wanted.zone or CARD not in wanted.parts:
        return None
    return ExileUntil(wanted, library, at, end)


action.add(
    "exile(s) _ cards from the top of _ library until you|they exile a|an _ _",
    here,
    lex.possessive,
    singular,
    after,
    _exile_until,
)


def _from_each_graveyard(_: bool, at: int, kind: Group, more: tuple[Way, ...]) -> Effect | None:
    spell, way = uncast(kind), on_terms(CAST, more)
    if not isinstance(spell, Objects) or not way:
        return None
    one = Chosen(Objects("graveyard", (OwnedBy(CURRENT),)), ONE, 0, label=at)
    return ForEach(Each(OPPONENTS), Cast(one, way, AllOf(spell.parts) if spell.parts else None))


action.add(
    "_ cast _ a|an _ from each opponent 's graveyard _",
    now,
    here,
    singular,
    terms,
    _from_each_graveyard,
)
possessor.add(
    "_ all revealed cards not cast this way", here, lambda at: Each(Among(Pronoun(at, "rest")))
)
